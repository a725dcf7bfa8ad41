"""Plays thousands of random games at once, with a bit of a big integer for each."""

from .batch import Batch, wire_turn
from .game_sets import members
from .wiring import Style, Turn

__all__ = ["Batch", "Style", "Turn", "members", "wire_turn"]
