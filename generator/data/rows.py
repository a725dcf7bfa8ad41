"""Chooses a file's layout and streams its rows, or refuses the file once, with the cause."""

from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from browser_engine import Game, game_ids, load_game
from browser_engine.english import quoted
from browser_engine.text import is_in_full
from generator.data.layouts.arff import read_arff
from generator.data.layouts.boards import are_one_sided, are_rows, why_no_board
from generator.data.layouts.grids import is_a_row, read_grids
from generator.data.layouts.json_files import read_json
from generator.data.layouts.lines import MAX_LINE, SAMPLE_LINES, Source
from generator.data.layouts.reports import read_reports
from generator.data.layouts.row import Row, Say
from generator.data.layouts.table import Table
from generator.errors import FileError


def read_rows(file: TextIO, game: Game, say: Say) -> Iterator[Row]:
    """`say` is told of the lines that are passed over as titles or headers."""
    source = Source(file)
    if not source.filled and not source.has_more:
        return iter(())
    # The first lines of these say what they are.
    for read in (read_arff, read_json, read_reports) if source.filled else ():
        if rows := read(source, game):
            return rows
    # Any other file is grids or a table, whichever accounts for more of its lines.
    table = Table(source.filled, game)
    in_full = sum(is_in_full(board, game.topology) for board in table.boards)
    if rows := read_grids(source, game, say, lines_to_beat=in_full):
        return rows
    if table.holds_boards:
        return table.rows(source, say)
    raise _no_layout(source, table, game)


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
    place = table.place
    if any(len(line) > MAX_LINE for line in source.filled):
        return f"A line may be at most {MAX_LINE:,} characters long."
    if "".join(map(place.board_in, table.lines)).strip().lower() == "board":
        return "The column headed `board` has no values."
    if are_rows(table.boards, table.lines, game):
        return "Its lines look like rows of grids. If each is a board, put dots in its empty cells."
    if are_one_sided(table.boards, game):
        return "Its rows would give one side all the marks."
    if not table.boards and (headers := list(filter(place.fits, table.titles))):
        return f"{quoted(headers[0])} is taken as a header."
    if sum(is_a_row(line, game) for line in table.lines) * 2 > len(table.lines) > 1:
        return "Its lines look like the rows of grids, but do not make whole ones."
    for number, line in source.sample:
        reason = why_no_board(place.board_in(line) or line, game)
        if reason and line in table.lines and line not in table.titles:
            return f"Line {number} is {quoted(line)}. {reason}"
    return ""


def _game_of_another_size(source: Source, game: Game) -> Game | None:
    sizes = {game.topology.size}
    for other in map(load_game, game_ids()):
        if other.topology.size not in sizes:
            sizes.add(other.topology.size)
            table = Table(source.filled[:10], other)
            if len(table.boards) * 2 >= len(table.lines) and table.holds_boards:
                return other
    return None
