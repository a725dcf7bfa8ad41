"""Searches any game one position at a time, where there are too many to solve them all."""
