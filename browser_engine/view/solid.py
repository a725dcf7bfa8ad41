"""A block of layers, seen from above and in front."""

from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from ..model import Line, Panel, Piece
from .drawing import shapes
from .panels import CELL, PANEL_GAP, Panels, path

_SLANT, _TILT = 0.5, 0.5
"""How far a unit of depth moves a point across and down."""


def perspective(panels: Panels, board: Sequence[Piece], lit: Line = (), line: Line = ()) -> Markup:
    """The panels seen from above and in front, stacked so that every line is straight."""
    width, depth = panels[0].width * CELL, panels[0].height * CELL
    frame = path("g", [f"M0 0h{width:g}v{depth:g}H0z"])
    parts = []
    for number, panel in enumerate(panels):
        matrix = f"1 0 {-_SLANT} {_TILT} {_SLANT * depth:g} {number * _pitch(panel):g}"
        parts.append(f'<g transform="matrix({matrix})">{shapes((panel,), board, lit)}{frame}</g>')
    if line:
        centres = centres_in_perspective(panels)
        parts.append(path("won", ["M" + "L".join(centres[cell] for cell in line)]))
    box = f"0 0 {width + _SLANT * depth:g} {len(panels) * _pitch(panels[0]) - PANEL_GAP:g}"
    return Markup(f'<svg class="solid" viewBox="{box}" aria-hidden="true">{"".join(parts)}</svg>')


def _pitch(panel: Panel) -> float:
    """How far below a panel the next one is."""
    return _TILT * panel.height * CELL + PANEL_GAP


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
