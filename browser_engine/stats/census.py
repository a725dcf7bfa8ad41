"""Counts a fully solved game's positions and games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from ..game import Game
from ..model import PLAYERS, Position, Result, Symmetry, Value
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
    for value, count in _up_to_symmetry(solution).items():
        results[value.result] += count
        if value.plies == 0:
            finished[value.result] += count
    longest = max((value.plies or 0 for value in solution.counts), default=0)
    return Census(results.total(), +results, +finished, longest)


def _up_to_symmetry(solution: CompleteSolution) -> dict[Value, int]:
    """By Burnside's lemma: the mean, over the symmetries, of the positions that each leaves alone.

    Few boards are symmetric, so this is far quicker than visiting every position.
    """
    game = solution.game
    unchanged = Counter(
        solution.counted_as(Position(board, turn))
        for symmetry in game.symmetries[1:]
        for board in _boards_unchanged_by(symmetry, game)
        for turn in PLAYERS
    )
    return {
        value: (count + unchanged[value]) // len(game.symmetries)
        for value, count in solution.counts.items()
    }


def _boards_unchanged_by(symmetry: Symmetry, game: Game) -> Iterator[str]:
    """Such a board has one piece throughout each cycle of cells."""
    cycle_of: dict[int, int] = {}
    cycles = 0
    for first in range(len(symmetry)):
        if first not in cycle_of:
            cell = first
            while cell not in cycle_of:
                cycle_of[cell], cell = cycles, symmetry[cell]
            cycles += 1
    spread = itemgetter(*(cycle_of[cell] for cell in range(len(symmetry))))
    return ("".join(spread(pieces)) for pieces in product(game.pieces.symbols, repeat=cycles))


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
