"""Works out from a table's first lines which of its columns may hold the board."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product, takewhile

from browser_engine import Game
from browser_engine.model import EMPTY
from generator.data.layouts.boards import are_numbers, cells_of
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
    return _unnamed(lines, game) or [Place(game)]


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
    """Of the places that have a board in many lines, those that are least in doubt."""
    votes = Counter(place for line in lines for place in _places(line, game))
    best = max(votes, key=lambda place: (votes[place], not place.delimiter), default=None)
    if not best or not best.delimiter:
        return []
    places = [p for p in votes if p.delimiter == best.delimiter and votes[p] > votes[best] / 2]
    titles = list(takewhile(lambda line: not any(p.is_data(line) for p in places), lines))
    rows = lines[len(titles) :]
    headers = [header_of(best, title, rows) for title in titles]
    if best.has_cells and (named := [c for each in headers for c in cell_columns(each, game)]):
        return [best._replace(columns=columns) for columns in named]
    doubts = {}
    for place in places:
        boards = [place.board_in(row) for row in rows if place.fits(row)]
        skips_a_column = place.columns[-1] - place.columns[0] >= len(place.columns)
        # A blank column is no cell if empty cells are written some other way, and only then.
        filled = (cells_of(board, game) or "" for board in boards if all(board.split(",")))
        if not skips_a_column or EMPTY in "".join(filled):
            has_other_data = place.has_cells and _ends_in_other_data(place, headers, rows)
            doubts[place] = (are_numbers(boards), not skips_a_column, has_other_data)
    return [place for place in doubts if doubts[place] == min(doubts.values())]


def _places(line: str, game: Game) -> Iterator[Place]:
    """Every place where one line has a board."""
    size = game.topology.size
    if whole := Place(game).fits(line):
        yield Place(game)
    for delimiter in (each for each in _DELIMITERS if each in line):
        fields = Place(game, delimiter).split(line)
        if len(fields) > 2 * size + _MOST_OTHER_COLUMNS:
            continue
        places = [Place(game, delimiter, (n,)) for n in range(len(fields)) if not whole]
        for columns in (range(len(fields)), [n for n, field in enumerate(fields) if field.strip()]):
            runs = (tuple(columns[n : n + size]) for n in range(len(columns) - size + 1))
            places += [Place(game, delimiter, run, len(fields)) for run in runs]
        if fitting := [place for place in dict.fromkeys(places) if place.fits(line)]:
            yield from fitting
            return


def _ends_in_other_data(place: Place, headers: list[list[str]], lines: Sequence[str]) -> bool:
    """Whether a run of cells begins or ends with a column whose name or values are no cell's."""
    table = ([field.strip().lower() for field in place.split(line)] for line in lines)
    rows = [row for row in table if len(row) == place.width]
    inner = "".join(row[column] for row in rows for column in place.columns[1:-1])
    is_lettered = re.search(r"[^\W\d]", inner) and not re.search("[1-9]", inner)
    has_blank_cells = any("" in row[1:-1] for row in rows)
    for column in (place.columns[0], place.columns[-1]):
        edge = [row[column] for row in rows]
        names = [header[column] for header in headers if len(header) == place.width]
        if (
            any(is_known(name) or re.fullmatch(r"(Unnamed: \d+)?", name) for name in names)
            or {"d", "draw"} & set(edge)
            or (edge.count("") * 2 > len(edge) and not has_blank_cells)
            or (is_lettered and re.search("[1-9]", "".join(edge)))
            or _counts_rows(edge)
        ):
            return True
    return False


def _counts_rows(column: list[str]) -> bool:
    """Whether a column counts upwards, too far for its numbers to stand for marks."""
    if len(column) < 3 or not re.fullmatch("[0-9]{1,9}", column[0]):
        return False
    numbers = range(int(column[0]), int(column[0]) + len(column))
    return numbers[-1] > 2 and column == list(map(str, numbers))
