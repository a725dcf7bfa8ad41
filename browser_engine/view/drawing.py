"""Boards as SVG. A cell is 10 units square, and the stylesheet supplies every colour."""

from collections.abc import Iterable
from functools import lru_cache

from markupsafe import Markup, escape

from ..model.grid import Grid, Line
from ..model.position import BLOCK, EMPTY

CELL = 10
_LAYER_GAP = 4
_SLANT, _TILT = 0.5, 0.5
"""In perspective, how far a unit of depth moves a point across and down."""


def _shape(piece: str, x: int, y: int) -> str:
    """The path of a piece whose cell has its corner at (x, y)."""
    if piece == BLOCK:
        return f"M{x + 2} {y + 2}h6v6h-6z"
    if piece == "O":
        return f"M{x + 2} {y + 5}a3 3 0 106 0 3 3 0 10-6 0"
    if piece == "X":
        return f"M{x + 2.3} {y + 2.3}l5.4 5.4m0-5.4l-5.4 5.4"
    if piece == "o":
        return f"M{x + 3} {y + 5}a2 2 0 104 0 2 2 0 10-4 0"
    return f"M{x + 3.2} {y + 3.2}l3.6 3.6m0-3.6l-3.6 3.6"


def _path(style: str, parts: Iterable[str]) -> str:
    data = "".join(parts)
    return f'<path class="{style}" d="{data}"/>' if data else ""


@lru_cache(maxsize=32)
def corners(grid: Grid) -> list[tuple[int, int]]:
    """The top left corner of each cell, with the layers side by side."""
    pitch = grid.columns * CELL + _LAYER_GAP
    places = map(grid.place, range(grid.size))
    return [(layer * pitch + column * CELL, row * CELL) for layer, row, column in places]


@lru_cache(maxsize=32)
def _rules(grid: Grid) -> str:
    width, height = grid.columns * CELL, grid.rows * CELL
    parts = []
    for left, _ in corners(grid)[:: grid.layer_size]:
        parts += [f"M{left + x} 0v{height}" for x in range(CELL, width, CELL)]
        parts += [f"M{left} {y}h{width}" for y in range(CELL, height, CELL)]
        parts += [f"M{left} 0h{width}v{height}h-{width}z"] if grid.layers > 1 else []
    return _path("g", parts)


@lru_cache(maxsize=32)
def _stamps(grid: Grid) -> list[dict[str, tuple[str, str]]]:
    """For each cell and piece: the piece's path, and the square that corruption draws round it."""
    return [
        {
            piece: (_shape(piece, x, y), f"M{x + 1.3} {y + 1.3}h7.4v7.4h-7.4z" * piece.islower())
            for piece in "OXox" + BLOCK
        }
        for x, y in corners(grid)
    ]


def shapes(grid: Grid, board: str, lit: Line = (), line: Line = ()) -> str:
    """The inside of an SVG: the grid, the pieces, a tint behind `lit` cells, a stroke on `line`."""
    at = corners(grid)
    paths = {"O": "", "X": "", BLOCK: "", "square": ""}
    for stamps, piece in zip(_stamps(grid), board, strict=True):
        if piece != EMPTY:
            shape, square = stamps[piece]
            paths[piece.upper()] += shape
            paths["square"] += square
    stroke = "L".join(f"{at[cell][0] + 5} {at[cell][1] + 5}" for cell in line)
    return (
        _path("lit", (f"M{at[cell][0]} {at[cell][1]}h10v10h-10z" for cell in lit))
        + _rules(grid)
        + "".join(map(_path, ("O", "X", "B", "C"), paths.values()))
        + (f'<path class="won" d="M{stroke}"/>' if line else "")
    )


def picture(
    grid: Grid, board: str, lit: Line = (), line: Line = (), labels: tuple[str, ...] = ()
) -> Markup:
    """A board as a decorative image. Whatever holds it says in words what it shows."""
    right, bottom = (edge + CELL for edge in corners(grid)[-1])
    if grid.layers > 1 and line:  # A stroke from layer to layer would cross unrelated cells.
        lit, line = line, ()
    text = "".join(
        f'<text x="{x + 0.6}" y="{y + 2.8}">{escape(label)}</text>'
        for (x, y), label in zip(corners(grid), labels, strict=False)
    )
    inside = shapes(grid, board, lit, line) + text
    deep = ' class="deep"' * (grid.layers > 1)
    return Markup(f'<svg viewBox="0 0 {right} {bottom}"{deep} aria-hidden="true">{inside}</svg>')


def perspective(grid: Grid, board: str, lit: Line = (), line: Line = ()) -> Markup:
    """The layers seen from above and in front, stacked so that every line is straight."""
    flat, size = Grid(1, grid.rows, grid.columns), grid.layer_size
    width, depth = grid.columns * CELL, grid.rows * CELL
    pitch = _TILT * depth + _LAYER_GAP
    layers = []
    for layer in range(grid.layers):
        lit_here = tuple(cell % size for cell in lit if cell // size == layer)
        inside = shapes(flat, board[layer * size : (layer + 1) * size], lit_here)
        frame = _path("g", [f"M0 0h{width}v{depth}H0z"])
        matrix = f"1 0 {-_SLANT} {_TILT} {_SLANT * depth:g} {layer * pitch:g}"
        layers.append(f'<g transform="matrix({matrix})">{inside}{frame}</g>')

    def centre(cell: int) -> str:
        layer, y, x = grid.place(cell)
        x, y = x * CELL + CELL // 2, y * CELL + CELL // 2
        return f"{x + _SLANT * (depth - y):g} {layer * pitch + _TILT * y:g}"

    won = _path("won", ["M" + "L".join(map(centre, line))] if line else [])
    box = f"0 0 {width + _SLANT * depth:g} {grid.layers * pitch - _LAYER_GAP:g}"
    return Markup(
        f'<svg class="solid" viewBox="{box}" aria-hidden="true">{"".join(layers)}{won}</svg>'
    )


@lru_cache(maxsize=8)
def piece_icon(piece: str) -> Markup:
    return picture(Grid(1, 1, 1), piece)
