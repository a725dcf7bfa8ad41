"""Where the rows of a table keep their board."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from browser_engine import BoardError, Game, MalformedBoardError
from browser_engine.english import counted
from browser_engine.model import EMPTY
from generator.data.layouts.boards import spells_board

_FLAG = re.compile(r"(?:\s|(?<=[,;|]))(--(?:starts?|turn)[ =]\w+)", re.IGNORECASE)
_ONE_CELL = re.compile(r".\ufe0f?|-?\d+(\.0*)?|:\w+:|(?![OXoxb]+$)[A-Za-z]{3,}")


class BoardColumns(NamedTuple):
    """With no delimiter, a whole line is a board."""

    delimiter: str = ""
    columns: tuple[int, ...] = (0,)
    """The one column that holds the board, or a column for each cell."""
    width: int = 0
    """How many columns a table of cells has. In any other row, the cells may have shifted."""
    named: int = 0
    """How many columns the header has, if it named the board's."""

    def split(self, line: str) -> list[str]:
        """The fields of a row. A copied board's flags are not among them."""
        if not self.delimiter:
            return [line]
        if "--" in line:
            line = _FLAG.sub("", line)
        if self.delimiter == " ":
            line = line.strip()
        if '"' not in line and self.delimiter != " ":
            return line.split(self.delimiter)
        try:
            return next(csv.reader([line], delimiter=self.delimiter, skipinitialspace=True), [])
        except csv.Error:
            return [line]

    def flags(self, line: str) -> list[str]:
        """What `split` leaves out, such as `--starts X`."""
        return _FLAG.findall(line) if self.delimiter and "--" in line else []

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
            if len(cell) > 1 and not _ONE_CELL.fullmatch(cell):
                raise MalformedBoardError(f"Column {column + 1} holds more than one cell.")
        return ",".join(cells)

    def board_in(self, line: str) -> str:
        """As `board`, for a whole line; "" if it does not have these columns."""
        try:
            return self.board(self.split(line))
        except BoardError:
            return ""

    def fits(self, line: str, game: Game) -> bool:
        return spells_board(self.board_in(line), game)

    def __str__(self) -> str:
        first, last = self.columns[0] + 1, self.columns[-1] + 1
        return f"columns {first} to {last}" if self.width else f"column {first}"
