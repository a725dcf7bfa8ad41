"""`daily/`: one puzzle for each date."""

from .page import daily

__all__ = ["daily"]
