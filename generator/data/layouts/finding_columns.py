"""Works out from a table's first lines which of its columns hold the board.

A header is believed. Failing that, each line votes for every place where it has a board. Places
that fit alike are refused, not guessed at, unless all but one plainly take in other data.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, product, takewhile

from browser_engine import Game
from browser_engine.english import listed
from browser_engine.model import EMPTY
from generator.data.layouts.boards import cells_of, spells_board
from generator.data.layouts.columns import BoardColumns
from generator.data.layouts.headers import cell_columns, is_known, roles
from generator.data.layouts.row import Role
from generator.errors import FileError

DELIMITERS = (",", ";", "\t", "|", " ")
_LINES_ABOVE_A_HEADER = 10
_MOST_OTHER_COLUMNS = 20


def find_columns(lines: Sequence[str], game: Game) -> list[BoardColumns]:
    """The places that most of these lines have a board in: one, or several that fit alike."""
    if named := _headed_board(lines, game):
        return [named]
    votes = Counter(place for line in lines for place in _places(line, game))
    if not votes:
        return [BoardColumns()]
    best = max(votes, key=lambda place: (votes[place], not place.delimiter))
    if not best.delimiter:
        return [best]
    rivals = [
        place
        for place in votes
        if place.delimiter == best.delimiter and votes[place] > votes[best] / 2
    ]
    # Numbers may spell a board by chance, so they give way to marks.
    rivals = [each for each in rivals if _has_marks(each, lines, game)] or rivals
    best = max(rivals, key=votes.__getitem__)
    above = list(takewhile(lambda line: not is_data(line, best, game), lines))
    for header in map(best.split, reversed(above)):
        if named := _settled_by(header, best, rivals, game):
            return [named]
    table = [[field.strip().lower() for field in best.split(line)] for line in lines[len(above) :]]
    # A blank column may be passed over only where empty cells are written some other way.
    around = [each for each in rivals if _skips_a_column(each)]
    rivals = [each for each in rivals if each not in around]
    rivals = [each for each in around if _spells_out_empty_cells(each, lines, game)] or rivals
    if not rivals:
        return [BoardColumns()]
    return [each for each in rivals if not _takes_in_other_data(each, table)] or rivals


def ambiguity(rivals: Sequence[BoardColumns]) -> FileError:
    return FileError(
        f"The board could be in {listed(sorted(rivals), 'or')}. Add a header that calls the "
        "board's column `board`, or the column that is not a cell `result` or `id`."
    )


def is_data(line: str, place: BoardColumns, game: Game) -> bool:
    """Whether a line has a board here. A header of `0,1,...,8` only spells the empty one."""
    if not place.fits(line, game):
        return False
    board = place.board_in(line)
    numbers = re.split(r"[,;|\s]+", board.replace('"', "").strip())
    return not (all(map(str.isdigit, numbers)) and cell_columns(numbers, game))


def _headed_board(lines: Sequence[str], game: Game) -> BoardColumns | None:
    """The columns that a header names as the board or its cells, whatever else may spell boards."""
    for (n, line), delimiter in product(enumerate(lines[:_LINES_ABOVE_A_HEADER]), DELIMITERS[:-1]):
        names = [name.strip().lower() for name in BoardColumns(delimiter).split(line)]
        board = next((column for column, role in roles(names).items() if role is Role.BOARD), None)
        if cells := cell_columns(names, game):
            # Numbered columns may also hold something else of each cell, such as its value.
            places = [] if board is None else [BoardColumns(delimiter, (board,))]
            for place in [*places, BoardColumns(delimiter, cells, len(names))]:
                if sum(place.fits(row, game) for row in lines[n + 1 :]) * 2 >= len(lines) - n:
                    return place
        elif len(names) > 1 and names.count("board") == 1:
            return BoardColumns(delimiter, (names.index("board"),), named=len(names))
    return None


def _places(line: str, game: Game) -> Iterator[BoardColumns]:
    """Every place where one line has a board."""
    size = game.topology.size
    if whole := spells_board(line, game):
        yield BoardColumns()
    for delimiter in (each for each in DELIMITERS if each in line):
        fields = BoardColumns(delimiter).split(line)
        if len(fields) > 2 * size + _MOST_OTHER_COLUMNS:
            continue
        places = [BoardColumns(delimiter, (n,)) for n in range(len(fields)) if not whole]
        places += _runs(delimiter, range(len(fields)), len(fields), size)
        if len(filled := [n for n, field in enumerate(fields) if field.strip()]) >= size:
            places += _runs(delimiter, filled, len(fields), size)
        if fitting := [place for place in dict.fromkeys(places) if place.fits(line, game)]:
            yield from fitting
            return


def _runs(delimiter: str, columns: Sequence[int], width: int, size: int) -> list[BoardColumns]:
    """Each run of enough of these columns to hold a board's cells."""
    starts = range(len(columns) - size + 1)
    return [BoardColumns(delimiter, tuple(columns[n : n + size]), width) for n in starts]


def _settled_by(
    header: list[str], best: BoardColumns, rivals: list[BoardColumns], game: Game
) -> BoardColumns | None:
    if best.width and (columns := cell_columns(header, game)):
        return best._replace(columns=columns)
    if best.width:
        not_cells = {column for column, name in enumerate(header) if is_known(name)}
        left = [each for each in rivals if not_cells.isdisjoint(each.columns)]
    else:
        left = [each for each in rivals if roles(header).get(each.columns[0]) is Role.BOARD]
    return left[0] if len(left) == 1 else None


def _has_marks(place: BoardColumns, lines: Sequence[str], game: Game) -> bool:
    boards = (place.board_in(line) for line in lines if place.fits(line, game))
    return _has(r"[^-.,\s\d]", boards)


def _skips_a_column(place: BoardColumns) -> bool:
    return place.columns[-1] - place.columns[0] >= len(place.columns)


def _spells_out_empty_cells(place: BoardColumns, lines: Sequence[str], game: Game) -> bool:
    rows = (place.split(line) for line in lines if place.fits(line, game))
    filled = (row for row in rows if all(row[column].strip() for column in place.columns))
    return any(EMPTY in (cells_of(place.board(row), game) or "") for row in filled)


def _takes_in_other_data(place: BoardColumns, table: list[list[str]]) -> bool:
    """Whether a run of cells ends in a column that is unlike the cells of the table."""
    if not place.width:
        return False
    rows = [row for row in table if len(row) == place.width]
    inner = {row[column] for row in rows for column in place.columns[1:-1]}
    lettered = _has(r"[^\W\d]", inner) and not _has("[1-9]", inner)
    others_blank = any("" in row[1:-1] for row in rows)
    for column in (place.columns[0], place.columns[-1]):
        edge = [row[column] for row in rows]
        if (
            {"d", "draw"} & set(edge)
            or (edge.count("") * 2 > len(edge) and not others_blank)
            or (lettered and _has("[1-9]", edge))
            or _counts_rows(edge)
        ):
            return True
    return False


def _has(pattern: str, cells: Iterable[str]) -> bool:
    return any(re.search(pattern, cell) for cell in cells)


def _counts_rows(column: list[str]) -> bool:
    """Whether a column counts upwards, too far for its numbers to stand for marks."""
    if len(column) < 3 or not all(re.fullmatch("[0-9]{1,9}", cell) for cell in column):
        return False
    numbers = list(map(int, column))
    return numbers[-1] > 2 and all(below == above + 1 for above, below in pairwise(numbers))
