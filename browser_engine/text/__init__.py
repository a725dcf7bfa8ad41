"""Boards as people write them, and the words for a game's players, cells, moves and values."""

from .board_strings import read_board, read_cells
from .characters import normalised
from .drawing import drawn_board
from .excerpts import after_name
from .flags import split_flags, with_flags
from .frames import is_in_full
from .labels import cells_by_label, hands, takes_labels
from .names import Names, names_of
from .notations import MARK_NUMBERS, Notation, case_slip
from .partial import readable_cells
from .recognising import board_pattern, labels_pattern, plain_board_pattern, plain_symbols_pattern
from .verdicts import (
    ABOUT_ESTIMATES,
    counting_note,
    short_value,
    signed_estimate,
    verdict,
    why_it_ended,
)

__all__ = [
    "ABOUT_ESTIMATES",
    "MARK_NUMBERS",
    "Names",
    "Notation",
    "after_name",
    "board_pattern",
    "case_slip",
    "cells_by_label",
    "counting_note",
    "drawn_board",
    "hands",
    "is_in_full",
    "labels_pattern",
    "names_of",
    "normalised",
    "plain_board_pattern",
    "plain_symbols_pattern",
    "read_board",
    "read_cells",
    "readable_cells",
    "short_value",
    "signed_estimate",
    "split_flags",
    "takes_labels",
    "verdict",
    "why_it_ended",
    "with_flags",
]
