"""A few rules that a person can learn, and that are proven against every defence."""

from .finding import find_strategy
from .glossary import glossary_of
from .meeting import Meeting, meetings
from .proving import Failure, failures_without_each_rule, stated_strategy
from .strategy import STANDING_RULES, Advice, Diagram, Source, Strategy
from .vocabulary import vocabulary_of

__all__ = [
    "STANDING_RULES",
    "Advice",
    "Diagram",
    "Failure",
    "Meeting",
    "Source",
    "Strategy",
    "failures_without_each_rule",
    "find_strategy",
    "glossary_of",
    "meetings",
    "stated_strategy",
    "vocabulary_of",
]
