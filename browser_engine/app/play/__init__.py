"""`play/`: a game against the engine, or between two people."""

from .page import play

__all__ = ["play"]
