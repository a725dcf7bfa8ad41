"""Works out from a table's first lines which of its columns may hold the board."""

import re
from collections.abc import Iterator, Sequence
from itertools import product, takewhile
from statistics import multimode

from browser_engine import Game
from generator.data.layouts.boards import are_numbers
from generator.data.layouts.columns import Place
from generator.data.layouts.headers import Columns, cell_columns, is_known, named_boards

_DELIMITERS = ",;\t| "
_LINES_ABOVE_A_HEADER = 10
_MOST_OTHER_COLUMNS = 20


def find_places(lines: Sequence[str], game: Game) -> list[Place]:
    """One place, or several that fit alike. A header that names the board is believed."""
    for n, delimiter in product(range(min(len(lines), _LINES_ABOVE_A_HEADER)), _DELIMITERS):
        if delimiter in lines[n] and (named := _named(Place(game, delimiter), *lines[n:])):
            return named
    return _unnamed(lines, game)


def header_of(table: Place, title: str, rows: Sequence[str]) -> list[str]:
    """A title's names. R, and pandas on the screen, leave out the name of the rows' numbers."""
    names, fields = [name.strip() for name in table.split(title)], list(map(table.split, rows))
    is_short = all(len(row) == len(names) + 1 and row[-1].strip() for row in fields)
    return ["", *names] if is_short and _counts_rows([row[0] for row in fields]) else names


def _named(table: Place, title: str, *rows: str) -> list[Place]:
    header = [name.lower() for name in header_of(table, title, rows)]
    says_board = "board" in header and table.delimiter != " "  # Any title may have spaces.

    def place(columns: Columns) -> Place:
        return table._replace(
            columns=columns, width=len(header) if says_board or columns[1:] else 0
        )

    found = named_boards(header, lambda each: list(map(place(each).board_in, rows)), table.game)
    if says_board and not found and not cell_columns(header, table.game):
        found = [(header.index("board"),)]  # Its rows are at fault, whatever others may spell.
    return list(map(place, found))


def _unnamed(lines: Sequence[str], game: Game) -> list[Place]:
    """A board is a whole line, one column or a run of columns.

    Some rows may be bad, so a place fits if it has over half as many boards as the best one.
    """
    whole = Place(game)
    parted = [line for line in lines if not whole.fits(line)]
    boards = {whole: len(lines) - len(parted)}
    for table in (Place(game, each) for each in _DELIMITERS if each in "".join(parted)):
        width = max(map(len, _fields(table, parted)), default=0)
        columns = (table._replace(columns=(column,)) for column in range(width))
        boards |= {place: sum(map(place.fits, parted)) for place in columns}
        boards |= {place: sum(map(place.fits, lines)) for place in _runs_of_cells(table, lines)}
    if (most := max(boards.values())) == boards.pop(whole):
        return [whole]
    fitting = [place for place, count in boards.items() if count * 2 > most]
    rivals = [place for place in fitting if place.delimiter == fitting[0].delimiter]
    titles = list(takewhile(lambda line: not any(p.is_data(line) for p in rivals), lines))
    doubts = {place: _doubts(place, titles, lines[len(titles) :]) for place in rivals}
    return [place for place in rivals if doubts[place] == min(doubts.values())]


def _fields(table: Place, lines: Sequence[str]) -> list[list[str]]:
    widest = 2 * table.game.topology.size + _MOST_OTHER_COLUMNS
    rows = ([field.strip().lower() for field in table.split(line)] for line in lines)
    return [row for row in rows if 1 < len(row) <= widest]


def _runs_of_cells(table: Place, lines: Sequence[str]) -> Iterator[Place]:
    """A run may pass over blank columns, but only if empty cells are written some other way."""
    size, fields = table.game.topology.size, _fields(table, lines)
    for width in multimode(len(row) for row in fields if len(row) >= size):
        rows = [row for row in fields if len(row) == width]
        filled = [n for n in range(width) if not _is_blank([row[n] for row in rows])]
        # A short header may have left out the name of the rows' numbers, or the last names.
        are_numbered = all(row[0].isdigit() for row in rows)
        headers = rows[:1] if are_numbered else fields[: fields.index(rows[0]) + 1]
        named = [c for row in headers if len(row) <= width for c in cell_columns(row, table.game)]
        unbroken = named or _runs(range(width), size)
        for columns in dict.fromkeys(named or unbroken + _runs(filled, size)):
            place = table._replace(columns=columns, width=width)
            if columns in unbroken or place.writes_out_empty_cells(lines):
                yield place


def _runs(columns: Sequence[int], size: int) -> list[Columns]:
    return [tuple(columns[n : n + size]) for n in range(len(columns) - size + 1)]


def _doubts(place: Place, titles: Sequence[str], lines: Sequence[str]) -> int:
    """How many signs there are that a place spells its boards only by chance."""
    signs = [are_numbers([place.board_in(line) for line in lines if place.fits(line)])]
    if place.has_cells:
        rows = [row for row in _fields(place, lines) if len(row) == place.width]
        first, *inner, last = cells = [[row[n] for row in rows] for n in place.columns]
        written = "".join(map("".join, inner))
        is_lettered = re.search(r"[^\W\d]", written) and not re.search("[1-9]", written)
        no_cell = re.compile("^d(raw)?$|[1-9]" if is_lettered else "^d(raw)?$")
        headers = [h for t in titles if len(h := header_of(place, t, lines)) == place.width]
        names = [header[place.columns[end]] for header in headers for end in (0, -1)]
        signs += [is_known(name) or bool(re.fullmatch(r"(Unnamed: \d+)?", name)) for name in names]
        signs += [_counts_rows(end) or any(map(no_cell.search, end)) for end in (first, last)]
        signs.append(any(map(_is_blank, cells)) and place.writes_out_empty_cells(lines))
    return sum(signs)


def _is_blank(column: list[str]) -> bool:
    return column.count("") * 2 > len(column)


def _counts_rows(column: list[str]) -> bool:
    """Whether a column counts upwards, too far for its numbers to stand for marks."""
    if len(column) < 3 or not re.fullmatch("[0-9]{1,9}", column[0]):
        return False
    numbers = range(int(column[0]), int(column[0]) + len(column))
    return numbers[-1] > 2 and column == list(map(str, numbers))
