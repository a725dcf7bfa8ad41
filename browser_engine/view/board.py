"""What the templates need to know to draw a board, large or small."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from ..analysis import Reading
from ..model import EMPTY, Line, Move, Panel, Payoff, Player, Topology, Value
from ..text import Names
from .drawing import centres_in_perspective, perspective, picture, piece_icon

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


class BoardView:
    """A full-size board: a picture of each panel, and the actions laid over its cells."""

    def __init__(self, reading: Reading, actions: Iterable[Action] = (), lit: Line = ()) -> None:
        self.reading, self.names = reading, reading.names
        self.game = reading.names.game
        self.topology = self.game.topology
        self.actions: list[list[Action]] = [[] for _ in range(self.topology.size)]
        for action in actions:
            self.actions[action.cell].append(action)
        outcome = self.game.outcome(reading.position)
        self.line = (outcome and outcome.line) or ()
        self.lit = lit
        self._pieces = self.game.pieces.on(reading.board)

    def picture(self, panel: Panel) -> Markup:
        lit, stroke = _emphasis(self.topology, self.lit, self.line)
        return picture((panel,), self._pieces, lit, stroke, self.game.labels)

    @property
    def perspective(self) -> Markup:
        return perspective(self.topology.panels, self._pieces, self.lit, self.line)

    @property
    def lines(self) -> str:
        """Every line's cells, for the script that lights those through a cell."""
        return ",".join(" ".join(map(str, line)) for line in self.game.lines)

    @property
    def centres(self) -> str:
        """Where that script finds each cell in the perspective."""
        return ",".join(centres_in_perspective(self.topology.panels))

    def cell_label(self, cell: int) -> str:
        piece = self.names.contents(self.reading.position.board[cell])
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
        return piece_icon(names.piece(move.piece))
    places = [place for panel in names.game.topology.panels for place in panel.places]
    (from_x, from_y), (to_x, to_y) = places[move.source], places[move.cell]
    return Markup(f"<u>{_ARROWS[_direction(to_y - from_y)][_direction(to_x - from_x)]}</u>")


def _direction(distance: int) -> int:
    """0 for backwards, 1 for neither way and 2 for forwards."""
    return 1 + max(-1, min(distance, 1))


def _emphasis(topology: Topology, lit: Line, line: Line) -> tuple[Line, Line]:
    """The cells to tint and to stroke. A stroke between panels would cross unrelated cells."""
    return (lit, line) if topology.is_flat else (line or lit, ())


@lru_cache(maxsize=1 << 14)
def small_picture(reading: Reading, lit: Line = ()) -> Markup:
    """A small picture of a position, with its deciding line if the game is over."""
    game = reading.names.game
    outcome = game.outcome(reading.position)
    line = (outcome and outcome.line) or ()
    lit, stroke = _emphasis(game.topology, lit, line)
    return picture(game.topology.panels, game.pieces.on(reading.board), lit, stroke, game.labels)
