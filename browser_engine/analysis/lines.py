"""What stands in the lines through a cell. Reasons and strategies both start from this."""

from functools import lru_cache
from typing import NamedTuple

from ..game import Game
from ..model import EMPTY, Line, Mark


class RestOfLine(NamedTuple):
    """A line as it is seen from one of its cells, which is itself left out."""

    line: Line
    marks: frozenset[Mark | None]
    """What its pieces count as. A block counts as None."""
    pieces: int
    gaps: int


def lines_from(game: Game, board: str, cell: int) -> list[RestOfLine]:
    return [
        _rest_of_line(game, line, "".join([board[other] for other in line if other != cell]))
        for line in game.topology.lines_through[cell]
    ]


@lru_cache(maxsize=1 << 13)
def _rest_of_line(game: Game, line: Line, symbols: str) -> RestOfLine:
    pieces = symbols.replace(EMPTY, "")
    marks = frozenset(piece.mark for piece in game.pieces.on(pieces))
    return RestOfLine(line, marks, len(pieces), len(symbols) - len(pieces))
