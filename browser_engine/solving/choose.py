"""Chooses how to solve a game, refuses one that is too large, and keeps recent solutions."""

import sys
from functools import partial
from typing import NamedTuple

from ..errors import TooLargeError
from ..game import Game
from ..model import Mechanics
from .budget import Effort
from .proofs import proof_name, proof_text
from .solution import CompleteSolution, Progress, Solution
from .sweep.solution import SweptSolution


class _Limits(NamedTuple):
    boards: int
    """The most, legal or not, that a sweep will number: kinds of cell ** cells."""
    positions: int
    """The most that can be reached, in a game that is solved over its graph."""
    where: str = ""


_IN_BROWSER = _Limits(50_000_000, 300_000, " in a browser")
_HERE = _IN_BROWSER if sys.platform == "emscripten" else _Limits(400_000_000, 2_000_000)

_KEPT = 32
_solutions: dict[Mechanics, Solution] = {}


def solve(game: Game, progress: Progress | None = None) -> Solution:
    """Solve a game, or return the solution already made for the same rules."""
    known = _solutions.pop(game.mechanics, None)
    return _keep(game, known or _solve(game, _HERE, progress or _silent))


def solve_with(game: Game, effort: Effort | None) -> Solution:
    """The solution that has this `game` and `effort`."""
    return solve(game).with_effort(effort) if effort else solve(game)


def _keep(game: Game, solution: Solution) -> Solution:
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


def check_fits_browser(game: Game) -> None:
    """Refuse a game that a browser could not answer. Only walking its graph may tell."""
    if not _can_sweep(game, _IN_BROWSER) and not _can_search(game):
        _keep(game, _solve(game, _IN_BROWSER, _silent))


def is_swept(game: Game) -> bool:
    return _can_sweep(game, _HERE)


def is_searched(game: Game) -> bool:
    return _can_search(game) and not is_swept(game)


def _can_sweep(game: Game, limits: _Limits) -> bool:
    return game.traits.moves_are_local and _boards(game) <= limits.boards


def _can_search(game: Game) -> bool:
    return not game.topology.is_flat and not game.topology.missing and game.traits.is_positional


def _boards(game: Game) -> int:
    return int(len(game.pieces.symbols) ** len(game.topology.cells))


def _solve(game: Game, limits: _Limits, progress: Progress) -> Solution:
    # Most games never need the last two, so they are imported only here.
    if _can_sweep(game, limits):
        return SweptSolution(game, progress)
    if _can_search(game):
        from .search.proven_solution import ProvenSolution
        from .search.solution import SearchedSolution

        if name := proof_name(game):
            return ProvenSolution(game, partial(proof_text, name))
        return SearchedSolution(game)
    from .retrograde import RetrogradeSolution, TooManyPositionsError

    try:
        return RetrogradeSolution(game, progress, limits.positions)
    except TooManyPositionsError:
        from .search.solution import SearchedSolution

        return SearchedSolution(game)
