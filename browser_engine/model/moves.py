"""Moves as data: what each requires of some cells, and what it writes in them."""

from enum import StrEnum
from typing import NamedTuple


class MoveKind(StrEnum):
    """How a move is chosen and shown on a board. Solvers take no notice of it."""

    PLACE = "place"
    """A new piece goes in an empty cell."""
    CONVERT = "convert"
    """A piece becomes another where it stands."""
    SLIDE = "slide"
    """A piece is picked up and put down elsewhere."""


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
    """A further condition on a move: how many of some pieces the board may hold."""

    symbols: str
    counts: range

    def holds(self, board: str) -> bool:
        return sum(map(board.count, self.symbols)) in self.counts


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

    @property
    def changes(self) -> tuple[Change, ...]:
        return (Change(self.cell, self.before, self.piece), *self.other_changes)

    def fits(self, board: str) -> bool:
        # Solving aside, no code runs more often, and `all` would take twice as long as these loops.
        for cell, before, _ in self.other_changes:
            if board[cell] != before:
                return False
        for guard in self.guards:
            if not guard.holds(board):
                return False
        return board[self.cell] == self.before

    def apply(self, board: str) -> str:
        board = f"{board[: self.cell]}{self.piece}{board[self.cell + 1 :]}"
        for cell, _, after in self.other_changes:
            board = f"{board[:cell]}{after}{board[cell + 1 :]}"
        return board

    def undo(self, board: str) -> str | None:
        """The board from which this move gives `board`, if there is one."""
        for cell, before, after in self.changes:
            if board[cell] != after:
                return None
            board = f"{board[:cell]}{before}{board[cell + 1 :]}"
        return board if self.fits(board) else None
