"""A board as an SVG file that needs nothing else: it has its own styles, background and words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import ceil
from textwrap import wrap
from typing import NamedTuple

from markupsafe import Markup

from ..analysis import Analysis, MoveAnalysis, Reading
from ..model import Look, MoveKind, Result
from ..text import ABOUT_ESTIMATES
from .board import BoardView, badge, move_icon, small_picture, style_of, with_room
from .drawing import corner_labels
from .panels import CELL, corners, view_box
from .renderer import render

_MARGIN = 2
_PIXELS_PER_UNIT, _MOST_PIXELS = 9, 820
"""A wide board is drawn smaller, so that it fits on a page."""
_CAPTION_PIXELS = 13
_LETTER_WIDTH, _BOLD_WIDTH, _LINE_HEIGHT = 0.56, 0.72, 1.4
"""In a font's size. The widths are generous, as the font is the viewer's."""
_MOST_IN_A_COLUMN = 4
_NOT_IN_XML = re.compile(r"[\x00-\x1f\ufffe\uffff]")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Tile(NamedTuple):
    """A move's value, on the cell where it is made."""

    box: Box
    text: str
    style: str
    rounding: float = 0.7

    @property
    def font_size(self) -> float:
        fits = (self.box.width - 0.6) / (_BOLD_WIDTH * max(len(self.text), len("Loss 1")))
        return min(fits, 0.72 * self.box.height, 2.2)


def standalone_svg(subject: Reading | Analysis) -> str:
    """A position's picture. That of an analysis also has the verdict, and each move's value."""
    analysis = subject if isinstance(subject, Analysis) else None
    reading = subject.reading if isinstance(subject, Analysis) else subject
    board, panels = BoardView(reading), reading.names.game.topology.panels
    _, _, width, height = map(float, view_box(panels).split())
    scale = min(_PIXELS_PER_UNIT, _MOST_PIXELS / max(width, height))
    font_size = _CAPTION_PIXELS / scale
    sentences = _sentences(analysis) if analysis else []
    letters = max(1, int(width / (font_size * _LETTER_WIDTH)))
    caption = [line for text in (*sentences, board.legend) for line in wrap(text, letters)]
    numbers = [str(cell + 1) for cell in range(board.topology.size)]
    below = (len(caption) + 0.5) * font_size * _LINE_HEIGHT if caption else 0
    title = f"{board.game.name}: {reading.names.written(reading.position.board)}"
    svg = render(
        "standalone.svg",
        title=_NOT_IN_XML.sub("", title),
        description=" ".join([f"{board.description}.", *sentences, *_values_in_words(analysis)]),
        card=Box(-_MARGIN, -_MARGIN, width + 2 * _MARGIN, height + below + 2 * _MARGIN),
        board=Box(0, 0, width, height),
        scale=scale,
        picture=small_picture(reading, numbers=False),
        numbers=Markup(corner_labels(panels, numbers) if reading.names.by_number else ""),
        tiles=list(_tiles(analysis)) if analysis else [],
        caption=caption,
        marks_more=bool(board.game.nesting or board.game.pieces.has_hands),
        font_size=font_size,
        line_height=font_size * _LINE_HEIGHT,
    )
    return f"{svg}\n"


def _sentences(analysis: Analysis) -> list[str]:
    if analysis.outcome:
        return [analysis.situation]
    about = [ABOUT_ESTIMATES] if analysis.result is Result.UNKNOWN else []
    return [f"{analysis.verdict}. {analysis.situation}", *about]


def _values_in_words(analysis: Analysis | None) -> list[str]:
    moves = analysis.moves if analysis else []
    return [f"{move.title}: {move.short_value.lower()}." for move in moves]


def _tiles(analysis: Analysis) -> Iterator[Tile]:
    topology = analysis.game.topology
    by_cell = defaultdict(list)
    for move in with_room(analysis.game, analysis.moves):
        by_cell[move.move.cell].append(move)
    for cell, moves in sorted(by_cell.items()):
        x, y = corners(topology.panels)[cell]
        is_point = topology.panels[0].look is Look.POINTS
        if MoveKind.CONVERT in style_of(
            analysis.game, moves[0].move
        ):  # The piece must stay in view.
            yield _tile(analysis, moves[0], Box(x + 2, y + 7.4, 6, 2.2))
        elif is_point and len(moves) == 1:
            yield _tile(analysis, moves[0], Box(x + 1, y + 1, 8, 8))._replace(rounding=4)
        else:
            inset = 1.8 if is_point else 0.7
            has_label = not is_point and (analysis.names.by_number or bool(analysis.game.labels))
            top = 3.1 if has_label else inset
            space = Box(x + inset, y + top, CELL - 2 * inset, CELL - top - inset)
            for move, box in zip(moves, _shares(space, len(moves)), strict=False):
                yield _tile(analysis, move, box, is_shared=len(moves) > 1)


def _shares(space: Box, count: int) -> Iterator[Box]:
    columns = ceil(count / _MOST_IN_A_COLUMN)
    rows, gap = ceil(count / columns), 0.3
    across, down = (space.width + gap) / columns, (space.height + gap) / rows
    for row in range(rows):
        for column in range(columns):
            yield Box(space.x + column * across, space.y + row * down, across - gap, down - gap)


def _tile(analysis: Analysis, move: MoveAnalysis, box: Box, is_shared: bool = False) -> Tile:
    text = badge(move).striptags()
    if move.from_cell:
        text = f"{move_icon(analysis.names, move.move).striptags()} {text}"
    elif is_shared or analysis.game.pieces.has_hands:
        piece = analysis.names.piece(move.move.piece).top
        text = f"{piece.spelling or piece.symbol} {text}"
    style = f"{move.payoff} {style_of(analysis.game, move.move)}"
    return Tile(box, text, f"{style} best" if move.best else style)
