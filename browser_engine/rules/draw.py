"""What a tap on the lab's board does to a rule file. Each edits one key."""

from itertools import pairwise
from typing import Any

from ..errors import RulesError
from ..model import EMPTY
from .sketch import Sketch, Tool
from .write import with_value


def with_cell_toggled(sketch: Sketch, tool: Tool, cell: int) -> str:
    cells = _listed(sketch, tool)
    edited = [each for each in cells if each != cell] if cell in cells else [*cells, cell]
    return with_value(sketch.toml, tool.path, edited or None)


def with_group(sketch: Sketch, tool: Tool, cells: list[int]) -> str:
    """The file with one more line or link."""
    return with_value(sketch.toml, tool.path, [*_listed(sketch, tool), sorted(cells)])


def without_group(sketch: Sketch, tool: Tool, cells: list[int]) -> str:
    unwanted = [group for group in sketch.groups(tool) if set(group) == set(cells)]
    kept = [group for group in _listed(sketch, tool) if group not in unwanted]
    return with_value(sketch.toml, tool.path, kept or None)


def with_next_piece(sketch: Sketch, cell: int) -> str:
    """The file with the next kind of piece on a cell of its `start`, or after the last, none."""
    if sketch.start is None:
        raise RulesError(f"`start`: expected {len(sketch.cells)} cells. Clear it to draw another.")
    board, symbols = list(sketch.start), [piece.symbol for piece in sketch.pieces]
    board[cell - 1] = dict(pairwise(symbols)).get(board[cell - 1], EMPTY)
    width = sketch.topology.row_length
    rows = "/".join("".join(board[at : at + width]) for at in range(0, len(board), width))
    return with_value(sketch.toml, Tool.START.path, None if set(board) == {EMPTY} else rows)


def _listed(sketch: Sketch, tool: Tool) -> list[Any]:
    items = sketch.values.get(tool.path, [])
    if not isinstance(items, list):
        raise RulesError(f"`{'.'.join(tool.path)}`: expected a list. Clear it to draw another.")
    return items
