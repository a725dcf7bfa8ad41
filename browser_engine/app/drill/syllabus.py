"""The positions that a strategy is drilled in.

They are those that it can meet and in which a move can break a rule, less those with a win at
once, which are most of them and teach nothing. A large game has a sample, the same on every visit.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from ...model import Move, Payoff, State
from ...solving import Solution
from ...strategy import Strategy

WIDTH = 60
"""The most positions that are followed after each number of moves."""
MOST_POSITIONS = 400


class Way(NamedTuple):
    """A game from the start that keeps to the strategy, up to one of its turns."""

    position: State
    moves: tuple[Move, ...]
    shapes: tuple[str, ...]
    """The board, up to symmetry, at each of the strategy's turns. The last is the present one."""

    @property
    def shape(self) -> str:
        return self.shapes[-1]


class Syllabus:
    def __init__(self, strategy: Strategy, solution: Solution) -> None:
        self.strategy, self.game, self._solution = strategy, strategy.game, solution
        self.advice = lru_cache(maxsize=4096)(strategy.advice)
        self.stamp = lru_cache(maxsize=4096)(self._stamp)
        self.is_endless = self.game.traits.can_repeat and strategy.secures is Payoff.DRAW
        """Whether a game that keeps to the strategy could go on for ever."""
        self.is_sample = False
        self.ways: dict[str, Way] = {}
        """A shortest way to each position, by its shape, the earliest first."""
        for way in self._walk():
            if self.advice(way.position).moves != self.game.moves(way.position):
                self.ways[way.shape] = way

    def shape(self, position: State) -> str:
        return self.game.canonical(position).board

    def answers(self, position: State) -> set[str]:
        """The boards, up to symmetry, that the strategy may leave."""
        moves = self.advice(position).moves
        return {self.shape(self.game.play(position, move)) for move in moves}

    def _stamp(self, position: State) -> str:
        """Changes if a new strategy wants other moves here, and only then."""
        return f"{crc32(' '.join(sorted(self.answers(position))).encode()):08x}"

    def covers(self, moves_made: int) -> bool:
        """Whether the rules are proven for the next move, after this many of the side's own."""
        proven = self.strategy.proven_moves
        return proven is None or moves_made < proven

    def way_of(self, moves: Sequence[Move]) -> Way | None:
        """The way that these legal moves make, unless they stray from the strategy or go round."""
        position, side, shapes = self.game.start, self.strategy.side, []
        for move in moves:
            if position.turn is side:
                if move not in self.advice(position).moves:
                    return None
                shapes.append(self.shape(position))
            position = self.game.play(position, move)
        is_open = position.turn is side and not self.game.outcome(position)
        if not is_open or not self.covers(len(shapes)) or self.shape(position) in shapes:
            return None
        return Way(position, tuple(moves), (*shapes, self.shape(position)))

    def _walk(self) -> Iterator[Way]:
        start, seen, followed = self.game.start, set[str](), 0
        if start.turn is self.strategy.side:
            found: Iterable[Way] = [Way(start, (), (self.shape(start),))]
        else:
            found = self._replies(Way(start, (), ()))
        while ways := self._chosen(found, seen, min(WIDTH, MOST_POSITIONS - followed)):
            yield from ways
            followed += len(ways)
            found = (later for wait in self._waits(ways) for later in self._replies(wait))

    def _chosen(self, found: Iterable[Way], seen: set[str], room: int) -> list[Way]:
        new = []
        for way in found:
            if way.shape not in seen and self.covers(len(way.shapes) - 1):
                seen.add(way.shape)
                new.append(way)
        shown = {self.shape(diagram.position) for diagram in self.strategy.diagrams}
        new.sort(key=lambda way: (way.shape not in shown, crc32(way.shape.encode())))
        chosen = list(islice(filter(self._needs_thought, new), room + 1))
        self.is_sample |= len(chosen) > room
        return chosen[:room]

    def _needs_thought(self, way: Way) -> bool:
        """Whether the game goes on, and cannot be won at once."""
        value = self._solution.value(way.position)
        return value != (self.strategy.side.win, 1) and not self.game.outcome(way.position)

    def _waits(self, ways: list[Way]) -> Iterable[Way]:
        """Each way, after each move that the strategy allows. The opponent is then to move."""
        waits: dict[str, Way] = {}
        for position, moves, shapes in ways:
            for move in self.advice(position).moves:
                after = self.game.play(position, move)
                waits.setdefault(self.shape(after), Way(after, (*moves, move), shapes))
        return waits.values()

    def _replies(self, wait: Way) -> Iterator[Way]:
        for move in self.game.moves(wait.position):
            after = self.game.play(wait.position, move)
            yield Way(after, (*wait.moves, move), (*wait.shapes, self.shape(after)))
