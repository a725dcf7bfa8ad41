"""A few rules that a person can learn, and that are proven against every defence."""

from .claims import heading_of, player_name, what_is_proven
from .exercises import exercises_for
from .finding import find_strategy
from .glossary import glossary_of
from .lessons import Lesson, diagram_scenes, lessons_of
from .meeting import Meeting, meetings
from .proving import Failure, failures_without_each_rule, stated_strategy
from .scenes import Scene, why_right, written_moves
from .strategy import STANDING_RULES, Advice, Diagram, Source, Strategy
from .terms import Part
from .toughest import NotedGame, plies_before_shuffling, toughest_game
from .traps import best_traps, commonest_mistakes
from .vocabulary import vocabulary_of

__all__ = [
    "STANDING_RULES",
    "Advice",
    "Diagram",
    "Failure",
    "Lesson",
    "Meeting",
    "NotedGame",
    "Part",
    "Scene",
    "Source",
    "Strategy",
    "best_traps",
    "commonest_mistakes",
    "diagram_scenes",
    "exercises_for",
    "failures_without_each_rule",
    "find_strategy",
    "glossary_of",
    "heading_of",
    "lessons_of",
    "meetings",
    "player_name",
    "plies_before_shuffling",
    "stated_strategy",
    "toughest_game",
    "vocabulary_of",
    "what_is_proven",
    "why_right",
    "written_moves",
]
