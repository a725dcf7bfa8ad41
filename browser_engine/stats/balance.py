"""How fair a game is between players of each skill."""

from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from ..model import DRAW, FINISHED_DRAW, Result
from ..play import Opponent
from ..solving import CompleteSolution, Effort, Progress, Solution
from .drawn_board import find_drawn_board
from .edge import QUICKLY, Reach, odds_within
from .graph import walk
from .odds import EQUALS, LEVELS


class Thoroughness(NamedTuple):
    reach: Reach
    plies: int
    """How many a sample may take in all."""


IN_A_PAGE = Thoroughness(QUICKLY, 100_000)
IN_FULL = Thoroughness(Reach(300_000, 2_000_000), 500_000)
_FEWEST_GAMES = 30
_PLIES_IF_SEARCHED, _EFFORT = 1_000, Effort(positions=5_000)


class Match(NamedTuple):
    """Shares of the games, from 0 to 1."""

    first: float
    second: float
    draws: float
    plies: float
    """The mean length of a game."""
    margin: float
    """Of the edge, with 95% confidence. It is 0 if the figures are exact."""

    @property
    def edge(self) -> float:
        return self.first - self.second


class Balance(NamedTuple):
    by_level: dict[int, Match]
    """Between equals who see that many plies."""

    @property
    def worst_edge(self) -> float:
        return max(abs(match.edge) for match in self.by_level.values())

    @property
    def margin(self) -> float:
        return max(match.margin for match in self.by_level.values())


def balance_of(
    solution: Solution, thoroughness: Thoroughness = IN_A_PAGE, progress: Progress | None = None
) -> Balance:
    by_level: dict[int, Match] = {}
    for level, opponent in zip(LEVELS, EQUALS, strict=True):
        if progress:
            progress("Playing at each level of skill", len(by_level) / len(LEVELS))
        by_level[level] = match_between(solution, opponent, opponent, thoroughness)
    return Balance(by_level)


def match_between(
    solution: Solution, first: Opponent, second: Opponent, thoroughness: Thoroughness
) -> Match:
    results = (Result.FIRST, Result.SECOND, Result.DRAW)
    if odds := odds_within(solution, first, second, thoroughness.reach):
        won, lost, drawn = map(odds.chances.__getitem__, results)
        return Match(won, lost, drawn, odds.plies, margin=0)
    from .sampling import sample_match  # Few pages need it, and a browser is slow to load it.

    most = _PLIES_IF_SEARCHED if solution.is_searched else thoroughness.plies
    tally, plies = sample_match(solution.with_effort(_EFFORT), first, second, _FEWEST_GAMES, most)
    won, lost, drawn = map(tally.share, results)
    return Match(won, lost, drawn, plies, tally.margin)


def can_be_drawn(solution: Solution, balance: Balance) -> bool | None:
    """Whether any game is, however badly played. None if that is not known."""
    if any(match.draws for match in balance.by_level.values()) or solution.result is Result.DRAW:
        return True
    if not isinstance(solution, CompleteSolution):
        search = find_drawn_board(solution.game)
        return bool(search.found) if search.found or search.is_finished else None
    if solution.counts.get(FINISHED_DRAW) or solution.counts.get(DRAW):
        return True
    return solution.game.traits.can_repeat and _goes_round(solution)


def _goes_round(solution: CompleteSolution) -> bool:
    try:
        TopologicalSorter({n: node.children for n, node in enumerate(walk(solution))}).prepare()
    except CycleError:
        return True
    return False
