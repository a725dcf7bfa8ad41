"""Boards as people write them, and the words for a game's players, cells, moves and values."""

from .board_strings import MAX_CHARACTERS, case_slip, normalised, read_cells
from .labels import cells_by_label, hands, read_labels, takes_labels
from .names import Names, names_of
from .verdicts import short_value, verdict, why_it_ended

__all__ = [
    "MAX_CHARACTERS",
    "Names",
    "case_slip",
    "cells_by_label",
    "hands",
    "names_of",
    "normalised",
    "read_cells",
    "read_labels",
    "short_value",
    "takes_labels",
    "verdict",
    "why_it_ended",
]
