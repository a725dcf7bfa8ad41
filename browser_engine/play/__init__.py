"""A game in progress, who plays it, and what can be learnt from it."""

from .checklist import blocked_pairs
from .history import REPETITIONS, History
from .ladder import LEVELS, ladder, passes
from .mistakes import Mistake, find_mistakes, holding_moves, mistakes_in_hindsight
from .opponents import OPPONENTS, Opponent, best_trap, sight_of, trappy
from .puzzle_finder import (
    Level,
    PuzzleKind,
    answers,
    dealt_puzzles,
    graded_puzzles,
    has_one_save,
    shuffled_puzzles,
)

__all__ = [
    "LEVELS",
    "OPPONENTS",
    "REPETITIONS",
    "History",
    "Level",
    "Mistake",
    "Opponent",
    "PuzzleKind",
    "answers",
    "best_trap",
    "blocked_pairs",
    "dealt_puzzles",
    "find_mistakes",
    "graded_puzzles",
    "has_one_save",
    "holding_moves",
    "ladder",
    "mistakes_in_hindsight",
    "passes",
    "shuffled_puzzles",
    "sight_of",
    "trappy",
]
