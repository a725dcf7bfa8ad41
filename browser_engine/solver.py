"""Chooses how to solve a game, refuses one that is too large, and keeps recent solutions."""

import sys

from .errors import TooLargeError
from .game import Game
from .rules import Mechanics
from .solution import Solution, SweptSolution
from .sweep import Progress

MAX_BOARDS = 50_000_000 if sys.platform == "emscripten" else 400_000_000
"""The most boards, legal or not, that a sweep will number: kinds of cell ** cells."""

_KEPT = 20
_solutions: dict[Mechanics, Solution] = {}


def solve(game: Game, progress: Progress | None = None) -> Solution:
    """Solve a game, or return the solution already made for the same rules."""
    solution = _solutions.pop(game.mechanics, None) or _solve(game, progress or _silent)
    _solutions[game.mechanics] = solution
    if len(_solutions) > _KEPT:
        del _solutions[next(iter(_solutions))]
    return solution


def _silent(stage: str, done: float) -> None:
    """Report no progress."""


def _solve(game: Game, progress: Progress) -> Solution:
    kinds, cells = len(game.pieces), game.grid.size
    if kinds**cells > MAX_BOARDS:
        raise TooLargeError(
            f"This game is too large to solve: {cells} cells with {kinds} states each make "
            f"{kinds**cells:,} boards, and the limit is {MAX_BOARDS:,}."
        )
    return SweptSolution(game, progress)
