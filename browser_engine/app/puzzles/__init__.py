"""`puzzles/`: positions to win or to save, played out to the end."""

from .page import puzzles

__all__ = ["puzzles"]
