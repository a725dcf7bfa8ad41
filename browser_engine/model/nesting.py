"""A grid whose every cell holds a copy of the grid."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from .pieces import EMPTY, SENT, VACANT
from .players import MARKS

CLOSED = "#"
"""In a summary, a board that is full and has no line."""


class Nesting(NamedTuple):
    """The size and the lines of one small board, which are also those of the grid of boards."""

    size: int
    lines: tuple[tuple[int, ...], ...]

    def cells_of(self, board_number: int) -> range:
        return range(board_number * self.size, (board_number + 1) * self.size)

    def spanning(self, line: tuple[int, ...]) -> tuple[int, ...]:
        """Every cell of a line of boards."""
        return tuple(cell for number in line for cell in self.cells_of(number))

    def summary(self, board: str) -> str:
        """A symbol for each small board: the mark that has won it, `CLOSED`, or else `EMPTY`."""
        status, size = _status_by(self), self.size
        return "".join([status(board[start : start + size]) for start in range(0, size**2, size)])

    def sent_to(self, board: str) -> int | None:
        """The number, from 0, of the board in which the player must move."""
        return board.index(SENT) // self.size if SENT in board else None

    def send(self, board: str, number: int) -> str:
        """The board with the player sent to one small board or, if that is closed, left free."""
        board = board.replace(SENT, EMPTY)
        start, end = number * self.size, (number + 1) * self.size
        if _status_by(self)(cells := board[start:end]) != EMPTY:
            return board
        return f"{board[:start]}{cells.replace(EMPTY, SENT)}{board[end:]}"

    def open_cells(self, board: str) -> list[int]:
        """The empty cells of the boards that are not closed."""
        summary = self.summary(board)
        return [
            cell
            for cell, held in enumerate(board)
            if held in VACANT and summary[cell // self.size] == EMPTY
        ]


@cache
def _status_by(nesting: Nesting) -> Callable[[str], str]:
    return lru_cache(maxsize=1 << 15)(partial(_status, nesting.lines))


def _status(lines: tuple[tuple[int, ...], ...], cells: str) -> str:
    for mark in MARKS:
        held = {cell for cell, piece in enumerate(cells) if piece == mark}
        if any(map(held.issuperset, lines)):
            return str(mark)
    return EMPTY if EMPTY in cells or SENT in cells else CLOSED
