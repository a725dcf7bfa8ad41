"""Finds the values of positions: all at once by a sweep, or one at a time by a search."""
