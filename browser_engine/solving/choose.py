"""Chooses how to answer for a game, and keeps recent solutions."""

import sys
from contextlib import suppress
from functools import lru_cache, partial
from typing import TYPE_CHECKING, NamedTuple

from ..errors import RulesError, TooLargeError
from ..game import Game
from ..model import PLAYERS, Mechanics, Move, Result, State
from .budget import Effort
from .proofs import TABLE_SUFFIX, proof_name, proof_text
from .sizing import estimate_positions
from .solution import CompleteSolution, Method, Progress, Solution
from .sweep.board_sets import BoardNumbering
from .sweep.solution import SweptSolution

if TYPE_CHECKING:
    from .search.searches import Searches


class Limits(NamedTuple):
    """The most that is solved in full."""

    boards: int
    """The boards that a sweep numbers."""
    boards_if_endless: int
    """The same, where play can repeat. That takes many more passes, and more memory."""
    positions: int
    """The positions in a graph."""
    megabytes: int
    """For all the solutions that are kept."""


_QUICK = Limits(130_000_000, 50_000_000, 300_000, 300)
"""The same everywhere, so that a built guide agrees with its reader's browser."""
_IN_FULL = (
    _QUICK if sys.platform == "emscripten" else Limits(400_000_000, 400_000_000, 2_000_000, 950)
)

_BENEFIT_OF_DOUBT = 3
"""A graph is tried unless it is estimated to be this many times too large."""
_MOST_KEPT = 32
_SOMEWHERE = "this game is too large to solve in full, so it must allow for a board where"


class Plan(NamedTuple):
    method: Method
    megabytes: float = 0
    """Roughly what solving takes."""
    positions: int = 0
    """Roughly how many a graph will have."""


class _Kept(NamedTuple):
    solution: Solution
    limits: Limits
    megabytes: float


_solutions: dict[Mechanics, _Kept] = {}


def plan_for(game: Game, limits: Limits | None = None) -> Plan:
    """How to answer, from the rules alone. A graph may yet prove too large, and be searched."""
    traits, limits = game.traits, limits or _IN_FULL
    if traits.can_be_swept:
        boards = BoardNumbering(game).boards_numbered
        if boards <= (limits.boards_if_endless if traits.can_repeat else limits.boards):
            bits_each = 18 if traits.can_repeat else 13
            return Plan(Method.SWEEP, boards * bits_each / 8e6)
    worth_trying = _BENEFIT_OF_DOUBT * limits.positions
    if (estimate := estimate_positions(game, worth_trying)) > worth_trying:
        return Plan(Method.SEARCH)
    positions = min(2 * estimate, limits.positions)  # An estimate tends to be low.
    bytes_each = (250 + 10 * game.topology.size) / len(game.symmetries)
    return Plan(Method.GRAPH, positions * bytes_each / 1e6, positions)


def solve(game: Game, progress: Progress | None = None) -> Solution:
    """A full solution if one is within the limits, however long it takes, and else a search."""
    return _solution(game, _IN_FULL, progress)


def solution_for(game: Game, progress: Progress | None = None) -> Solution:
    """For looking up and playing: a full solution only if it is quick, or is already made."""
    return _solution(game, _QUICK, progress)


def unsolved(game: Game) -> Solution:
    """For play that asks for no values. It solves only rules that may leave a result unsaid."""
    return solution_for(game) if _may_be_unsettled(game) else _searched(game)


def solve_with(game: Game, effort: Effort | None) -> Solution:
    """The solution that has this `game` and `effort`."""
    return solution_for(game).with_effort(effort) if effort else solve(game)


def complete_solution(game: Game, progress: Progress | None = None) -> CompleteSolution:
    """As `solve`, for work that counts or lists positions."""
    solution = solve(game, progress)
    if not isinstance(solution, CompleteSolution):
        raise TooLargeError(
            f"{game.name} is searched one position at a time, so it has no data file and no "
            "counts: there are too many positions to list. Look up any one of them instead."
        )
    return solution


def find_holding_move(game: Game, position: State, effort: Effort) -> Move | None:
    """As a player who follows a table of draws does, where it lists none. May run out of budget."""
    from .search.move_table import holding_move

    return next(iter(holding_move(_searches(game).tree(), position, effort)), None)


@lru_cache(maxsize=1)
def _searches(game: Game) -> "Searches":
    from .search.searches import Searches

    return Searches(game)


def check_fits_browser(game: Game) -> None:
    """Refuse the only rules that a browser would: those that may leave a result unsaid."""
    if _may_be_unsettled(game):
        _keep(game, _make(game, _QUICK, _silent))


def is_swept(game: Game) -> bool:
    return plan_for(game).method is Method.SWEEP


def is_searched(game: Game) -> bool:
    return plan_for(game).method is Method.SEARCH


def _solution(game: Game, limits: Limits, progress: Progress | None) -> Solution:
    kept = _solutions.get(game.mechanics)
    if not kept or (kept.solution.method is Method.SEARCH and kept.limits < limits):
        # Only a full solution can show that such rules are sound, so it is worth waiting for.
        limits = _IN_FULL if _may_be_unsettled(game) else limits
        kept = _make(game, limits, progress or _silent)
    return _keep(game, kept)


def _keep(game: Game, kept: _Kept) -> Solution:
    """The one used last is the last to be forgotten."""
    _solutions.pop(game.mechanics, None)
    _solutions[game.mechanics] = kept
    return kept.solution


def _make_room(megabytes: float) -> None:
    while _solutions and (
        len(_solutions) >= _MOST_KEPT
        or megabytes + sum(each.megabytes for each in _solutions.values()) > _IN_FULL.megabytes
    ):
        del _solutions[next(iter(_solutions))]


def _make(game: Game, limits: Limits, progress: Progress) -> _Kept:
    method, megabytes, positions = plan_for(game, limits)
    _make_room(megabytes)
    if method is Method.SWEEP:
        return _Kept(SweptSolution(game, progress), limits, megabytes)
    if method is Method.GRAPH:
        # Most games need neither a graph nor a search, so each is imported only when it is used.
        from .retrograde import RetrogradeSolution, TooManyPositionsError

        with suppress(TooManyPositionsError):
            solution = RetrogradeSolution(game, progress, limits.positions, positions)
            return _Kept(solution, limits, megabytes)
    return _Kept(_searched(game), limits, 0)


def _searched(game: Game) -> Solution:
    from .search.proven_solution import ProvenSolution
    from .search.solution import SearchedSolution

    if _may_be_unsettled(game):
        refusal = next(each.refusal for each in game.endings if each.refusal)
        raise RulesError(refusal.format(where=_SOMEWHERE))
    if not (name := proof_name(game)):
        return SearchedSolution(game)
    if name.endswith(TABLE_SUFFIX):
        return SearchedSolution(game, read_table=partial(proof_text, name))
    return ProvenSolution(game, partial(proof_text, name))


def _may_be_unsettled(game: Game) -> bool:
    """Whether the rules give no result for some ending, which play may or may not reach."""
    return any(each.result(turn) is Result.UNKNOWN for each in game.endings for turn in PLAYERS)


def _silent(stage: str, done: float) -> None:
    """Report no progress."""
