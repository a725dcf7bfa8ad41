"""The shape of a board, whatever it is: cells, where they are drawn, lines, links and symmetries.

Cells are indexed from 0 in reading order. Readers see them numbered from 1. `grid` and `points`
make topologies, and the methods here change them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import product
from typing import NamedTuple

from .nesting import Nesting

Line = tuple[int, ...]
"""Its cells, in rising order."""
Link = tuple[int, int]
"""Two cells that are one step apart, the lower first."""
Symmetry = tuple[int, ...]
"""A rearrangement of a board: entry i is the cell whose piece moves to cell i."""
Place = tuple[float, float]
"""How far across and down the corner of something is drawn, in cells."""


class Look(Enum):
    """How a panel is drawn."""

    SQUARES = auto()
    WRAPPED_SQUARES = auto()
    POINTS = auto()


class Panel(NamedTuple):
    """A flat part of a board that is drawn as one, such as a layer of a cube. Units are cells."""

    cells: range
    places: tuple[Place, ...]
    width: float
    height: float
    look: Look = Look.SQUARES
    tier: int = 0
    """Panels stand side by side, and each tier of them is below the last."""
    links: tuple[Link, ...] = ()
    """Those to draw."""
    missing: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Topology:
    name: str
    """What goes before "board" in a sentence: "3×3"."""
    locations: tuple[str, ...]
    """Where each cell is, for someone who cannot see the board: "row 2, column 4"."""
    panels: tuple[Panel, ...]
    row_length: int
    """How many cells are written on each row of a board string."""
    lines: tuple[Line, ...]
    links: tuple[Link, ...]
    rearrangements: Callable[[], Iterable[Symmetry]] = field(compare=False)
    """The ways to turn, mirror or shift the board, lines aside. The identity is first."""
    shuffles: Callable[[], Iterable[Symmetry]] = field(compare=False, default=tuple)
    """Further ways that a reader would not see as the same board, but a search may use."""
    line_names: Mapping[Line, str] = field(default_factory=dict)
    """Only on a board so small that words such as "the top row" need no key."""
    missing: frozenset[int] = frozenset()
    """Cells that keep their number and their place in a board string, but are always empty."""
    parts: tuple[range, ...] = ()
    """The cells of each separate board, if there are several."""
    is_solid: bool = False
    """Whether the panels are the layers of one block, which can be drawn in perspective."""
    nesting: Nesting | None = None
    """Set if the `parts` are themselves the cells of a grid."""
    part_names: tuple[str, ...] = ()
    """What each board of such a grid is called."""

    @cached_property
    def size(self) -> int:
        return len(self.locations)

    @cached_property
    def cells(self) -> tuple[int, ...]:
        """Those that are there."""
        return tuple(cell for cell in range(self.size) if cell not in self.missing)

    @property
    def is_flat(self) -> bool:
        return len(self.panels) == 1

    @property
    def row_count(self) -> int:
        """How many rows a board string has, in all of its panels."""
        return self.size // self.row_length

    @property
    def panel_size(self) -> int:
        return len(self.panels[0].cells)

    @cached_property
    def places(self) -> list[Place]:
        """Where each cell is drawn within its panel."""
        return [place for panel in self.panels for place in panel.places]

    @cached_property
    def lines_through(self) -> list[list[Line]]:
        """For each cell, the lines that it is in."""
        return [[line for line in self.lines if cell in line] for cell in range(self.size)]

    @cached_property
    def is_numbered(self) -> bool:
        """Whether cells and lines go by numbers, which the board then shows, or all by words."""
        return not self.line_names or any(line not in self.line_names for line in self.lines)

    def cell_name(self, cell: int) -> str:
        """A cell as the guide names it: "the top left", "cell 6"."""
        if not self.is_numbered:
            return self.locations[cell]
        return f"{self.noun} {cell + 1}"

    @property
    def noun(self) -> str:
        """What a numbered cell is called."""
        return "point" if self.panels[0].look is Look.POINTS else "cell"

    def line_name(self, line: Line) -> str:
        """A line as the guide names it: "the left column", "the line 1–6–11"."""
        if not self.is_numbered:
            return self.line_names[line]
        return "the line " + "–".join(str(cell + 1) for cell in line)

    @cached_property
    def lines_of_boards(self) -> dict[Line, str]:
        """All the cells of each line of nested boards, and its name."""
        if not self.nesting:
            return {}
        names = {}
        for line in self.nesting.lines:
            cells, numbers = self.nesting.spanning(line), "–".join(str(n + 1) for n in line)
            names[cells] = (
                f"the line of boards {numbers}" if self.is_numbered else self.line_names[cells]
            )
        return names

    @cached_property
    def symmetries(self) -> list[Symmetry]:
        """The rearrangements that keep the lines and the missing cells, the identity first."""
        return self.keeping_lines(self.rearrangements())

    def keeping_lines(self, candidates: Iterable[Symmetry]) -> list[Symmetry]:
        lines = {frozenset(line) for line in self.lines}
        return [
            symmetry
            for symmetry in dict.fromkeys(candidates)
            if all(symmetry[cell] in self.missing for cell in self.missing)
            and all(frozenset(map(symmetry.__getitem__, line)) in lines for line in lines)
        ]

    def with_lines(self, lines: Iterable[Line]) -> "Topology":
        return replace(self, lines=tuple(dict.fromkeys(lines)))

    def without(self, missing: frozenset[int]) -> "Topology":
        """The board less some cells, and less every line and link that needs one."""

        def unbroken(links: tuple[Link, ...]) -> tuple[Link, ...]:
            return tuple(filter(missing.isdisjoint, links))

        return replace(
            self,
            missing=missing,
            lines=tuple(filter(missing.isdisjoint, self.lines)),
            links=unbroken(self.links),
            panels=tuple(p._replace(missing=missing, links=unbroken(p.links)) for p in self.panels),
        )

    def copies(self, count: int) -> "Topology":
        """Separate boards, numbered on. They may all be turned alike, and put in reverse order."""
        starts = range(0, count * self.size, self.size)

        def rearrangements() -> Iterator[Symmetry]:
            for order, symmetry in product((starts, starts[::-1]), self.rearrangements()):
                yield tuple(start + cell for start in order for cell in symmetry)

        missing = frozenset(start + cell for start in starts for cell in self.missing)
        return Topology(
            name=f"{count}×{self.name}",
            locations=tuple(
                f"{name} of board {n}" for n in range(1, count + 1) for name in self.locations
            ),
            panels=tuple(
                _moved(panel, start, missing) for start in starts for panel in self.panels
            ),
            row_length=self.row_length,
            lines=tuple(_shifted(line, start) for start in starts for line in self.lines),
            links=tuple(
                (one + start, other + start) for start in starts for one, other in self.links
            ),
            rearrangements=rearrangements,
            missing=missing,
            parts=tuple(range(start, start + self.size) for start in starts),
        )

    def nested(self) -> "Topology":
        """A copy of this flat grid in each of its cells. A symmetry turns both levels alike."""
        boards, size, nesting = self.copies(self.size), self.size, Nesting(self.size, self.lines)
        names = [
            f"board {n + 1}" if self.is_numbered else f"{self.locations[n]} board"
            for n in range(size)
        ]
        line_names = {}
        for line, name in self.line_names.items():
            line_names[nesting.spanning(line)] = f"{name} of boards"
            line_names |= {_shifted(line, n * size): f"{name} of {names[n]}" for n in range(size)}

        def rearrangements() -> Iterator[Symmetry]:
            for symmetry in self.rearrangements():
                yield tuple(number * size + cell for number in symmetry for cell in symmetry)

        return replace(
            boards,
            name=f"nested {self.name}",
            locations=tuple(f"{cell} of {board}" for board in names for cell in self.locations),
            panels=tuple(
                p._replace(tier=n // self.row_length) for n, p in enumerate(boards.panels)
            ),
            rearrangements=rearrangements,
            line_names=line_names,
            nesting=nesting,
            part_names=tuple(names),
        )


def _shifted(line: Line, by: int) -> Line:
    return tuple(cell + by for cell in line)


def _moved(panel: Panel, by: int, missing: frozenset[int]) -> Panel:
    return panel._replace(
        cells=range(panel.cells.start + by, panel.cells.stop + by),
        links=tuple((one + by, other + by) for one, other in panel.links),
        tier=0,
        missing=missing,
    )
