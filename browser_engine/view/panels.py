"""Empty boards as SVG: where each cell is, and the rules, links and gaps around it.

A cell is 10 units square, and the stylesheet supplies every colour.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from math import dist

from ..model import Look, Panel, Place

Panels = tuple[Panel, ...]

CELL = 10
PANEL_GAP = 4
_POINT_RADIUS = 4.4


def path(style: str, parts: Iterable[str]) -> str:
    data = "".join(parts)
    return f'<path class="{style}" d="{data}"/>' if data else ""


@lru_cache(maxsize=128)
def origins(panels: Panels) -> list[Place]:
    """The top left corner of each panel."""
    tiers = [list(tier) for _, tier in groupby(panels, key=lambda panel: panel.tier)]
    return [
        (across * (panel.width * CELL + PANEL_GAP), down * (panel.height * CELL + PANEL_GAP))
        for down, tier in enumerate(tiers)
        for across, panel in enumerate(tier)
    ]


@lru_cache(maxsize=128)
def corners(panels: Panels) -> dict[int, Place]:
    """The top left corner of each cell that is there."""
    return {
        cell: (round(left + across * CELL, 1), round(top + down * CELL, 1))
        for panel, (left, top) in zip(panels, origins(panels), strict=True)
        for cell, (across, down) in zip(panel.cells, panel.places, strict=True)
        if cell not in panel.missing
    }


def _extent(panels: Panels) -> tuple[float, float]:
    (left, top), last = origins(panels)[-1], panels[-1]
    return left + last.width * CELL, top + last.height * CELL


@lru_cache(maxsize=128)
def view_box(panels: Panels) -> str:
    width, height = _extent(panels)
    return f"0 0 {width:g} {height:g}"


@lru_cache(maxsize=128)
def picture_span(panels: Panels) -> float:
    """A small picture's width, where that of a 3 by 3 board is 1.

    Cells shrink to fit that square, but no further than a quarter of it, so a long board stays
    legible by taking more room. The stylesheet keeps it within the page.
    """
    width, height = _extent(panels)
    longest = max(width, height)
    return round(width / min(longest, 4 * CELL), 2)


def outline(panel: Panel, origin: Place) -> str:
    width, height = panel.width * CELL, panel.height * CELL
    return f"M{origin[0]:g} {origin[1]:g}h{width:g}v{height:g}h-{width:g}z"


@lru_cache(maxsize=128)
def background(panels: Panels) -> str:
    rules, seams, gaps = [], [], []
    for panel, origin in zip(panels, origins(panels), strict=True):
        if panel.look is Look.POINTS:
            rules += _points_and_links(panel, corners(panels))
            continue
        rules += _rules(panel, *origin)
        gaps += _gaps(panel, *origin)
        if panel.look is Look.WRAPPED_SQUARES:
            seams.append(outline(panel, origin))
        elif len(panels) > 1:
            rules.append(outline(panel, origin))
    return path("gap", gaps) + path("g", rules) + path("seam", seams)


def _rules(panel: Panel, left: float, top: float) -> list[str]:
    width, height = round(panel.width * CELL), round(panel.height * CELL)
    upright = [f"M{left + x:g} {top:g}v{height}" for x in range(CELL, width, CELL)]
    return upright + [f"M{left:g} {top + y:g}h{width}" for y in range(CELL, height, CELL)]


def _gaps(panel: Panel, left: float, top: float) -> list[str]:
    """Hatching, over each missing cell."""
    return [
        f"M{left + across * CELL:g} {top + down * CELL:g}"
        "m0 3.3l3.3-3.3m3.4 0l-6.7 6.7m0 3.3l10-10m0 3.3l-6.7 6.7m3.4 0l3.3-3.3"
        for cell, (across, down) in zip(panel.cells, panel.places, strict=True)
        if cell in panel.missing
    ]


def _points_and_links(panel: Panel, at: Mapping[int, Place]) -> list[str]:
    """A ring for each point, with its links stopping at the ring."""
    middles = {cell: (at[cell][0] + 5, at[cell][1] + 5) for cell in panel.cells if cell in at}
    r = _POINT_RADIUS
    parts = [
        f"M{x - r:g} {y:g}a{r} {r} 0 10{2 * r} 0 {r} {r} 0 10-{2 * r} 0"
        for x, y in middles.values()
    ]
    for one, other in panel.links:
        (x, y), (to_x, to_y) = middles[one], middles[other]
        share = r / dist((x, y), (to_x, to_y))
        dx, dy = (to_x - x) * share, (to_y - y) * share
        parts.append(f"M{x + dx:.1f} {y + dy:.1f}L{to_x - dx:.1f} {to_y - dy:.1f}")
    return parts
