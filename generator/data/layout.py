"""Works out from a file's first lines where each row keeps its board."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from browser_engine import BoardError, Game, MalformedBoardError
from browser_engine.english import counted, listed
from browser_engine.model import EMPTY
from browser_engine.text import read_cells, read_labels, takes_labels
from generator.errors import FileError

DELIMITERS = (",", ";", "\t", "|", " ")

_NAMES = {
    "board": "board position boardstring cells",
    "result": "result winner outcome value",
    "turn": "turn tomove",
    "starts": "starts starter",
    "plies": "plies distance",
    "best_moves": "bestmoves",
    "other": "number no n id index row class label note notes",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_INITIALS_3X3 = ("tl", "tm", "tr", "ml", "mm", "mr", "bl", "bm", "br")


class Layout(NamedTuple):
    """With no delimiter, a whole line is a board."""

    delimiter: str = ""
    columns: tuple[int, ...] = (0,)
    """The one column that holds the board, or a column for each cell."""
    width: int = 0
    """How many columns a table of cells has. In any other row, the cells may have shifted."""
    named: int = 0
    """How many columns the header has, if it named the board's."""

    def split(self, line: str) -> list[str]:
        if not self.delimiter:
            return [line]
        if self.delimiter == " ":
            line = line.strip()
        if '"' not in line and self.delimiter != " ":
            return line.split(self.delimiter)
        try:
            return next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True), [])
        except csv.Error:
            return [line]

    def board(self, fields: Sequence[str]) -> str:
        """The board in a row, as text for the engine to read."""
        needed = self.width or self.columns[0] + 1
        if len(fields) < needed or (self.width and "".join(fields[needed:]).strip()):
            raise MalformedBoardError(
                f"This row has {counted(len(fields), 'column')}, but the others have {needed}."
                if self.width
                else f"This row has no column {needed}, where the others have their board."
            )
        if self.named and "".join(fields[self.named :]).strip():
            raise MalformedBoardError(
                f"This row has more than the header's {self.named} columns. "
                "Put quotes round a board that has separators in it."
            )
        if not self.width:
            text = fields[self.columns[0]]
            return text if not self.delimiter or "." not in text else text.strip()
        cells = [fields[column].strip(" \t\xa0'") or EMPTY for column in self.columns]
        for column, cell in zip(self.columns, cells, strict=True):
            if len(cell.rstrip("\ufe0f")) > 1:
                raise MalformedBoardError(f"Column {column + 1} holds more than one cell.")
        return ",".join(cells)

    def fits(self, line: str, game: Game) -> bool:
        try:
            return spells_board(self.board(self.split(line)), game)
        except BoardError:
            return False

    def __str__(self) -> str:
        first, last = self.columns[0] + 1, self.columns[-1] + 1
        return f"columns {first} to {last}" if self.width else f"column {first}"


def spells_board(text: str, game: Game) -> bool:
    for read in (read_cells, read_labels) if takes_labels(game) else (read_cells,):
        try:
            return bool(text.strip()) and bool(read(text, game))
        except MalformedBoardError:
            continue
        except BoardError:  # It is a board, though not one board.
            return True
    return False


def roles(header: Sequence[str]) -> dict[int, str]:
    """What a header says that its columns hold."""
    names = {column: re.sub("[^a-z]", "", name.lower()) for column, name in enumerate(header)}
    plain = (column for column, name in enumerate(header) if not re.search(r"\d", name))
    return {column: _ROLES[names[column]] for column in plain if names[column] in _ROLES}


def find_layout(lines: Sequence[str], game: Game) -> Layout:
    """The layout that most of these lines fit. Two that fit alike are refused, not guessed at."""
    if named := _board_column(lines, game):
        return named
    votes = Counter(layout for line in lines for layout in _layouts(line, game))
    if not votes:
        return Layout()
    best = max(votes, key=lambda layout: (votes[layout], not layout.delimiter))
    if not best.delimiter:
        return best
    rivals = [
        layout
        for layout in votes
        if layout.delimiter == best.delimiter and votes[layout] > votes[best] / 2
    ]
    above = lines[: next(n for n, line in enumerate(lines) if best.fits(line, game))]
    for header in map(best.split, reversed(above)):
        if named := _named_by(header, best, rivals, game):
            return named
    rivals = [each for each in rivals if not _takes_in_other_data(each, lines)] or rivals
    if len(rivals) > 1:
        raise FileError(
            f"The board could be in {listed(sorted(rivals), 'or')}. Add a header that calls the "
            "board's column `board`, or the column that is not a cell `result` or `id`."
        )
    return rivals[0]


def _board_column(lines: Sequence[str], game: Game) -> Layout | None:
    """The column that a header calls `board`, even if whole lines happen to spell boards."""
    for line, delimiter in product(lines[:10], DELIMITERS[:-1]):
        fields = [field.strip().lower() for field in Layout(delimiter).split(line)]
        if len(fields) > 1 and fields.count("board") == 1 and not _cell_columns(fields, game):
            return Layout(delimiter, (fields.index("board"),), named=len(fields))
    return None


def _layouts(line: str, game: Game) -> Iterator[Layout]:
    """Every layout that one line fits."""
    size = game.topology.size
    if whole := spells_board(line, game):
        yield Layout()
    for delimiter in (each for each in DELIMITERS if each in line):
        fields = Layout(delimiter).split(line)
        if len(fields) > 2 * size + 20:
            continue
        candidates = [Layout(delimiter, (column,)) for column in range(len(fields)) if not whole]
        candidates += [
            Layout(delimiter, tuple(range(first, first + size)), len(fields))
            for first in range(len(fields) - size + 1)
        ]
        if fitting := [layout for layout in candidates if layout.fits(line, game)]:
            yield from fitting
            return


def _named_by(header: list[str], best: Layout, rivals: list[Layout], game: Game) -> Layout | None:
    """The layout that a header settles on, if it does."""
    named = roles(header)
    if best.width and (columns := _cell_columns(header, game)):
        return best._replace(columns=columns)
    if best.width:
        left = [each for each in rivals if not named.keys() & set(each.columns)]
    else:
        left = [each for each in rivals if named.get(each.columns[0]) == "board"]
    return left[0] if len(left) == 1 else None


def _cell_columns(header: list[str], game: Game) -> tuple[int, ...]:
    """The columns of the cells in reading order, if the header numbers or names every one."""
    size, places = game.topology.size, {}
    for column, name in enumerate(each.strip().lower() for each in header):
        initials = "".join(word[0] for word in re.findall("[a-z]+", name)[:2])
        if number := re.fullmatch(r"\D*(\d{1,3})", name):
            places[int(number[1])] = column
        elif size == len(_INITIALS_3X3) and {name, initials} & set(_INITIALS_3X3):
            places[_INITIALS_3X3.index(name if name in _INITIALS_3X3 else initials)] = column
    complete = sorted(places) in (list(range(size)), list(range(1, size + 1)))
    return tuple(places[place] for place in sorted(places)) if complete else ()


def _takes_in_other_data(layout: Layout, lines: Sequence[str]) -> bool:
    """Whether a run of cells ends in a column of draws, or in one that stray delimiters made."""
    if not layout.width:
        return False
    rows = map(layout.split, lines)
    table = [[field.strip().lower() for field in row] for row in rows if len(row) == layout.width]
    others_blank = any("" in row[1:-1] for row in table)
    edges = ({row[column] for row in table} for column in (layout.columns[0], layout.columns[-1]))
    return any(edge & {"d", "draw"} or (edge == {""} and not others_blank) for edge in edges)
