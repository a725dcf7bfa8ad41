"""The guide's own drawing of a board in plain text: how it is written, and how it is read back."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, product

from ..model import EMPTY, Topology
from .cells import Cells, cuts


def drawn_board(board: Sequence[str], topology: Topology) -> str:
    """The rows of a board, with its panels side by side and a gap for each missing cell."""
    size = max(map(len, board))
    cells = [("" if n in topology.missing else text).rjust(size) for n, text in enumerate(board)]

    def drawn(line: Sequence[range]) -> str:
        return "  " + "    ".join(" ".join(cells[n] for n in row) for row in line)

    return "\n\n".join("\n".join(map(drawn, tier)) for tier in _tiers(topology))


def as_drawn(text: str, topology: Topology) -> Iterator[Cells]:
    """Panels side by side, or a board with gaps for its missing cells.

    Three lines of nine cells could also be a cube with a layer on each line. Where that is so, it
    takes a wide gap to suggest that the panels stand side by side.
    """
    if topology.missing and " " in text and len(next(cuts(text)).cells) != topology.size:
        yield from side_by_side(text, topology)
    elif not topology.is_flat:
        across = len(_tiers(topology)[0][0])
        lines = filter(None, map(str.strip, text.split("\n")))
        is_parted = all(len(re.split(" {3,}", line)) == across for line in lines)
        if is_parted or across * topology.row_length % topology.panel_size:
            yield from side_by_side(text, topology)


def side_by_side(text: str, topology: Topology) -> Iterator[Cells]:
    """The cells, if each line has as many as that line of the drawing, however they are spaced."""
    if re.search(r"/|\].*\[", text):  # These part the rows of one panel.
        return
    lines = [[n for row in line for n in row] for tier in _tiers(topology) for line in tier]
    line_of = {n: number for number, line in enumerate(lines) for n in line}
    without_gaps = [n for n in line_of if n not in topology.missing]
    for order, cut in product([list(line_of), without_gaps], cuts(text)):
        breaks = [line_of[one] != line_of[other] for one, other in pairwise(order)]
        if cut.cells and ["\n" in gap for gap in cut.gaps[1:-1]] == breaks:
            found = dict(zip(order, cut.cells, strict=True))
            yield tuple(found.get(n, EMPTY) for n in range(topology.size))


def _tiers(topology: Topology) -> list[list[tuple[range, ...]]]:
    """For each tier its lines, and on each line a row of cells from each panel."""
    width = topology.row_length
    return [
        [
            tuple(range(start, start + width) for start in starts)
            for starts in zip(*(panel.cells[::width] for panel in tier), strict=True)
        ]
        for _, tier in groupby(topology.panels, key=lambda panel: panel.tier)
    ]
