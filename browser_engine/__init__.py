"""Solves noughts and crosses and its relatives. The names below are the whole public API.

>>> from browser_engine import Position, analyse
>>> analyse(Position.start("classic").play(1, 6, 2)).verdict
'X wins in 3 moves'
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .analysis import Analysis, MoveAnalysis
from .catalogue import game_ids, load_game
from .errors import (
    AmbiguousBoardError,
    BoardError,
    IllegalMoveError,
    ImpossibleBoardError,
    MalformedBoardError,
    MalformedMoveError,
    MoveError,
    OxoError,
    RulesError,
    TooLargeError,
    UnknownGameError,
)
from .game import Game
from .solving import Solution

if TYPE_CHECKING:
    from .api import (
        OPPONENTS,
        Bot,
        BotError,
        Grade,
        Position,
        Score,
        SideGrade,
        agent_bot,
        all_lines,
        all_positions,
        analyse,
        grade,
        play_match,
        solve,
    )
else:
    # A lookup and a live page need nothing in `api`, so it is imported on first use.
    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".api", __name__), name)

    def __dir__():
        return __all__


__all__ = [
    "OPPONENTS",
    "AmbiguousBoardError",
    "Analysis",
    "BoardError",
    "Bot",
    "BotError",
    "Game",
    "Grade",
    "IllegalMoveError",
    "ImpossibleBoardError",
    "MalformedBoardError",
    "MalformedMoveError",
    "MoveAnalysis",
    "MoveError",
    "OxoError",
    "Position",
    "RulesError",
    "Score",
    "SideGrade",
    "Solution",
    "TooLargeError",
    "UnknownGameError",
    "agent_bot",
    "all_lines",
    "all_positions",
    "analyse",
    "game_ids",
    "grade",
    "load_game",
    "play_match",
    "solve",
]
