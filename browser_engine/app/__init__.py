"""The live pages. Each turns an address into HTML, so JavaScript holds no rules and no game."""

from .bridge import Bridge

__all__ = ["Bridge"]
