"""The engine as other programs see it: in their own marks, with cells numbered from 1."""

from .agents import agent_bot
from .arguments import as_names
from .bots import OPPONENTS, Bot, BotError, GapError, Score, as_opponent, play_match
from .choices import actions_of, code_of, highest_scoring, moves_meant
from .grades import Grade, SideGrade, grade
from .position import Position
from .questions import all_lines, all_positions, analyse, solve

__all__ = [
    "OPPONENTS",
    "Bot",
    "BotError",
    "GapError",
    "Grade",
    "Position",
    "Score",
    "SideGrade",
    "actions_of",
    "agent_bot",
    "all_lines",
    "all_positions",
    "analyse",
    "as_names",
    "as_opponent",
    "code_of",
    "grade",
    "highest_scoring",
    "moves_meant",
    "play_match",
    "solve",
]
