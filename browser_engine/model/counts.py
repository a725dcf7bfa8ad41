"""A game played on the counts of its pieces alone, as if any piece could stand on any cell.

That game is tiny, and whatever cannot happen in it cannot happen in the real one. Its boards are
the real ones, sorted.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, Self

from .mechanics import Mechanics
from .moves import Guard, Move
from .position import Position
from .walk import breadth_first


class Effect(NamedTuple):
    """What a move does to the counts."""

    taken: str
    given: str
    guards: tuple[Guard, ...]
    succession: str

    @classmethod
    def of(cls, move: Move) -> Self:
        _, before, after = zip(*move.changes, strict=True)
        on_whole_board = tuple(guard for guard in move.guards if guard.cells is None)
        return cls(_sorted(before), _sorted(after), on_whole_board, move.succession)

    @property
    def may_keep_counts(self) -> bool:
        return self.taken == self.given or bool(self.succession)

    def fits(self, board: str) -> bool:
        enough = all(board.count(symbol) >= self.taken.count(symbol) for symbol in self.taken)
        return enough and all(guard.holds(board) for guard in self.guards)

    def apply(self, board: str) -> str:
        for symbol in self.taken:
            board = board.replace(symbol, "", 1)
        board = board.translate(str.maketrans(self.succession[:-1], self.succession[1:]))
        return _sorted(board + self.given)


def counts_of(position: Position) -> Position:
    return Position(_sorted(position.board), position.turn)


def count_graph(mechanics: Mechanics) -> dict[Position, set[Position]]:
    """The counts that can arise, each with those that one move leads to."""
    effects = {player: set(map(Effect.of, moves)) for player, moves in mechanics.moves.items()}

    @cache
    def following(position: Position) -> set[Position]:
        board, turn = position
        return {
            Position(each.apply(board), turn.other) for each in effects[turn] if each.fits(board)
        }

    return {each: following(each) for each in breadth_first(counts_of(mechanics.start), following)}


def _sorted(symbols: Iterable[str]) -> str:
    return "".join(sorted(symbols))
