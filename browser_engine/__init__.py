"""Solves noughts and crosses and its relatives. The names below are the whole public API.

>>> from browser_engine import analyse, load_game
>>> analyse("OO...X...", load_game("classic")).verdict
'X wins in 3 moves'
"""

from .analysis import Analysis, MoveAnalysis, analyse
from .catalogue import game_ids, load_game
from .errors import (
    AmbiguousBoardError,
    BoardError,
    ImpossibleBoardError,
    MalformedBoardError,
    OxoError,
    RulesError,
    TooLargeError,
    UnknownGameError,
)
from .game import Game
from .solving import Solution, solve

__all__ = [
    "AmbiguousBoardError",
    "Analysis",
    "BoardError",
    "Game",
    "ImpossibleBoardError",
    "MalformedBoardError",
    "MoveAnalysis",
    "OxoError",
    "RulesError",
    "Solution",
    "TooLargeError",
    "UnknownGameError",
    "analyse",
    "game_ids",
    "load_game",
    "solve",
]
