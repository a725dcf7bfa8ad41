"""How a game is laid out in a frame on another site."""

from math import ceil, sqrt

from ..game import Game
from ..model import Topology
from ..text import names_of

_USUAL_WIDTH, _USUAL_HEIGHT = 340, 480
_LEAST_CELL, _ROOM_FOR_WORDS, _MARGIN = 44, 200, 40
_ROOM_FOR_A_HAND, _ROOM_FOR_A_HIDDEN_BOARD = 90, 160
_WIDEST = 560
"""All are in pixels."""


def panels_across_and_down(topology: Topology) -> tuple[int, int]:
    """A frame has no room for layers in one row or column, so they go in a square."""
    panels = topology.panels
    across = ceil(sqrt(len(panels))) if topology.is_solid else sum(not p.tier for p in panels)
    return across, ceil(len(panels) / across)


def frame_size(game: Game) -> tuple[int, int]:
    """The width and height that give cells large enough to tap."""
    (across, down), panel = panels_across_and_down(game.topology), game.topology.panels[0]
    columns, rows = across * panel.width, down * panel.height
    width = min(max(_USUAL_WIDTH, round(columns * _LEAST_CELL) + _MARGIN), _WIDEST)
    cell = min(_LEAST_CELL, (width - _MARGIN) / columns)
    height = max(_USUAL_HEIGHT, round(rows * cell) + _ROOM_FOR_WORDS + (down - 1) * _MARGIN)
    if names_of(game).by_label:
        return width, height + _ROOM_FOR_A_HIDDEN_BOARD
    return width, height + (_ROOM_FOR_A_HAND if game.pieces.has_hands else 0)
