"""Where the rows of a table keep their board."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from browser_engine import BoardError, Game, MalformedBoardError
from browser_engine.english import counted
from generator.data.layouts.boards import spells_board
from generator.data.layouts.headers import Columns, cell_columns

FLAG = re.compile(r"(?:\s|(?<=[,;|]))(--(?:starts?|turn)[ =]\w+)", re.IGNORECASE)
_ONE_CELL = re.compile(r".?\ufe0f?|-?\d+(\.0*)?|:\w+:|(?![OXoxbe]+$)[A-Za-z]{3,}")


def split(line: str, delimiter: str) -> list[str]:
    """The fields of a row. A copied board's flags are not among them."""
    if not delimiter:
        return [line]
    line = FLAG.sub("", line) if "--" in line else line
    if '"' not in line and delimiter != " ":
        return line.split(delimiter)
    try:
        lines = [line.strip() if delimiter == " " else line]
        return next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return [line]


def header_of(title: str, rows: Sequence[str], delimiter: str) -> list[str]:
    """A title's names. R, and pandas on the screen, leave out the name of the rows' numbers."""
    names, table = split(title, delimiter), [split(row, delimiter) for row in rows]
    is_short = all(len(row) == len(names) + 1 and row[-1].strip() for row in table)
    return ["", *names] if is_short and counts_rows([row[0] for row in table]) else names


def counts_rows(column: list[str]) -> bool:
    """Whether a column counts upwards, too far for its numbers to stand for marks."""
    if len(column) < 3 or not re.fullmatch("[0-9]{1,9}", column[0]):
        return False
    numbers = range(int(column[0]), int(column[0]) + len(column))
    return numbers[-1] > 2 and column == list(map(str, numbers))


class BoardColumns(NamedTuple):
    """With no delimiter, a whole line is a board."""

    delimiter: str = ""
    columns: Columns = (0,)
    width: int = 0
    """How many columns a table of cells has. In any other row, the cells may have shifted."""
    named: int = 0
    """How many columns the header has, if one is called `board`."""

    def split(self, line: str) -> list[str]:
        return split(line, self.delimiter)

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
        cells = [fields[column].strip(" \t\xa0'") for column in self.columns]
        for column, cell in zip(self.columns, cells, strict=True):
            if not _ONE_CELL.fullmatch(cell):
                raise MalformedBoardError(f"Column {column + 1} holds more than one cell.")
        return ",".join(cells)

    def board_in(self, line: str) -> str:
        """As `board`, for a whole line; "" if it does not have these columns."""
        try:
            return self.board(self.split(line))
        except BoardError:
            return ""

    def boards_in(self, lines: Sequence[str], game: Game | None = None) -> list[str]:
        """What stands here in each line or, given a game, in each that has one of its boards."""
        return [self.board_in(line) for line in lines if not game or self.fits(line, game)]

    def fits(self, line: str, game: Game) -> bool:
        return spells_board(self.board_in(line), game)

    def is_data(self, line: str, game: Game) -> bool:
        """Whether a line has a board here. A header of `0,1,...,8` only spells the empty one."""
        words = re.split(r"[,;|\s]+", self.board_in(line).replace('"', "").strip())
        is_header = all(map(str.isdigit, words)) and cell_columns(words, game)
        return self.fits(line, game) and not is_header

    def __str__(self) -> str:
        first, last = self.columns[0] + 1, self.columns[-1] + 1
        return f"columns {first} to {last}" if self.width else f"column {first}"
