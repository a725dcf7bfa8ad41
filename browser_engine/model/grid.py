"""The shape of a board: its cells, their names, its straight lines and its symmetries.

Cells are indexed from 0 in reading order, layer by layer. Readers see them numbered from 1.
"""

from collections.abc import Iterator
from itertools import permutations, product
from typing import NamedTuple

Line = tuple[int, ...]
Symmetry = tuple[int, ...]
"""A rearrangement of a board: entry i is the cell whose piece moves to cell i."""

_CELL_NAMES_3X3 = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)
_LINE_NAMES_3X3: dict[Line, str] = {
    (0, 1, 2): "the top row",
    (3, 4, 5): "the middle row",
    (6, 7, 8): "the bottom row",
    (0, 3, 6): "the left column",
    (1, 4, 7): "the middle column",
    (2, 5, 8): "the right column",
    (0, 4, 8): "the falling diagonal",
    (2, 4, 6): "the rising diagonal",
}


class Grid(NamedTuple):
    """A box of cells. A flat board has one layer."""

    layers: int
    rows: int
    columns: int

    @property
    def size(self) -> int:
        return self.layers * self.rows * self.columns

    @property
    def layer_size(self) -> int:
        return self.rows * self.columns

    def place(self, cell: int) -> tuple[int, int, int]:
        """The layer, row and column of a cell."""
        layer, rest = divmod(cell, self.layer_size)
        return (layer, *divmod(rest, self.columns))

    def cell(self, layer: int, row: int, column: int) -> int:
        return (layer * self.rows + row) * self.columns + column

    def straight_lines(self, length: int) -> list[Line]:
        """Every run of `length` cells along a row, a column, a pillar or a diagonal."""
        directions = [step for step in product((0, 1, -1), repeat=3) if step > (0, 0, 0)]
        runs = (run for step in directions for run in self._runs(step, length))
        return list(dict.fromkeys(runs))

    def _runs(self, step: tuple[int, ...], length: int) -> Iterator[Line]:
        stride, reach = self.cell(*step), [by * (length - 1) for by in step]
        starts = (range(max(0, -r), side - max(0, r)) for r, side in zip(reach, self, strict=True))
        for start in product(*starts):
            yield tuple(self.cell(*start) + n * stride for n in range(length))

    def symmetries(self) -> Iterator[Symmetry]:
        """The rotations and reflections that map the box to itself, the identity first."""
        places = [self.place(cell) for cell in range(self.size)]
        for axes in permutations(range(3)):
            if tuple(self[axis] for axis in axes) != self:
                continue
            for flips in product((False, True), repeat=3):
                yield tuple(
                    self.cell(
                        *(
                            self[axis] - 1 - place[axis] if flip else place[axis]
                            for axis, flip in zip(axes, flips, strict=True)
                        )
                    )
                    for place in places
                )

    def cell_name(self, cell: int) -> str:
        """A cell as a reader would say it: "the top left", "row 2, column 4"."""
        if self == (1, 3, 3):
            return f"the {_CELL_NAMES_3X3[cell]}"
        layer, row, column = self.place(cell)
        name = f"row {row + 1}, column {column + 1}"
        return f"layer {layer + 1}, {name}" if self.layers > 1 else name

    def line_name(self, line: Line) -> str:
        """A line as a reader would say it: "the left column", "the line 1–6–11"."""
        if self == (1, 3, 3) and line in _LINE_NAMES_3X3:
            return _LINE_NAMES_3X3[line]
        _, rows, columns = (set(axis) for axis in zip(*map(self.place, line), strict=True))
        if self.layers == 1 and len(rows) == 1 and len(line) == self.columns:
            return f"row {min(rows) + 1}"
        if self.layers == 1 and len(columns) == 1 and len(line) == self.rows:
            return f"column {min(columns) + 1}"
        return "the line " + "–".join(str(cell + 1) for cell in line)

    def __str__(self) -> str:
        return "×".join(map(str, self if self.layers > 1 else self[1:]))
