"""Boards as SVG. A cell is 10 units square, and the stylesheet supplies every colour."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from markupsafe import Markup, escape

from ..model import MARKS, NO_PIECE, Line, Mark, Panel, Piece

Panels = tuple[Panel, ...]

CELL = 10
_ONE_CELL = Panel(range(1), ((0, 0),), width=1, height=1)
_NEUTRAL, _FRAME = "B", "C"
"""The styles of a piece with no mark, and of a frame. A mark's style is its letter."""
_PANEL_GAP = 4
_SLANT, _TILT = 0.5, 0.5
"""In perspective, how far a unit of depth moves a point across and down."""


def _shape(piece: Piece, x: int, y: int) -> str:
    """The path of a piece whose cell has its corner at (x, y). In a frame, a mark is smaller."""
    if piece.mark is None:
        return f"M{x + 2} {y + 2}h6v6h-6z"
    if piece.mark is Mark.NOUGHT:
        radius = 2 if piece.adjective else 3
        arcs = f"a{radius} {radius} 0 10{2 * radius} 0 {radius} {radius} 0 10-{2 * radius} 0"
        return f"M{x + 5 - radius} {y + 5}{arcs}"
    inset, side = (3.2, 3.6) if piece.adjective else (2.3, 5.4)
    return f"M{x + inset} {y + inset}l{side} {side}m0-{side}l-{side} {side}"


@lru_cache(maxsize=4096)
def _strokes(piece: Piece, x: int, y: int) -> dict[str, str]:
    """The paths that draw a piece, by their style."""
    strokes: dict[str, str] = {piece.mark or _NEUTRAL: _shape(piece, x, y)}
    if piece.adjective:
        strokes[_FRAME] = f"M{x + 1.3} {y + 1.3}h7.4v7.4h-7.4z"
    return strokes


def _path(style: str, parts: Iterable[str]) -> str:
    data = "".join(parts)
    return f'<path class="{style}" d="{data}"/>' if data else ""


@lru_cache(maxsize=64)
def corners(panels: Panels) -> dict[int, tuple[int, int]]:
    """The top left corner of each cell, with the panels side by side."""
    return {
        cell: (left + across * CELL, down * CELL)
        for panel, left in zip(panels, _left_edges(panels), strict=True)
        for cell, (across, down) in zip(panel.cells, panel.places, strict=True)
    }


def _left_edges(panels: Panels) -> list[int]:
    return [number * (panel.width * CELL + _PANEL_GAP) for number, panel in enumerate(panels)]


@lru_cache(maxsize=64)
def view_box(panels: Panels) -> str:
    return f"0 0 {_left_edges(panels)[-1] + panels[-1].width * CELL} {panels[-1].height * CELL}"


@lru_cache(maxsize=64)
def _rules(panels: Panels) -> str:
    parts = []
    for panel, left in zip(panels, _left_edges(panels), strict=True):
        width, height = panel.width * CELL, panel.height * CELL
        parts += [f"M{left + x} 0v{height}" for x in range(CELL, width, CELL)]
        parts += [f"M{left} {y}h{width}" for y in range(CELL, height, CELL)]
        if len(panels) > 1:
            parts.append(f"M{left} 0h{width}v{height}h-{width}z")
    return _path("g", parts)


def shapes(panels: Panels, board: Sequence[Piece], lit: Line = (), line: Line = ()) -> str:
    """The inside of an SVG: the grid, the pieces, a tint behind `lit` cells, a stroke on `line`."""
    at = corners(panels)
    paths = dict.fromkeys([*MARKS, _NEUTRAL, _FRAME], "")
    for cell, (x, y) in at.items():
        if board[cell] is not NO_PIECE:
            for style, path in _strokes(board[cell], x, y).items():
                paths[style] += path
    stroke = "L".join(f"{at[cell][0] + 5} {at[cell][1] + 5}" for cell in line)
    return (
        _path("lit", (f"M{at[cell][0]} {at[cell][1]}h10v10h-10z" for cell in lit if cell in at))
        + _rules(panels)
        + "".join(map(_path, paths, paths.values()))
        + (f'<path class="won" d="M{stroke}"/>' if line else "")
    )


def picture(
    panels: Panels,
    board: Sequence[Piece],
    lit: Line = (),
    line: Line = (),
    labels: Sequence[str] = (),
) -> Markup:
    """Some panels of a board, as a decorative image. Whatever holds it says what it shows."""
    inside = shapes(panels, board, lit, line)
    if labels:
        inside += "".join(
            f'<text x="{x + 0.6}" y="{y + 2.8}">{escape(labels[cell])}</text>'
            for cell, (x, y) in corners(panels).items()
        )
    deep = ' class="deep"' if len(panels) > 1 else ""
    return Markup(f'<svg viewBox="{view_box(panels)}"{deep} aria-hidden="true">{inside}</svg>')


def perspective(panels: Panels, board: Sequence[Piece], lit: Line = (), line: Line = ()) -> Markup:
    """The panels seen from above and in front, stacked so that every line is straight."""
    width, depth = panels[0].width * CELL, panels[0].height * CELL
    frame = _path("g", [f"M0 0h{width}v{depth}H0z"])
    parts = []
    for number, panel in enumerate(panels):
        matrix = f"1 0 {-_SLANT} {_TILT} {_SLANT * depth:g} {number * _pitch(panel):g}"
        parts.append(f'<g transform="matrix({matrix})">{shapes((panel,), board, lit)}{frame}</g>')
    if line:
        centres = centres_in_perspective(panels)
        parts.append(_path("won", ["M" + "L".join(centres[cell] for cell in line)]))
    box = f"0 0 {width + _SLANT * depth:g} {len(panels) * _pitch(panels[0]) - _PANEL_GAP:g}"
    return Markup(f'<svg class="solid" viewBox="{box}" aria-hidden="true">{"".join(parts)}</svg>')


def _pitch(panel: Panel) -> float:
    """In perspective, how far below a panel the next one is."""
    return _TILT * panel.height * CELL + _PANEL_GAP


@lru_cache(maxsize=64)
def centres_in_perspective(panels: Panels) -> list[str]:
    """The middle of each cell, as a point of an SVG path."""
    centres = []
    for number, panel in enumerate(panels):
        for across, down in panel.places:
            x, y = (across + 0.5) * CELL, (down + 0.5) * CELL
            x += _SLANT * (panel.height * CELL - y)
            centres.append(f"{x:g} {number * _pitch(panel) + _TILT * y:g}")
    return centres


@lru_cache(maxsize=8)
def piece_icon(piece: Piece) -> Markup:
    return picture((_ONE_CELL,), [piece])
