"""Works out from a table's first lines which of its columns may hold the board."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product, takewhile

from browser_engine import Game
from browser_engine.model import EMPTY
from generator.data.layouts.boards import cells_of, spells_board
from generator.data.layouts.columns import BoardColumns, counts_rows, header_of, split
from generator.data.layouts.headers import (
    Columns,
    are_numbers,
    cell_columns,
    is_known,
    named_boards,
)

_DELIMITERS = ",;\t| "
_LINES_ABOVE_A_HEADER = 10
_MOST_OTHER_COLUMNS = 20


def find_columns(lines: Sequence[str], game: Game) -> list[BoardColumns]:
    """One place, or several that fit alike. A header that names the board is believed."""
    for n, delimiter in product(range(min(len(lines), _LINES_ABOVE_A_HEADER)), _DELIMITERS):
        if delimiter in lines[n] and (named := _named(lines[n], lines[n + 1 :], delimiter, game)):
            return named
    return _unnamed(lines, game) or [BoardColumns()]


def _named(title: str, rows: Sequence[str], delimiter: str, game: Game) -> list[BoardColumns]:
    header = header_of(title, rows, delimiter)
    keys = [name.strip().lower() for name in header]
    # Titles have spaces too, so those alone do not show how many columns there are.
    board = keys.index("board") if "board" in keys and delimiter != " " else None

    def place(columns: Columns) -> BoardColumns:
        if len(columns) > 1:
            return BoardColumns(delimiter, columns, width=len(header))
        return BoardColumns(delimiter, columns, named=0 if board is None else len(header))

    found = named_boards(header, lambda columns: place(columns).boards_in(rows), game)
    if not found and board is not None and not cell_columns(header, game):
        found = [(board,)]  # Its rows are at fault, whatever another column may spell.
    return list(map(place, found))


def _unnamed(lines: Sequence[str], game: Game) -> list[BoardColumns]:
    """The places that have a board in many lines, less those that plainly take in other data."""
    votes = Counter(place for line in lines for place in _places(line, game))
    best = max(votes, key=lambda place: (votes[place], not place.delimiter), default=None)
    if not best or not best.delimiter:
        return []
    places = [p for p in votes if p.delimiter == best.delimiter and votes[p] > votes[best] / 2]
    titles = list(takewhile(lambda line: not any(p.is_data(line, game) for p in places), lines))
    rows = lines[len(titles) :]
    places = [p for p in places if not are_numbers(p.boards_in(rows, game))] or places
    headers = [header_of(title, rows, best.delimiter) for title in titles]
    if all(place.width for place in places):
        for header in headers:
            if named := cell_columns(header, game):
                return [places[0]._replace(columns=columns) for columns in named]
    skipping = [p for p in places if p.columns[-1] - p.columns[0] >= len(p.columns)]
    places = [p for p in skipping if _writes_empty_cells(p, rows, game)] or [
        p for p in places if p not in skipping
    ]
    return [p for p in places if not _takes_in_other_data(p, headers, rows)] or places


def _places(line: str, game: Game) -> Iterator[BoardColumns]:
    """Every place where one line has a board."""
    size = game.topology.size
    if whole := spells_board(line, game):
        yield BoardColumns()
    for delimiter in (each for each in _DELIMITERS if each in line):
        fields = split(line, delimiter)
        if len(fields) > 2 * size + _MOST_OTHER_COLUMNS:
            continue
        places = [BoardColumns(delimiter, (n,)) for n in range(len(fields)) if not whole]
        for columns in (range(len(fields)), [n for n, field in enumerate(fields) if field.strip()]):
            runs = (tuple(columns[n : n + size]) for n in range(len(columns) - size + 1))
            places += [BoardColumns(delimiter, run, len(fields)) for run in runs]
        if fitting := [place for place in dict.fromkeys(places) if place.fits(line, game)]:
            yield from fitting
            return


def _writes_empty_cells(place: BoardColumns, rows: Sequence[str], game: Game) -> bool:
    """Only then may a blank column among the cells be passed over."""
    filled = (board for board in place.boards_in(rows, game) if all(board.split(",")))
    return any(EMPTY in (cells_of(board, game) or "") for board in filled)


def _takes_in_other_data(
    place: BoardColumns, headers: list[list[str]], lines: Sequence[str]
) -> bool:
    """Whether a run of cells ends in a column whose name or values are unlike a cell's."""
    if not place.width:
        return False
    table = ([field.strip().lower() for field in place.split(line)] for line in lines)
    rows = [row for row in table if len(row) == place.width]
    inner = "".join(row[column] for row in rows for column in place.columns[1:-1])
    is_lettered = re.search(r"[^\W\d]", inner) and not re.search("[1-9]", inner)
    has_blank_cells = any("" in row[1:-1] for row in rows)
    for column in (place.columns[0], place.columns[-1]):
        edge = [row[column] for row in rows]
        names = [header[column] for header in headers if len(header) == place.width]
        if (
            any(is_known(name) or re.fullmatch(r"\s*|Unnamed: \d+", name) for name in names)
            or {"d", "draw"} & set(edge)
            or (edge.count("") * 2 > len(edge) and not has_blank_cells)
            or (is_lettered and re.search("[1-9]", "".join(edge)))
            or counts_rows(edge)
        ):
            return True
    return False
