"""A few rules that a person can learn, and that are proven against every defence."""

from .meeting import Meeting, meetings
from .strategy import STANDING_RULES, Advice, Diagram, Source, Strategy
from .vocabulary import vocabulary

__all__ = [
    "STANDING_RULES",
    "Advice",
    "Diagram",
    "Meeting",
    "Source",
    "Strategy",
    "meetings",
    "vocabulary",
]
