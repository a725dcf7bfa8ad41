"""Keeps what a sweep found, and looks positions up in it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from operator import itemgetter

from ...game import Game
from ...model import (
    DRAW,
    EMPTY,
    FINISHED_DRAW,
    PLAYERS,
    UNKNOWN,
    Move,
    Player,
    Position,
    Symmetry,
    Value,
)
from ..solution import CompleteSolution, Progress
from .board_sets import BoardNumbering, BoardSet, add, number_at, size
from .passes import sweep

_UNREACHABLE = 0


class SweptSolution(CompleteSolution):
    """Each value has a code. Each bit of the codes has a *plane*: the boards that have it set."""

    def __init__(self, game: Game, progress: Progress) -> None:
        super().__init__(game)
        self._numbering = BoardNumbering(game)
        self._planes: dict[Player, list[BoardSet]] = {turn: [] for turn in PLAYERS}
        self.counts = {}
        for code, (value, pair) in enumerate(sweep(self._numbering, progress), _UNREACHABLE + 1):
            self.counts[value] = sum(map(size, pair.values()))
            for turn, boards in pair.items():
                self._store(code, boards, self._planes[turn])
        self.positions = sum(self.counts.values())
        # These three lists are by code.
        self._counted_as = [None, *self.counts]
        self._values = [UNKNOWN, *(DRAW if each == FINISHED_DRAW else each for each in self.counts)]
        self._move_values = [value.earlier() for value in self._values]
        self._recent_moves = lru_cache(maxsize=4096)(self._probe_moves)
        self._chunks = lru_cache(maxsize=4096)(self._readable_chunks)

    @staticmethod
    def _store(code: int, boards: BoardSet, planes: list[BoardSet]) -> None:
        while len(planes) < code.bit_length():
            planes.append({})
        for bit, plane in enumerate(planes):
            if code >> bit & 1:
                for head, chunk in boards.items():
                    add(plane, head, chunk)

    def _readable_chunks(self, head: int, turn: Player) -> list[bytes]:
        planes = reversed(self._planes[turn])
        return [self._numbering.as_bytes(plane.get(head, 0)) for plane in planes]

    def _code(self, board: str, turn: Player) -> int:
        head, tail = self._numbering.locate(board, turn)
        return number_at(tail, self._chunks(head, turn))

    def counts_up_to_symmetry(self) -> Mapping[Value, int]:
        """By Burnside's lemma: the mean, over the symmetries, of the positions that each keeps.

        Few boards are symmetric, so this is far quicker than visiting every position.
        """
        symmetries = self.game.symmetries
        unchanged = Counter(
            self._counted_as[self._code(board, turn)]
            for symmetry in symmetries[1:]
            for board in _boards_unchanged_by(symmetry, self.game)
            for turn in PLAYERS
        )
        return {
            value: (count + unchanged[value]) // len(symmetries)
            for value, count in self.counts.items()
        }

    def reaches(self, position: Position) -> bool:
        return self._code(*position) != _UNREACHABLE

    def value(self, position: Position) -> Value:
        code = self._code(*position)
        if code == _UNREACHABLE:
            raise ValueError(f"{position} cannot be reached")
        return self._values[code]

    def is_over(self, position: Position) -> bool:
        value = self._counted_as[self._code(*position)]
        return value is not None and value.plies == 0

    def move_values(self, position: Position) -> list[tuple[Move, Value]]:
        return self._recent_moves(position)

    def _probe_moves(self, position: Position) -> list[tuple[Move, Value]]:
        board, next_turn = position.board, position.turn.other
        return [
            (move, self._move_values[self._code(move.apply(board), next_turn)])
            for move in self.moves(position)
        ]

    def positions_of(self, value: Value) -> Iterator[Position]:
        if value not in self.counts:
            return
        code = self._counted_as.index(value)
        for turn, planes in self._planes.items():
            for head in sorted(planes[code.bit_length() - 1]):
                chunk = self._numbering.everything
                for bit, plane in enumerate(planes):
                    held = chunk & plane.get(head, 0)
                    chunk = held if code >> bit & 1 else chunk ^ held
                for board in self._numbering.boards(head, chunk, turn):
                    yield Position(board, turn)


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
    choices = [game.pieces.symbols] * cycles
    for cell in game.topology.missing:
        choices[cycle_of[cell]] = EMPTY
    return ("".join(spread(pieces)) for pieces in product(*choices))
