"""Moves as data: what each requires of some cells, and what it writes in them."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from .nesting import Nesting
from .pieces import EMPTY, SENT


class MoveKind(StrEnum):
    """How a move is chosen and shown on a board. Solvers take no notice of it."""

    PLACE = "place"
    """A new piece goes in an empty cell."""
    CONVERT = "convert"
    """A piece becomes another where it stands."""
    SLIDE = "slide"
    """A piece is picked up and put down elsewhere."""
    SWAP = "swap"
    """The second player makes the opening piece their own."""


class MoveName(NamedTuple):
    """Words for a move. `Names` fills in {cell}, {source}, {piece} and {a_piece}."""

    verb: str
    doing: str
    title: str | None = None
    """None where the cell's name is enough."""


class Change(NamedTuple):
    """A cell must hold `before`, which becomes `after`."""

    cell: int
    before: str
    after: str


class Guard(NamedTuple):
    """A further condition on a move: how many of some pieces there may be, on some cells or all."""

    symbols: str
    counts: range
    objection: str
    """Why the move cannot be made, when this does not hold."""
    cells: tuple[int, ...] | None = None

    def holds(self, board: str) -> bool:
        return self.count_on(board) in self.counts

    def count_on(self, board: str) -> int:
        if self.cells is not None:
            board = "".join([board[cell] for cell in self.cells])
        return sum(map(board.count, self.symbols))

    def shifted(self, by: int) -> "Guard":
        return self._replace(cells=tuple(cell + by for cell in self.cells or ()))


class Move(NamedTuple):
    """Turn `before` into `piece` at `cell`, and make any other changes."""

    code: str
    """How it is written in an address."""
    kind: MoveKind
    name: MoveName
    cell: int
    before: str
    piece: str
    other_changes: tuple[Change, ...] = ()
    guards: tuple[Guard, ...] = ()
    source: int | None = None
    """The cell that the player picks the piece up from."""
    also_chosen_at: tuple[int, ...] = ()
    """Empty cells at which a reader may choose the move, as well as at its own."""
    succession: str = ""
    """Symbols of which each, wherever it is, first becomes the next. None is on a board twice."""
    sends: Nesting | None = None
    """Set if the cell's place on its small board names the board of the next move."""

    @property
    def changes(self) -> tuple[Change, ...]:
        return (Change(self.cell, self.before, self.piece), *self.other_changes)

    def fits(self, board: str) -> bool:
        for cell, before, _ in self.other_changes:
            if board[cell] != before:
                return False
        for guard in self.guards:
            if not guard.holds(board):
                return False
        return board[self.cell] == self.before

    def apply(self, board: str) -> str:
        if self.succession:
            board = board.translate(_successors(self.succession))
        board = f"{board[: self.cell]}{self.piece}{board[self.cell + 1 :]}"
        for cell, _, after in self.other_changes:
            board = f"{board[:cell]}{after}{board[cell + 1 :]}"
        return self.sends.send(board, self.cell % self.sends.size) if self.sends else board

    def undo(self, board: str) -> list[str]:
        """The boards from which this move gives `board`."""
        earlier = board
        if self.succession:
            earlier = board.translate(_successors(self.succession[-2::-1]))
        if self.sends:
            if self.sends.sent_to(board) not in (None, self.cell % self.sends.size):
                return []
            earlier = board.replace(SENT, EMPTY)
        for cell, before, after in self.changes:
            if board[cell] != after:
                return []
            earlier = _with(earlier, cell, before)
        if self.sends and self.before == SENT:
            earlier = self.sends.send(earlier, self.cell // self.sends.size)
        candidates = [earlier]
        if self.succession:  # The last piece in the succession may have gone from any empty cell.
            gone, nothing = self.succession[-2], self.succession[-1]
            candidates += [
                _with(earlier, n, gone) for n, held in enumerate(board) if held == nothing
            ]
        return [each for each in candidates if self.fits(each) and self.apply(each) == board]


def _with(board: str, cell: int, symbol: str) -> str:
    return f"{board[:cell]}{symbol}{board[cell + 1 :]}"


@cache
def _successors(succession: str) -> dict[int, int]:
    return str.maketrans(succession[:-1], succession[1:])
