"""What is said about one position."""

from .analysis import Analysis, MoveAnalysis, analyse
from .interpreting import read_position
from .reading import Reading, flags_of, query_of
from .reasons import explain

__all__ = [
    "Analysis",
    "MoveAnalysis",
    "Reading",
    "analyse",
    "explain",
    "flags_of",
    "query_of",
    "read_position",
]
