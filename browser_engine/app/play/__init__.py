"""`play/`: a game against the engine, or between two people."""

from .keeping import take_over_released_game
from .page import play

__all__ = ["play", "take_over_released_game"]
