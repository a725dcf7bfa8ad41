"""Boards as people write them, and the words for a game's players, cells, moves and values."""
