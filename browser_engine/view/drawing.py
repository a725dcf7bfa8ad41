"""Boards as SVG: the pieces, and whatever is picked out, on the panels of `panels`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import dist

from markupsafe import Markup, escape

from ..model import MARKS, SENT_HERE, VACANT, Line, Link, Look, Mark, Panel, Piece, Place
from .panels import (
    CELL,
    Panels,
    background,
    corners,
    origins,
    outline,
    path,
    picture_span,
    view_box,
)

_ONE_CELL = Panel(range(1), ((0, 0),), width=1, height=1)
_NEUTRAL, _FRAME = "B", "C"
"""The styles of a piece with no mark, and of a frame. A mark's style is its letter."""
_STYLES = (*MARKS, *(f"{mark} going" for mark in MARKS), _NEUTRAL, _FRAME)
_BY_SIZE = ((1.2, 4, 2), (2.3, 3, 4), (3.5, 1.8, 6.4))
"""The radius of an O, and how far an X is inset and how wide it is."""
_CLEAR_OF_A_PIECE = 4.1
"""From the middle of its cell."""


def _shape(piece: Piece, x: float, y: float) -> str:
    """The path of a piece whose cell has its corner at (x, y). In a frame, a mark is smaller."""
    if piece.mark is None:
        return f"M{x + 2:g} {y + 2:g}h6v6h-6z"
    radius, inset, side = (2.0, 3.2, 3.6) if piece.adjective else (3.0, 2.3, 5.4)
    if piece.size is not None:
        radius, inset, side = _BY_SIZE[piece.size]
    if piece.mark is Mark.NOUGHT:
        half = f"{radius:g} {radius:g} 0 10"
        arcs = f"a{half}{2 * radius:g} 0 {half}-{2 * radius:g} 0"
        return f"M{x + 5 - radius:g} {y + 5:g}{arcs}"
    return f"M{x + inset:g} {y + inset:g}l{side} {side}m0-{side}l-{side} {side}"


@lru_cache(maxsize=4096)
def _strokes(piece: Piece, x: float, y: float) -> dict[str, str]:
    """The paths that draw a piece, by their style."""
    if piece.number is not None:
        return {}
    style = f"{piece.mark} going" if piece.lasts == 1 else piece.mark or _NEUTRAL
    strokes = {style: _shape(piece, x, y)}
    if piece.adjective:
        strokes[_FRAME] = f"M{x + 1.3:g} {y + 1.3:g}h7.4v7.4h-7.4z"
    return strokes


def shapes(panels: Panels, board: Sequence[Piece], lit: Line = (), line: Line = ()) -> str:
    """The inside of an SVG: the grid, the pieces, a tint behind `lit` cells, a stroke on `line`."""
    at = corners(panels)
    paths, texts = dict.fromkeys(_STYLES, ""), ""
    for cell, (x, y) in at.items():
        if (piece := board[cell]).symbol not in VACANT:
            if line and piece.lasts:
                piece = piece._replace(lasts=None)  # The game is won, so nothing will vanish.
            for style, data in _strokes(piece, x, y).items():
                paths[style] += data
            texts += _text(piece, x, y)
    pieces = "".join(map(path, paths, paths.values()))
    sent = [] if line else [cell for cell in at if board[cell] is SENT_HERE]
    tints = path("sent", _squares(sent, at)) + path("lit", _squares(lit, at))
    return tints + background(panels) + pieces + texts + _stroke(line, at)


def _squares(cells: Sequence[int], at: Mapping[int, Place]) -> list[str]:
    return [f"M{at[cell][0]:g} {at[cell][1]:g}h10v10h-10z" for cell in cells if cell in at]


def _text(piece: Piece, x: float, y: float) -> str:
    """A piece's number, how long it lasts, or what it covers."""
    if piece.number is not None and piece.supply:
        style = f"number {piece.supply.owner.mark}"
        return f'<text class="{style}" x="{x + 5:g}" y="{y + 7.2:g}">{piece.number}</text>'
    if piece.lasts:
        return f'<text class="age" x="{x + 8.4:g}" y="{y + 9.6:g}">{piece.lasts}</text>'
    return "".join(
        f'<text class="under {one.mark}" x="{x + across:g}" y="{y + 9.8:g}">{one.spelling}</text>'
        for one, across in zip(piece.pile[-2::-1], (8.3, 1.7), strict=False)
    )


def _won_boards(panels: Panels, board: Sequence[Piece], lines: Sequence[Line]) -> str:
    """A large mark over each nested board that has a line."""
    marks = ""
    for panel, (x, y) in zip(panels, origins(panels), strict=True):
        if line := next((each for each in lines if each[0] in panel.cells), None):
            scale = f"translate({x:g} {y:g})scale({panel.width:g} {panel.height:g})"
            piece = board[line[0]]
            shape = _shape(piece, 0, 0)
            marks += f'<path class="{piece.mark}" transform="{scale}" d="{shape}"/>'
    return marks


def _stroke(line: Line, at: Mapping[int, Place]) -> str:
    ends = "L".join(f"{at[cell][0] + 5:g} {at[cell][1] + 5:g}" for cell in line if cell in at)
    return f'<path class="won" d="M{ends}"/>' if ends else ""


def star(panels: Panels, cell: int, is_empty: bool) -> str:
    """Neither a ring nor a square, and clear of any piece. It is drawn from its top point."""
    x, y = corners(panels)[cell]
    across, down = (5, 2.6) if is_empty else (7.6, 0.2)
    points = "l.65 1.6 1.73.13-1.33 1.11.42 1.68-1.47-.91-1.47.91.42-1.68-1.33-1.11 1.73-.13z"
    return path("star", f"M{x + across:g} {y + down:g}{points}")


def arrow(panels: Panels, source: int, cell: int) -> str:
    """From the rim of one cell's piece to the rim of another's star."""
    (x, y), (to_x, to_y) = ends = corners(panels)[source], corners(panels)[cell]
    dx, dy = (to_x - x) / dist(*ends), (to_y - y) / dist(*ends)
    tip = f"{to_x + 5 - 2.6 * dx:.1f} {to_y + 5 - 2.6 * dy:.1f}"
    barbs = (f"M{tip}l{side * dy - 1.5 * dx:.1f} {-side * dx - 1.5 * dy:.1f}" for side in (1, -1))
    return path("arrow", [f"M{x + 5 + 2 * dx:.1f} {y + 5 + 2 * dy:.1f}L{tip}", *barbs])


def steps(panels: Panels, links: Iterable[Link]) -> str:
    """A short line across the border between each pair of neighbours, clear of their pieces."""
    at, parts = corners(panels), []
    for one, other in links:
        if one in at and other in at and (length := dist(at[one], at[other])) < 1.5 * CELL:
            (x, y), (to_x, to_y) = at[one], at[other]
            half = (length / 2 - _CLEAR_OF_A_PIECE) / length
            dx, dy = (to_x - x) * half, (to_y - y) * half
            middle = f"{(x + to_x) / 2 + 5 - dx:.1f} {(y + to_y) / 2 + 5 - dy:.1f}"
            parts.append(f"M{middle}l{2 * dx:.1f} {2 * dy:.1f}")
    return path("steps", parts)


def corner_labels(panels: Panels, labels: Sequence[str]) -> str:
    # Round a point there is a ring, which its label must stay outside.
    dx, dy = (-0.2, 1.2) if panels[0].look is Look.POINTS else (0.6, 2.8)
    return "".join(
        f'<text x="{x + dx:g}" y="{y + dy:g}">{escape(labels[cell])}</text>'
        for cell, (x, y) in corners(panels).items()
    )


def picture(
    panels: Panels,
    board: Sequence[Piece],
    lit: Line = (),
    line: Line = (),
    labels: Sequence[str] = (),
    killers: Sequence[Line] = (),
    numbers: bool = False,
    is_nested: bool = False,
) -> Markup:
    """Some panels of a board, as a decorative image. Whatever holds it says what it shows.

    A panel with a cell of one of the `killers` is shown as dead or, if it `is_nested`, as won.
    With `numbers`, each empty cell shows its own.
    """
    at = corners(panels)
    inside = shapes(panels, board, lit, line)
    if labels:
        inside += corner_labels(panels, labels)
    if numbers:
        texts = (
            f'<text x="{x + 5:g}" y="{y + 6.6:g}">{cell + 1}</text>'
            for cell, (x, y) in at.items()
            if board[cell].symbol in VACANT
        )
        inside += f'<g class="numbers">{"".join(texts)}</g>'
    if killers:
        dead = (
            outline(panel, origin)
            for panel, origin in zip(panels, origins(panels), strict=True)
            if any(cell in panel.cells for killer in killers for cell in killer)
        )
        strokes = "".join(_stroke(killer, at) for killer in killers)
        if is_nested:
            inside += path("closed", dead) + _won_boards(panels, board, killers)
        else:
            inside += path("dead", dead) + strokes
    style = ' class="deep"' if len(panels) > 1 else ""
    if panels[-1].tier != panels[0].tier:
        style = ' class="tiers"'
        inside += path("panel", map(outline, panels, origins(panels)))
    if (span := picture_span(panels)) != 1:
        style += f' style="--span:{span:g}"'
    return Markup(f'<svg viewBox="{view_box(panels)}"{style} aria-hidden="true">{inside}</svg>')


@lru_cache(maxsize=32)
def piece_icon(piece: Piece) -> Markup:
    return picture((_ONE_CELL,), [piece])
