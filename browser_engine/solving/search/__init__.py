"""Searches 3-D games that are too large to sweep, where a player's own line wins."""
