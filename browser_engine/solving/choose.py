"""Chooses how to solve a game, refuses one that is too large, and keeps recent solutions."""

import sys

from ..errors import TooLargeError
from ..game import Game
from ..model import Mechanics
from .solution import CompleteSolution, Progress, Solution
from .sweep.solution import SweptSolution

MAX_BOARDS_IN_BROWSER = 50_000_000
MAX_BOARDS = MAX_BOARDS_IN_BROWSER if sys.platform == "emscripten" else 400_000_000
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


def complete_solution(game: Game, progress: Progress | None = None) -> CompleteSolution:
    """As `solve`, for work that counts or lists positions."""
    solution = solve(game, progress)
    if not isinstance(solution, CompleteSolution):
        raise TooLargeError(
            f"{game.name} is searched one position at a time, so it has no data file and no "
            "counts: there are too many positions to list. Look up any one of them instead."
        )
    return solution


def _silent(stage: str, done: float) -> None:
    """Report no progress."""


def is_searched(game: Game) -> bool:
    """Whether a game is 3-D, too large for a browser to sweep, and fit for a search of threats."""
    is_large = not game.topology.is_flat and _boards(game) > MAX_BOARDS_IN_BROWSER
    return is_large and game.traits.is_positional


def _boards(game: Game) -> int:
    return int(len(game.pieces.symbols) ** game.topology.size)


def check_size(game: Game, limit: int = MAX_BOARDS) -> None:
    if _boards(game) > limit and not is_searched(game):
        where = " in a browser" if limit == MAX_BOARDS_IN_BROWSER else ""
        message = (
            f"This game is too large to solve{where}: {game.topology.size} cells with "
            f"{len(game.pieces.symbols)} states each make {_boards(game):,} boards, "
            f"and the limit is {limit:,}."
        )
        if not game.topology.is_flat:
            message += (
                " A larger 3-D game is searched only if players place their own mark, a line wins"
                " and a full board draws."
            )
        raise TooLargeError(message)


def _solve(game: Game, progress: Progress) -> Solution:
    check_size(game)
    if is_searched(game):
        from .search.solution import SearchedSolution  # Most games never need it.

        return SearchedSolution(game)
    return SweptSolution(game, progress)
