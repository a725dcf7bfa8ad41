"""The one renderer: the same templates draw a position at build time and in the browser."""
