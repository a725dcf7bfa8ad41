"""Counts a fully solved game's positions and games."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from ..model import Result, Value
from ..solving import CompleteSolution
from .graph import graph_of

MOST_GRAPHED = 2_000_000
"""Work that visits every position is done only for games with at most this many."""


class Census(NamedTuple):
    """Counts up to symmetry."""

    positions: int
    results: Counter[Result]
    finished: Counter[Result]
    longest_win: int
    """In plies."""


@lru_cache(maxsize=32)
def take_census(solution: CompleteSolution) -> Census:
    results: Counter[Result] = Counter()
    finished: Counter[Result] = Counter()
    for value, count in solution.counts_up_to_symmetry().items():
        results[value.result] += count
        if value.plies == 0:
            finished[value.result] += count
    longest = max((value.plies or 0 for value in solution.counts), default=0)
    return Census(results.total(), +results, +finished, longest)


def can_count_games(solution: CompleteSolution) -> bool:
    """Whether every game ends, and there are few enough positions to follow them all."""
    return not solution.game.traits.can_repeat and solution.positions <= MOST_GRAPHED


@lru_cache(maxsize=32)
def count_games(solution: CompleteSolution, up_to_symmetry: bool = False) -> Counter[Value]:
    """How many different games there are, by result and length."""
    nodes = graph_of(solution)
    games: Counter[Value] = Counter()
    ways, plies = {0: 1}, 0  # How many sequences of that many plies lead to each node.
    while ways:
        later: defaultdict[int, int] = defaultdict(int)
        for number, count in ways.items():
            _, value, _, children = nodes[number]
            for child in set(children) if up_to_symmetry else children:
                later[child] += count
            if not children:
                games[Value(value.result, plies)] += count
        ways, plies = later, plies + 1
    return games
