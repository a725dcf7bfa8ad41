"""What stands in the lines through a cell. Reasons and strategies both start from this."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import NamedTuple

from ..game import Game
from ..model import VACANT, Line, Mark


class RestOfLine(NamedTuple):
    """A line as it is seen from one of its cells, which is itself left out."""

    line: Line
    marks: frozenset[Mark | None]
    """What its pieces count as. A block counts as None."""
    pieces: int
    gaps: int


def lines_from(game: Game, board: str, cell: int) -> list[RestOfLine]:
    return [read(cells.translate(board)) for cells, read in _readers(game)[cell]]


@lru_cache(maxsize=32)
def _readers(game: Game) -> list[list[tuple[str, Callable[[str], RestOfLine]]]]:
    """For each line through each cell: its other cells as character codes, and how to read them."""
    return [
        [
            ("".join(chr(n) for n in line if n != cell), cache(partial(_rest_of_line, game, line)))
            for line in lines
        ]
        for cell, lines in enumerate(game.topology.lines_through)
    ]


def _rest_of_line(game: Game, line: Line, symbols: str) -> RestOfLine:
    pieces = [symbol for symbol in symbols if symbol not in VACANT]
    marks = frozenset(piece.mark for piece in map(game.pieces.__getitem__, pieces))
    return RestOfLine(line, marks, len(pieces), len(symbols) - len(pieces))
