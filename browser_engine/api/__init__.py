"""The engine as other programs see it: in their own marks, with cells numbered from 1."""

from .arguments import as_names
from .bots import OPPONENTS, Bot, BotError, Score, as_opponent, play_match
from .grades import Grade, SideGrade, grade
from .position import Position
from .questions import all_lines, all_positions, analyse, solve

__all__ = [
    "OPPONENTS",
    "Bot",
    "BotError",
    "Grade",
    "Position",
    "Score",
    "SideGrade",
    "all_lines",
    "all_positions",
    "analyse",
    "as_names",
    "as_opponent",
    "grade",
    "play_match",
    "solve",
]
