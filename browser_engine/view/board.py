"""What the templates need to know to draw a board, large or small."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from ..analysis.reading import Reading
from ..model.grid import Grid, Line
from ..model.moves import Move
from ..model.players import Payoff, Player
from ..model.position import EMPTY, Value
from ..text.names import Names
from .drawing import perspective, picture, piece_icon

_ARROWS = ("↖↑↗", "←•→", "↙↓↘")
_BADGES = {
    Payoff.WIN: "W<i>in </i>",
    Payoff.DRAW: "D<i>raw</i>",
    Payoff.LOSS: "L<i>oss </i>",
    Payoff.UNKNOWN: "?",
}


class Action(NamedTuple):
    """Something that a cell offers: a link on a position page, a button in play."""

    cell: int
    target: str
    label: str
    style: str = ""
    content: str = ""


class Layer(NamedTuple):
    picture: Markup
    cells: range


class BoardView:
    """A full-size board: a picture of each layer, and the actions laid over its cells."""

    def __init__(self, reading: Reading, actions: Iterable[Action] = (), lit: Line = ()) -> None:
        self.reading, self.names = reading, reading.names
        self.game = reading.names.game
        self.grid = self.game.grid
        self.actions: list[list[Action]] = [[] for _ in range(self.grid.size)]
        for action in actions:
            self.actions[action.cell].append(action)
        outcome = self.game.outcome(reading.position)
        self.line = (outcome and outcome.line) or ()
        self.lit = lit

    @property
    def layers(self) -> list[Layer]:
        flat, size = Grid(1, self.grid.rows, self.grid.columns), self.grid.layer_size
        lit, line = (self.lit, self.line) if self.grid.layers == 1 else (self.line or self.lit, ())
        layers = []
        for start in range(0, self.grid.size, size):
            here = slice(start, start + size)
            lit_here = tuple(cell - start for cell in lit if start <= cell < start + size)
            drawn = picture(flat, self.reading.board[here], lit_here, line, self.game.labels[here])
            layers.append(Layer(drawn, range(start, start + size)))
        return layers

    @property
    def perspective(self) -> Markup:
        return perspective(self.grid, self.reading.board, self.lit, self.line)

    @property
    def lines(self) -> str:
        """Every line's cells, for the script that lights those through a cell."""
        return ",".join(" ".join(map(str, line)) for line in self.game.lines)

    def cell_label(self, cell: int) -> str:
        piece = self.names.piece(self.reading.position.board[cell])
        return f"{self.names.cells[cell].removeprefix('the ')}: {piece}"

    @property
    def description(self) -> str:
        board = self.reading.position.board
        pieces = [self.cell_label(cell) for cell, piece in enumerate(board) if piece != EMPTY]
        return "Board. " + ("; ".join(pieces) or "Empty")


@lru_cache(maxsize=256)
def badge(value: Value, player: Player) -> Markup:
    """A move's value in a word. Small cells hide the part in <i>, leaving "W3"."""
    return Markup(f"<b>{_BADGES[value.payoff(player)]}{value.moves or ''}</b>")


def move_icon(names: Names, move: Move) -> Markup:
    """What tells a move from others to the same cell: its piece, or the way it slides."""
    if move.source is None:
        return piece_icon(names.marks(move.piece))
    (_, *origin), (_, *target) = map(names.game.grid.place, (move.source, move.cell))
    down, across = (1 + (b > a) - (b < a) for a, b in zip(origin, target, strict=True))
    return Markup(f"<u>{_ARROWS[down][across]}</u>")


@lru_cache(maxsize=1 << 14)
def small_picture(reading: Reading, lit: Sequence[int] = ()) -> Markup:
    """A small picture of a position, with its deciding line if the game is over."""
    game = reading.names.game
    outcome = game.outcome(reading.position)
    line = (outcome and outcome.line) or ()
    return picture(game.grid, reading.board, tuple(lit), line, game.labels)
