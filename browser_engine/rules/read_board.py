"""Reads the keys of a rule file that describe its board."""

from collections.abc import Iterable
from itertools import combinations
from math import dist

from ..errors import RulesError, TooLargeError
from ..model import Grid, Link, Place, Points
from .schema import GRID_KEYS, BoardRules
from .tables import Table

MAX_CELLS = 125
MAX_DIMENSIONS = 6
MAX_LINES = 200
MAX_LINKS = 500
_FURTHEST_POINT = 1_000_000
_MOST_STRETCHED = 30
"""How many times further apart than the nearest two points any two may be."""


def read_board_rules(top: Table) -> BoardRules:
    is_grid = "points" not in top.values
    shape = read_grid(top) if is_grid else Points(_places(top), ())
    if nested := top.switch("nested", False):
        _refuse_beside("nested", ("points", "boards", "missing"), top)
    copies = shape.size if nested else top.number("boards", 1)
    if shape.size * copies > MAX_CELLS:
        boards = f"A {shape} board has" if copies == 1 else f"{copies:,} {shape} boards have"
        raise TooLargeError(
            f"{boards} {shape.size * copies:,} cells, and no game may have more than {MAX_CELLS}."
        )
    links = _links(top, shape.size)
    has_own_lines = "lines" in top.values
    board = BoardRules(
        shape=shape._replace(links=links) if isinstance(shape, Points) else shape,
        in_a_row=top.number("in_a_row", 3),
        lines=top.sets_of_cells("lines", shape.size, "line", MAX_LINES) if has_own_lines else None,
        extra_lines=top.sets_of_cells("extra_lines", shape.size, "line", MAX_LINES),
        links=links,
        missing=top.cells("missing", shape.size),
        copies=copies,
        nested=nested,
        line_sum=top.number("line_sum", 1) if "line_sum" in top.values else None,
    )
    _check_missing(board)
    if isinstance(shape, Grid) and not (board.extra_lines or has_own_lines):
        longest = max(shape.sides)
        if board.in_a_row > longest:
            raise top.error("in_a_row", f"at most {longest}, so that a line fits a {shape} board")
    return board


def read_grid(top: Table) -> Grid:
    wrap, diagonals = top.switch("wrap", False), top.switch("diagonals", True)
    if "shape" not in top.values:
        shape = [top.number("layers", 1), top.number("rows", 3), top.number("columns", 3)]
        return Grid.of_shape(shape, wrap, diagonals)
    _refuse_beside("shape", ("layers", "rows", "columns"), top)
    shape = top.values["shape"]
    is_list = isinstance(shape, list) and 1 <= len(shape) <= MAX_DIMENSIONS
    if not is_list or not all(type(side) is int and 1 <= side <= 1_000_000 for side in shape):
        raise top.error(
            "shape", f"a list of 1 to {MAX_DIMENSIONS} whole numbers, such as [3, 3, 3]"
        )
    return Grid.of_shape(shape, wrap, diagonals)


def _places(top: Table) -> tuple[Place, ...]:
    _refuse_beside("points", GRID_KEYS, top)
    points = top.values["points"]
    if not isinstance(points, list) or not points or not all(map(_is_point, points)):
        raise top.error("points", "a list of [x, y] pairs of numbers, such as [[0, 0], [1, 0.5]]")
    places = tuple((x, y) for x, y in points)
    gaps = [dist(one, other) for one, other in combinations(places[: MAX_CELLS + 1], 2)]
    if gaps and (min(gaps) == 0 or max(gaps) > _MOST_STRETCHED * min(gaps)):
        raise RulesError("`points`: two are in the same place, or too close together to draw.")
    return places


def _is_point(point: object) -> bool:
    return (
        isinstance(point, list)
        and len(point) == 2
        and all(type(at) in (int, float) and abs(at) <= _FURTHEST_POINT for at in point)
    )


def _links(top: Table, size: int) -> tuple[Link, ...]:
    links = top.sets_of_cells("links", size, "link", MAX_LINKS)
    for number, link in enumerate(links, 1):
        if len(link) != 2:
            raise RulesError(f"`links`, link {number}: expected two cells, but found {len(link)}.")
    return tuple(dict.fromkeys((one, other) for one, other in links))


def _refuse_beside(key: str, others: Iterable[str], top: Table) -> None:
    for other in others:
        if other in top.values:
            raise RulesError(f"`{other}` has no meaning beside `{key}`. Leave one of them out.")


def _check_missing(board: BoardRules) -> None:
    if len(board.missing) == board.shape.size:
        raise RulesError("`missing`: expected at least one cell to be left.")
    written = {"lines": board.lines or (), "extra_lines": board.extra_lines, "links": board.links}
    for key, sets in written.items():
        if gone := board.missing.intersection(cell for cells in sets for cell in cells):
            raise RulesError(f"`{key}` uses cell {min(gone) + 1}, which is `missing`.")
