"""Chooses a file's layout and streams its rows, or refuses the file once, with the cause."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from browser_engine import BoardError, Game, game_ids, load_game
from browser_engine.english import quoted
from browser_engine.text import is_in_full, read_board, split_flags
from generator.data.layouts.arff import read_arff
from generator.data.layouts.boards import are_one_sided, spells_field
from generator.data.layouts.grids import is_a_row, read_grids
from generator.data.layouts.json_files import read_json
from generator.data.layouts.lines import SAMPLE_LINES, Source
from generator.data.layouts.reports import read_reports
from generator.data.layouts.row import Row, Say
from generator.data.layouts.table import Table
from generator.data.layouts.training import read_training
from generator.errors import FileError


def read_rows(file: TextIO, game: Game, say: Say) -> Iterator[Row]:
    """`say` is told of the lines that are passed over as titles or headers."""
    source = Source(file)
    if not source.filled and not source.has_more:
        return iter(())
    # The first lines of these say what they are.
    for read in (read_arff, read_json, read_reports, read_training) if source.filled else ():
        if rows := read(source, game):
            sample = list(islice(rows, SAMPLE_LINES))
            if sample and all(row.fault or not spells_field(row.text, game) for row in sample):
                raise _refusal(source, game, _first_fault(sample, game))
            return chain(sample, rows)
    # Any other file is grids or a table, whichever accounts for more of its lines.
    table = Table(source.filled, game)
    in_full = sum(is_in_full(board, game.topology) for board in table.boards)
    if rows := read_grids(source, game, say, lines_to_beat=in_full):
        return rows
    if table.holds_boards:
        return table.rows(source, say)
    raise _refusal(source, game, _why_no_table(source, table, game))


def no_boards(file: Path) -> FileError:
    """The refusal of a file that has no rows at all."""
    return FileError(f"{'The input' if str(file) == '-' else file} holds no boards.")


def _refusal(source: Source, game: Game, cause: str) -> FileError:
    where = f"the first {SAMPLE_LINES} lines of this file" if source.has_more else "this file"
    other = _game_of_another_size(source, game)
    advice = f"It has {other.topology.name} boards: try --game {other.id}." if other else ""
    fault = f"There are no {game.topology.name} boards in {where}."
    return FileError(" ".join(filter(None, [fault, cause, advice])))


def _why_no_table(source: Source, table: Table, game: Game) -> str:
    if "".join(map(table.place.board_in, table.lines)).strip().lower() == "board":
        return "The column headed `board` has no values."
    if are_one_sided(table.boards, game):
        return "Its rows would give one side all the marks."
    if not table.boards and (headers := list(filter(table.place.fits, table.titles))):
        return f"{quoted(headers[0])} is taken as a header."
    if sum(is_a_row(line, game) for line in table.lines) >= max(2, len(table.lines) / 2):
        advice = " If each is a board, write a dot for each empty cell." if table.boards else ""
        return f"Its lines look like the rows of grids, but do not make whole ones.{advice}"
    fault = _first_fault(table.rows(source.sample, say=lambda _: None), game)
    return fault or "They may be in lines, columns, drawn grids, JSON or ARFF."


def _first_fault(rows: Iterable[Row], game: Game) -> str:
    for row in rows:
        try:
            if row.fault:
                raise row.fault
            read_board(split_flags(row.text)[0], game)
        except BoardError as error:
            return f"{row.place.capitalize()} is {quoted(row.text)}. {error}"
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
