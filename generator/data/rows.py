"""Chooses a file's layout and streams its rows, or refuses the file once, with the cause."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TextIO

from browser_engine import Game, game_ids, load_game
from browser_engine.english import quoted
from browser_engine.model import EMPTY
from browser_engine.text import takes_labels
from generator.data.layouts.arff import is_arff, read_arff
from generator.data.layouts.boards import cells_of, why_no_board
from generator.data.layouts.grids import find_style, read_grids
from generator.data.layouts.json_files import is_json, is_json_lines, read_json, read_json_lines
from generator.data.layouts.lines import MAX_LINE, SAMPLE_LINES, Source
from generator.data.layouts.row import Row
from generator.data.layouts.table import Table
from generator.errors import FileError

_MOST_RULES_IN_A_GRID = 2 / 3
"""The share of a drawn grid's lines that may be rules, which can pass for empty boards."""
_MOST_TITLES = 3
"""How many may stand above a table that has nothing else to show that it is one."""


def read_rows(file: TextIO, game: Game, say: Callable[[str], None]) -> Iterator[Row]:
    """`say` is told of the lines that are passed over as titles or headers."""
    source = Source(file)
    if not source.filled and not source.has_more:
        return iter(())
    if is_arff(source):
        return read_arff(source, game, say)
    if is_json_lines(source):
        return read_json_lines(source, game)
    if is_json(source, game):
        return read_json(source, game)
    table = Table(source.filled, game)
    may_be_grids = len(table.fitting) <= len(table.lines) * _MOST_RULES_IN_A_GRID
    if may_be_grids and (style := find_style(source, game, len(table.fitting))):
        return read_grids(source, style, game, say)
    if not _holds_boards(table, game):
        raise _no_layout(source, table, game)
    return table.rows(source, say)


def no_boards(file: Path) -> FileError:
    """The refusal of a file that has no rows at all."""
    return FileError(f"{'The input' if str(file) == '-' else file} holds no boards.")


def _holds_boards(table: Table, game: Game) -> bool:
    """Whether a table's boards were meant as boards.

    A rule of dashes, a row of numbers or an indented letter may spell one by chance, and counts
    only in company. Marks in a board that is written out in full leave no doubt.
    """
    size = game.topology.size
    boards = {text: cells_of(text, game) or "" for text in table.boards}
    for text, cells in boards.items():
        has_marks = cells.strip(EMPTY) and re.search(r"[^\W\d_]|[^\0-\x7f]", text)
        if (has_marks and len("".join(text.split())) >= size) or (
            takes_labels(game) and "/" in text
        ):
            return True
    others = len(table.lines) - len(table.fitting) - min(len(table.titles), _MOST_TITLES)
    if all(re.fullmatch(r"[\s_*-]*", text) for text in boards):
        return bool(boards) and others <= 0
    return len(table.boards) >= others and not _are_flags(list(boards.values()), game)


def _are_flags(boards: list[str], game: Game) -> bool:
    """Whether these are columns of 0 and 1: one side has many marks, and the other never any."""
    marks = [board.replace(EMPTY, "") for board in boards]
    is_one_sided = game.owns_marks and len(set("".join(marks))) == 1
    return is_one_sided and sum(len(each) > 1 for each in marks) * 2 > len(marks) > 1


def _no_layout(source: Source, table: Table, game: Game) -> FileError:
    where = f"the first {SAMPLE_LINES} lines of this file" if source.has_more else "this file"
    message = (
        f"There are no {game.topology.name} boards in {where}, as lines, columns, drawn grids, "
        "JSON or ARFF."
    )
    line, board = table.first_refusal
    if number := next((each.number for each in source.sample if each.text == line), None):
        message += f" Line {number} is {quoted(line)}. {why_no_board(board, game)}"
    elif any(len(line) > MAX_LINE for line in source.filled):
        message += f" A line may be at most {MAX_LINE:,} characters long."
    elif table.boards:
        message += " Its rows spell boards with only one side's marks."
    if other := _game_of_another_size(source, game):
        message = f"{message.rstrip()} It has {other.topology.name} boards: try --game {other.id}."
    return FileError(message.rstrip())


def _game_of_another_size(source: Source, game: Game) -> Game | None:
    sizes = {game.topology.size}
    for other in map(load_game, game_ids()):
        if other.topology.size not in sizes:
            sizes.add(other.topology.size)
            table = Table(source.filled[:10], other)
            if len(table.boards) * 2 >= len(table.lines) and _holds_boards(table, other):
                return other
    return None
