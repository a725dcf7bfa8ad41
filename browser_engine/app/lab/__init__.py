"""`lab/`: change a game's rules, and see it solved beside the game it came from."""

from .page import lab

__all__ = ["lab"]
