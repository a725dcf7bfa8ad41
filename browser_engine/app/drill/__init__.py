"""`drill/`: the reader plays a strategy, against the defences that they have yet to master."""

from .page import drill, tallies_by_side

__all__ = ["drill", "tallies_by_side"]
