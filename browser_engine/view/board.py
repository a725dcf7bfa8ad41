"""What the templates need to know to draw a board, large or small."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from markupsafe import Markup

from ..analysis import MoveAnalysis, Reading
from ..english import sentence
from ..game import Game
from ..model import (
    EMPTY,
    SENT,
    SENT_HERE,
    VACANT,
    Line,
    Link,
    Look,
    Move,
    MoveKind,
    Panel,
    Payoff,
    Piece,
    Place,
    State,
    Topology,
)
from ..text import ABOUT_ESTIMATES, Names, signed_estimate
from .drawing import arrow, picture, piece_icon, star, steps
from .solid import centres_in_perspective, perspective

_ARROWS = ("↖↑↗", "←•→", "↙↓↘")
_BADGES = {
    Payoff.WIN: "W<i>in </i>",
    Payoff.DRAW: "D<i>raw</i>",
    Payoff.LOSS: "L<i>oss </i>",
    Payoff.UNKNOWN: "?",
}
_ESTIMATE = "estimate"
CHOSEN = "chosen"
"""The style of a move that stands for all those to its cell."""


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
        self._pieces = _pieces_shown(reading)
        self._killers = _killing_lines(reading)

    def picture(self, panel: Panel) -> Markup:
        lit, stroke = _emphasis(self.topology, self.lit, self.line)
        labels = self.game.labels
        if panel.look is Look.POINTS and not labels:
            labels = tuple(str(cell + 1) for cell in range(self.topology.size))
        is_nested = self.game.nesting is not None
        drawn = picture(
            (panel,), self._pieces, lit, stroke, labels, self._killers, False, is_nested
        )
        return _with_more(drawn, steps((panel,), _steps_to_draw(self.game)))

    @property
    def style(self) -> str:
        """The class by which the stylesheet lays the panels out."""
        if self.topology.is_flat:
            return ""
        if self.game.nesting:
            return "tiled nested"
        return "deep" if self.topology.is_solid else "tiled"

    @property
    def sizes(self) -> str:
        panels = self.topology.panels
        sizes = f"--rows:{panels[0].height:g};--columns:{panels[0].width:g}"
        across = sum(panel.tier == 0 for panel in panels)
        return sizes if self.topology.is_flat else f"{sizes};--layers:{across}"

    def placement(self, panel: Panel, cell: int) -> Markup:
        """An attribute that numbers a cell of a grid, or puts a point's controls over it."""
        if panel.look is not Look.POINTS:
            is_shown = self.names.by_number and cell not in panel.missing
            return Markup(f' data-n="{cell + 1}"' if is_shown else "")
        across, down = self.topology.places[cell]
        return Markup(f' style="--across:{across:g};--down:{down:g}"')

    @property
    def lights_lines(self) -> bool:
        """Whether lines are hard enough to see that those through a cell are lit on request."""
        if self.line:  # They would hide the one that ended the game.
            return False
        topology = self.topology
        spans_panels = not topology.is_flat and not topology.parts
        return spans_panels or topology.panels[0].look is Look.WRAPPED_SQUARES

    @property
    def legend(self) -> str:
        """What a reader could not guess from the picture."""
        sentences = []
        if self.topology.panels[0].look is Look.WRAPPED_SQUARES:
            sentences.append("A line runs off a dashed edge and on at the opposite one.")
        if _steps_to_draw(self.game) and not self.lights_lines:
            sentences.append("Short lines show the steps that a piece may take.")
        if any(piece.lasts for piece in self.game.pieces.in_play):
            sentences.append("A mark lasts as many moves as its number. A faint one goes next.")
        if self.game.nesting:
            sentences += self._about_sending()
        elif self.topology.panels[-1].tier:
            sentences.append(
                "A line steps evenly from grid to grid, and evenly within them, or stays put."
            )
        elif self._killers:
            sentences.append("A shaded board is dead.")
        if under := next((piece.pile[0] for piece in self._pieces if piece.pile), None):
            sentences.append(
                f"Letters show what lies under a piece: {under.spelling} is a {under.name}."
            )
        if self.game.pieces.has_hands and any(CHOSEN in a.style for on in self.actions for a in on):
            sentences.append("Each cell shows only its best move.")
        if any(_ESTIMATE in action.content for actions in self.actions for action in actions):
            sentences.append(ABOUT_ESTIMATES)
        return " ".join(sentences)

    def _about_sending(self) -> list[str]:
        position, nesting = self.reading.position, self.game.nesting
        if not nesting or not self.game.traits.sends or self.game.outcome(position):
            return []
        player, sent = self.names.players[position.turn], nesting.sent_to(position.board)
        if sent is None:
            return [sentence(f"{player} may play in any open board.")]
        return [sentence(f"{player} must play in {self.topology.part_names[sent]}.")]

    @property
    def hands(self) -> list[tuple[str, list[tuple[str, Markup]]]]:
        """Each player, with the name and the icon of every piece that they have yet to place."""
        if not self.game.pieces.has_hands:
            return []
        board = self.reading.position.board
        return [
            (name, [(each.name, piece_icon(each)) for each in self.names.in_hand(board, player)])
            for player, name in self.names.players.items()
        ]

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
        if any(
            cell in part and line[0] in part
            for part in self.topology.parts
            for line in self._killers
        ):
            piece += ", on a board that is won" if self.game.nesting else ", on a dead board"
        name, location = self.names.cells[cell], self.topology.locations[cell]
        if self.names.by_number and name != location:
            name += f" ({location.removeprefix('the ')})"
        return f"{name.removeprefix('the ')}: {piece}"

    @property
    def description(self) -> str:
        board = self.reading.position.board
        pieces = [self.cell_label(cell) for cell, piece in enumerate(board) if piece not in VACANT]
        return "Board. " + ("; ".join(pieces) or "Empty")


def badge(move: MoveAnalysis) -> Markup:
    """A move's value in a word. Small cells hide the part in <i>, leaving "W3" or "+.3"."""
    if move.shown_estimate is None:
        return _badge(move.payoff, move.value.moves)
    sign, _, tenths = signed_estimate(move.shown_estimate).partition("0")
    return Markup(f'<b class="{_ESTIMATE}"><i>≈ </i>{sign}<i>0</i>{tenths}</b>')


@lru_cache(maxsize=256)
def _badge(payoff: Payoff, moves: int | None) -> Markup:
    return Markup(f"<b>{_BADGES[payoff]}{moves or ''}</b>")


def style_of(game: Game, move: Move) -> str:
    """A move onto a piece is drawn round it, as a corruption is, to keep the piece in view."""
    return f"{move.kind} {MoveKind.CONVERT} over" if game.pieces[move.piece].pile else move.kind


def with_room(game: Game, moves: Sequence[MoveAnalysis]) -> list[MoveAnalysis]:
    """Those to show on the board. Where players choose from a hand, it is each cell's best."""
    moves = [each for each in moves if each.move.kind is not MoveKind.SWAP]
    if not game.pieces.has_hands:
        return moves
    best = {move.cell: move for move in reversed(moves)}
    return [move for move in moves if best[move.cell] is move]


def move_icon(names: Names, move: Move) -> Markup:
    """What tells a move from others to the same cell: its piece, or the way it slides."""
    if move.source is None:
        return piece_icon(names.piece(move.piece).top)
    places = names.game.topology.places
    (from_x, from_y), (to_x, to_y) = places[move.source], places[move.cell]
    return Markup(f"<u>{_ARROWS[_direction(to_y - from_y)][_direction(to_x - from_x)]}</u>")


def destination(game: Game, position: State, move: Move) -> tuple[str, Markup]:
    """Where a move would send the opponent: in words, and as a sign for its cell."""
    assert game.nesting
    after = game.play(position, move)
    if game.outcome(after):
        return "ends the game", Markup("")
    sent = game.nesting.sent_to(after.board)
    if sent is None:
        return "gives a free move", Markup('<em data-sends="">any</em>')
    sign = sent + 1 if game.topology.is_numbered else "".join(_ARROWS)[sent]
    words = f"sends to {game.topology.part_names[sent]}"
    return words, Markup(f'<em data-sends="{sent}">{sign}</em>')


def _direction(distance: float) -> int:
    """0 for backwards, 1 for neither way and 2 for forwards."""
    if abs(distance) < 0.3:
        return 1
    return 2 if distance > 0 else 0


def _emphasis(topology: Topology, lit: Line, line: Line) -> tuple[Line, Line]:
    """The cells to tint and to stroke. A stroke that bends would cross unrelated cells."""
    if not line or (topology.is_flat and _is_straight([topology.places[cell] for cell in line])):
        return lit, line
    return line, ()


def _is_straight(places: Sequence[Place]) -> bool:
    """Whether the places make one unbroken run, as they are drawn."""
    steps = [dist(*pair) for pair in pairwise(sorted(places))]
    ends = dist(min(places), max(places))
    return not steps or (sum(steps) < 1.01 * ends and max(steps) < 1.5 * min(steps))


def _pieces_shown(reading: Reading) -> list[Piece]:
    """Where moves send, every cell that can be played is shown as such, and no other."""
    game, position = reading.names.game, reading.position
    if not game.traits.sends:
        return game.pieces.on(reading.board)
    pieces = game.pieces.on(reading.board.replace(SENT, EMPTY))
    for move in game.moves(position):
        pieces[move.cell] = SENT_HERE
    return pieces


@lru_cache(maxsize=64)
def _steps_to_draw(game: Game) -> list[Link]:
    """None if pieces may move anywhere, or if the board is of points, whose links are drawn."""
    moves = (move for own in game.all_moves.values() for move in own)
    pairs = {(move.source, move.cell) for move in moves if move.source is not None}
    cells = len(game.topology.cells)
    if game.topology.panels[0].look is Look.POINTS or len(pairs) == cells * (cells - 1):
        return []
    return sorted((one, other) for one, other in pairs if one < other)


def _killing_lines(reading: Reading) -> list[Line]:
    """Where there are several boards, the lines that have killed any."""
    game = reading.names.game
    return [] if game.traits.ends_at_first_line else game.filled_lines(reading.position.board)


@lru_cache(maxsize=1 << 14)
def small_picture(reading: Reading, lit: Line = (), numbers: bool = True) -> Markup:
    """A small picture of a position, with its deciding line if the game is over.

    If cells go by number, the empty ones show theirs unless `numbers` is false.
    """
    game = reading.names.game
    outcome = game.outcome(reading.position)
    line = (outcome and outcome.line) or ()
    lit, stroke = _emphasis(game.topology, lit, line)
    pieces, killers = _pieces_shown(reading), _killing_lines(reading)
    numbers = numbers and reading.names.by_number
    panels, is_nested = game.topology.panels, game.nesting is not None
    return picture(panels, pieces, lit, stroke, game.labels, killers, numbers, is_nested)


def starred_picture(reading: Reading, moves: Sequence[Move]) -> Markup:
    """A small picture with a star on the cell of each move, and an arrow for each slide."""
    panels, board = reading.names.game.topology.panels, reading.position.board
    cells = tuple(dict.fromkeys(move.cell for move in moves))
    arrows = [arrow(panels, move.source, move.cell) for move in moves if move.source is not None]
    stars = [star(panels, cell, board[cell] in VACANT) for cell in cells]
    return _with_more(small_picture(reading, cells), "".join(arrows + stars))


def _with_more(svg: Markup, shapes: str) -> Markup:
    return Markup(f"{svg.removesuffix('</svg>')}{shapes}</svg>")
