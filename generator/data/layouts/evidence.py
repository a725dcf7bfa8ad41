"""Whether the lines of a table that spell boards were meant as boards.

A rule of dashes, a row of numbers, an indented letter or one padded row of a grid may spell a
board by chance. Marks in a board that is written out in full leave no doubt.
"""

import re

from browser_engine import Game
from browser_engine.model import EMPTY
from browser_engine.text import takes_labels
from generator.data.layouts.boards import cells_of, is_written_in_full
from generator.data.layouts.table import Table

_MOST_TITLES = 3
"""How many may stand above a table that has nothing else to show that it is one."""
_DASHES = re.compile(r"[\s_*|-]*")
_PADDED_ROW = re.compile(r"\s*[|│]?( . [|│])+ .? ?[|│]?\s*")
_INDENTED = re.compile(r"""\s\s+(["']|.*[-.]).*""")
"""Spaces before a quote, or before another way to write an empty cell, are not cells."""


def holds_boards(table: Table, game: Game) -> bool:
    if any(_leaves_no_doubt(board, game) for board in table.boards):
        return True
    others = len(table.lines) - len(table.fitting) - min(len(table.titles), _MOST_TITLES)
    boards = [
        board
        for board in table.boards
        if is_written_in_full(board, game) or not _INDENTED.fullmatch(board)
    ]
    marked = [board for board in boards if not _DASHES.fullmatch(board)]
    if not marked:
        return bool(boards) and others <= 0
    if len(table.lines) > 1 and all(map(_PADDED_ROW.fullmatch, marked)):
        return False
    return len(boards) >= others and not are_flags(table, game)


def _leaves_no_doubt(board: str, game: Game) -> bool:
    if takes_labels(game) and "/" in board:
        return True
    has_letters = re.search(r"[^\W\d_]|[^\0-\x7f]", board)
    has_marks = has_letters and (cells_of(board, game) or "").strip(EMPTY)
    return bool(has_marks) and is_written_in_full(board, game)


def are_flags(table: Table, game: Game) -> bool:
    """Whether these are columns of 0 and 1: one side has many marks, and the other never any."""
    marks = [(cells_of(board, game) or "").replace(EMPTY, "") for board in table.boards]
    is_one_sided = game.owns_marks and len(set("".join(marks))) == 1
    return is_one_sided and sum(len(each) > 1 for each in marks) * 2 > len(marks) > 1


def could_be_rows_of_grids(table: Table, game: Game) -> bool:
    """Whether the lines that spell boards do so with spaces, and keep to a grid's columns."""
    rows = [line for line in table.fitting if not _DASHES.fullmatch(line)]
    if not rows or any(is_written_in_full(row, game) for row in rows):
        return False
    columns = {cell.start() for row in rows for cell in re.finditer(r'[^\s|│,;"]', row)}
    return len(columns) <= game.topology.row_length
