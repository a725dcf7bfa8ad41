"""Makes the topology of a box of cells."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from .topology import Line, Panel, Topology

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

    def topology(self, in_a_row: int, extra_lines: Sequence[Line]) -> Topology:
        coordinates = tuple(product(*map(range, self)))
        lines = tuple(dict.fromkeys([*self._straight_lines(in_a_row), *extra_lines]))
        return Topology(
            name=str(self),
            coordinates=coordinates,
            cell_names=tuple(self._cell_name(*point) for point in coordinates),
            panels=tuple(map(self._panel, range(self.layers))),
            lines=lines,
            line_names=tuple(self._line_name(line) for line in lines),
            links=tuple((one, other) for one, other in self._straight_lines(2)),
        )

    def _cell(self, layer: int, row: int, column: int) -> int:
        return (layer * self.rows + row) * self.columns + column

    def _panel(self, layer: int) -> Panel:
        cells = range(self._cell(layer, 0, 0), self._cell(layer + 1, 0, 0))
        places = tuple((column, row) for row in range(self.rows) for column in range(self.columns))
        return Panel(cells, places, self.columns, self.rows)

    def _straight_lines(self, length: int) -> list[Line]:
        """Every run of `length` cells along a row, a column, a pillar or a diagonal."""
        long_enough = [(0, 1, -1) if side >= length else (0,) for side in self]
        directions = [step for step in product(*long_enough) if step > (0, 0, 0)]
        runs = (run for step in directions for run in self._runs(step, length))
        return list(dict.fromkeys(runs))

    def _runs(self, step: tuple[int, ...], length: int) -> Iterator[Line]:
        stride, reach = self._cell(*step), [by * (length - 1) for by in step]
        starts = (range(max(0, -r), side - max(0, r)) for r, side in zip(reach, self, strict=True))
        for start in product(*starts):
            first = self._cell(*start)
            yield tuple([first + n * stride for n in range(length)])

    def _cell_name(self, layer: int, row: int, column: int) -> str:
        """A cell as a reader would say it: "the top left", "row 2, column 4"."""
        if self == (1, 3, 3):
            return f"the {_CELL_NAMES_3X3[self._cell(layer, row, column)]}"
        name = f"row {row + 1}, column {column + 1}"
        return f"layer {layer + 1}, {name}" if self.layers > 1 else name

    def _line_name(self, line: Line) -> str:
        """A line as a reader would say it: "the left column", "the line 1–6–11"."""
        if self == (1, 3, 3) and line in _LINE_NAMES_3X3:
            return _LINE_NAMES_3X3[line]
        rows = {cell // self.columns for cell in line}
        columns = {cell % self.columns for cell in line}
        if self.layers == 1 and len(rows) == 1 and len(line) == self.columns:
            return f"row {min(rows) + 1}"
        if self.layers == 1 and len(columns) == 1 and len(line) == self.rows:
            return f"column {min(columns) + 1}"
        return "the line " + "–".join(str(cell + 1) for cell in line)

    def __str__(self) -> str:
        return "×".join(map(str, self if self.layers > 1 else self[1:]))
