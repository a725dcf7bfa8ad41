"""Solves a game over its graph of reachable positions, one position at a time.

This is far slower for each position than the sweep, but it spends nothing on the boards that
cannot be reached, and it can follow any move.
"""

from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, islice

from ..errors import RulesError
from ..game import Game
from ..model import (
    DRAW,
    FINISHED_DRAW,
    PLAYERS,
    Frontier,
    Mark,
    Move,
    Player,
    Result,
    State,
    Value,
)
from .solution import CompleteSolution, Method, Progress

_REPORT_EVERY = 1_000
_FINDING = 0.8
"""The share of the time that goes on finding the positions."""


class TooManyPositionsError(Exception):
    """The graph has passed the limit that it was given."""


class _Graph:
    """Positions up to symmetry, numbered as they are met. Arrays keep millions of them small."""

    def __init__(self, game: Game, progress: Progress, most_positions: int, expected: int) -> None:
        self.keys: list[str] = []
        self.images = array("I")
        """How many positions each node stands for."""
        self.finished: dict[int, Result] = {}
        self.children, self.child_counts = array("I"), array("I")
        """The children of every node in turn, and how many each has."""
        self._game, self._most, self._positions = game, most_positions, 0
        start = _key(game.canonical(game.start))
        self._frontier = Frontier(start, start)
        self._meet(start, 1)
        done = 0.0
        for number, key in enumerate(self._frontier):
            if number % _REPORT_EVERY == 0:
                found = self._positions / (expected if self._positions <= expected else self._most)
                done = max(done, _FINDING * found * number / len(self.keys))
                progress("Finding every position", done)
            self._expand(number, _position(key))

    def number_of(self, position: State) -> int | None:
        return self._frontier.number_of(_key(self._game.canonical(position)))

    def _expand(self, number: int, position: State) -> None:
        children = set()
        if outcome := self._game.outcome(position):
            self.finished[number] = outcome.result
            if outcome.result is Result.UNKNOWN:
                where = f"on the board {position.board}"
                raise RulesError(outcome.ending.refusal.format(where=where))
        for move in () if outcome else self._game.open_moves(position):
            board, turn = self._game.play(position, move)
            images = self._game.images(board)
            key = max(images) + turn.mark
            children.add(child := self._frontier.add(key, key))
            if child == len(self.keys):
                self._meet(key, len(set(images)))
        self.children.extend(children)
        self.child_counts.append(len(children))

    def _meet(self, key: str, images: int) -> None:
        self.keys.append(key)
        self.images.append(images)
        self._positions += images
        if self._positions > self._most:
            raise TooManyPositionsError

    def parents(self, progress: Progress) -> Callable[[int], Sequence[int]]:
        """The edges turned round, by a counting sort."""
        counts = array("I", [0]) * len(self.keys)
        for child in self.children:
            counts[child] += 1
        ends = array("I", accumulate(counts))
        starts, parents = ends[:], array("I", [0]) * len(self.children)
        children = iter(self.children)
        for parent, count in enumerate(self.child_counts):
            if parent % _REPORT_EVERY == 0:
                progress("Working back from the endings", _FINDING + 0.1 * parent / len(self.keys))
            for child in islice(children, count):
                starts[child] -= 1
                parents[starts[child]] = parent
        return lambda child: parents[starts[child] : ends[child]]


def _key(position: State) -> str:
    """One string takes less than half the memory of a `State`."""
    return position.board + position.turn.mark


def _position(key: str) -> State:
    return State(key[:-1], Player.FIRST if key[-1] == Mark.NOUGHT else Player.SECOND)


def _values(graph: _Graph, progress: Progress) -> list[Value]:
    """Back from the endings. The winner takes the first way in to appear, the loser the last."""
    values = [DRAW] * len(graph.keys)
    for number, result in graph.finished.items():
        values[number] = Value(result, 0)
    parents_of, escapes = graph.parents(progress), graph.child_counts[:]
    decided = 0
    for winner in PLAYERS:
        layer = [number for number, result in graph.finished.items() if result is winner.win]
        value = Value(winner.win, 0)
        while layer:
            progress("Working back from the endings", _FINDING + 0.1 + 0.1 * decided / len(values))
            decided += len(layer)
            value, earlier = value.earlier(), []
            for parent in (parent for child in layer for parent in parents_of(child)):
                if values[parent] is DRAW:
                    if graph.keys[parent][-1] != winner.mark:
                        escapes[parent] -= 1
                        if escapes[parent]:
                            continue
                    values[parent] = value
                    earlier.append(parent)
            layer = earlier
    return values


class RetrogradeSolution(CompleteSolution):
    method = Method.GRAPH

    def __init__(
        self, game: Game, progress: Progress, most_positions: int, expected: int = 0
    ) -> None:
        """`expected` is a guess at the number of positions, by which to report progress."""
        super().__init__(game)
        self._graph = _Graph(game, progress, most_positions, expected)
        self._values = _values(self._graph, progress)
        self.counts = Counter()
        for value, images in zip(self._values, self._graph.images, strict=True):
            self.counts[value] += images
        self.positions = sum(self.counts.values())
        self._counted_as = lru_cache(maxsize=1 << 16)(self._look_up)

    def _look_up(self, position: State) -> Value | None:
        number = self._graph.number_of(position)
        return None if number is None else self._values[number]

    def reaches(self, position: State) -> bool:
        return self._counted_as(position) is not None

    def value(self, position: State) -> Value:
        if (value := self._counted_as(position)) is None:
            raise ValueError(f"{position} cannot be reached")
        return DRAW if value == FINISHED_DRAW else value

    def move_values(self, position: State) -> list[tuple[Move, Value]]:
        moves = self.moves(position)
        return [(move, self.value(self.game.play(position, move)).earlier()) for move in moves]

    def counts_up_to_symmetry(self) -> Mapping[Value, int]:
        return Counter(self._values)

    def positions_of(self, value: Value) -> Iterator[State]:
        for key, own in zip(self._graph.keys, self._values, strict=True):
            if own == value:
                board, turn = _position(key)
                yield from (State(each, turn) for each in sorted(set(self.game.images(board))))
