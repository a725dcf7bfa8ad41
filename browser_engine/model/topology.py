"""The shape of a board, whatever it is: cells, where they are drawn, lines, links and symmetries.

Cells are indexed from 0 in reading order. Readers see them numbered from 1.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations, product
from typing import NamedTuple

Line = tuple[int, ...]
Link = tuple[int, int]
"""Two cells that are one step apart, the lower first."""
Symmetry = tuple[int, ...]
"""A rearrangement of a board: entry i is the cell whose piece moves to cell i."""
Coordinates = tuple[int, ...]


class Panel(NamedTuple):
    """A flat part of a board that is drawn as one, such as a layer of a cube. Units are cells."""

    cells: range
    places: tuple[tuple[int, int], ...]
    """How far across and down each of the cells is."""
    width: int
    height: int


@dataclass(frozen=True)
class Topology:
    name: str
    """What goes before "board" in a sentence: "3×3"."""
    coordinates: tuple[Coordinates, ...]
    """Where each cell lies along each of the board's axes, from 0."""
    cell_names: tuple[str, ...]
    panels: tuple[Panel, ...]
    lines: tuple[Line, ...]
    line_names: tuple[str, ...]
    links: tuple[Link, ...]

    @cached_property
    def size(self) -> int:
        return len(self.coordinates)

    @property
    def is_flat(self) -> bool:
        return len(self.panels) == 1

    @property
    def row_length(self) -> int:
        """How many cells are written on each row of a board string."""
        return self.panels[0].width

    @property
    def panel_size(self) -> int:
        return len(self.panels[0].cells)

    def offsets(self, one: int, other: int) -> list[int]:
        """How far apart two cells are along each axis."""
        pairs = zip(self.coordinates[one], self.coordinates[other], strict=True)
        return [abs(here - there) for here, there in pairs]

    @cached_property
    def symmetries(self) -> list[Symmetry]:
        """The rotations and reflections that keep the lines, the identity first."""
        axes = range(len(self._sides))
        return self._keeping_lines(
            [self._turned(point, order, flips) for point in self.coordinates]
            for order in permutations(axes)
            if [self._sides[axis] for axis in order] == self._sides
            for flips in product((False, True), repeat=len(axes))
        )

    @cached_property
    def shuffles(self) -> list[Symmetry]:
        """The ways to reorder every axis alike that keep the lines, such as Qubic's inside-out."""
        if len(set(self._sides)) > 1:
            return []
        return self._keeping_lines(
            [tuple(order[at] for at in point) for point in self.coordinates]
            for order in permutations(range(self._sides[0]))
        )

    @cached_property
    def _sides(self) -> list[int]:
        return [max(axis) + 1 for axis in zip(*self.coordinates, strict=True)]

    def _turned(
        self, point: Coordinates, order: Sequence[int], flips: Sequence[bool]
    ) -> Coordinates:
        return tuple(
            self._sides[axis] - 1 - point[axis] if flip else point[axis]
            for axis, flip in zip(order, flips, strict=True)
        )

    def _keeping_lines(self, arrangements: Iterable[list[Coordinates]]) -> list[Symmetry]:
        cell_at = {point: cell for cell, point in enumerate(self.coordinates)}
        lines = {frozenset(line) for line in self.lines}
        distinct = dict.fromkeys(tuple(cell_at[point] for point in each) for each in arrangements)
        return [
            symmetry
            for symmetry in distinct
            if all(frozenset(symmetry[cell] for cell in line) in lines for line in lines)
        ]
