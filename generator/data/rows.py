"""Chooses a file's layout and streams its rows, or refuses the file once, with the cause."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TextIO

from browser_engine import Game, game_ids, load_game
from browser_engine.english import quoted
from generator.data.layouts.arff import is_arff, read_arff
from generator.data.layouts.boards import why_no_board
from generator.data.layouts.evidence import are_flags, could_be_rows_of_grids, holds_boards
from generator.data.layouts.grids import could_be_a_row, find_style, read_grids
from generator.data.layouts.json_files import is_json, is_json_lines, read_json, read_json_lines
from generator.data.layouts.lines import MAX_LINE, SAMPLE_LINES, Source
from generator.data.layouts.row import Row
from generator.data.layouts.table import Table
from generator.data.layouts.titles import is_title
from generator.errors import FileError

_MOST_RULES_IN_A_GRID = 2 / 3
"""The share of a drawn grid's lines that may be rules, which can pass for empty boards."""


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
    lines_to_beat = 0 if could_be_rows_of_grids(table, game) else len(table.fitting)
    may_be_grids = lines_to_beat <= len(table.lines) * _MOST_RULES_IN_A_GRID
    if may_be_grids and (style := find_style(source, game, lines_to_beat)):
        return read_grids(source, style, game, say)
    if not holds_boards(table, game):
        raise _no_layout(source, table, game)
    return table.rows(source, say)


def no_boards(file: Path) -> FileError:
    """The refusal of a file that has no rows at all."""
    return FileError(f"{'The input' if str(file) == '-' else file} holds no boards.")


def _no_layout(source: Source, table: Table, game: Game) -> FileError:
    where = f"the first {SAMPLE_LINES} lines of this file" if source.has_more else "this file"
    sentences = [
        f"There are no {game.topology.name} boards in {where}, as lines, columns, drawn grids, "
        "JSON or ARFF.",
        _cause(source, table, game),
    ]
    if other := _game_of_another_size(source, game):
        sentences.append(f"It has {other.topology.name} boards: try --game {other.id}.")
    return FileError(" ".join(filter(None, sentences)))


def _cause(source: Source, table: Table, game: Game) -> str:
    if any(len(line) > MAX_LINE for line in source.filled):
        return f"A line may be at most {MAX_LINE:,} characters long."
    if table.has_blank_board_column:
        return "The column headed `board` has no values."
    if are_flags(table, game):
        return "Its rows would give one side all the marks."
    if table.fitting and not table.boards:
        return f"{quoted(table.fitting[0])} is taken as a header."
    if sum(could_be_a_row(line, game) for line in table.lines) * 2 > len(table.lines) > 1:
        return "Its lines look like the rows of grids, but do not make whole ones."
    for number, line in source.sample:
        if line in table.lines and line not in table.fitting and not is_title(line, game):
            return f"Line {number} is {quoted(line)}. {why_no_board(table.board_in(line), game)}"
    return ""


def _game_of_another_size(source: Source, game: Game) -> Game | None:
    sizes = {game.topology.size}
    for other in map(load_game, game_ids()):
        if other.topology.size not in sizes:
            sizes.add(other.topology.size)
            table = Table(source.filled[:10], other)
            if len(table.boards) * 2 >= len(table.lines) and holds_boards(table, other):
                return other
    return None
