"""`drill/`: the reader plays a strategy, against the defences that they have yet to master."""

from .page import drill

__all__ = ["drill"]
