"""Where the rows of a table keep their board."""

import csv
import re
from collections.abc import Sequence
from typing import NamedTuple

from browser_engine import BoardError, Game, MalformedBoardError
from browser_engine.english import counted
from browser_engine.model import EMPTY
from generator.data.layouts.boards import cells_of, spells_board, spells_field
from generator.data.layouts.headers import Columns, cell_columns

FLAG = re.compile(r"(?:\s|(?<=[,;|]))(--(?:starts?|turn)[ =]\w+)", re.IGNORECASE)
_SPACED_QUOTE = re.compile(r'(^|[,;\t|]) +"')
_ONE_CELL = re.compile(r".?\ufe0f?|[-−]?\d+(\.0*)?|:\w+:|(?![OXoxbe]+$)[A-Za-z]{3,}")


class Place(NamedTuple):
    """With no delimiter, a whole line is a board."""

    game: Game
    delimiter: str = ""
    columns: Columns = (0,)
    width: int = 0
    """How many columns a row has, if in any other row the board may have shifted."""

    @property
    def has_cells(self) -> bool:
        return len(self.columns) > 1

    def split(self, line: str) -> list[str]:
        """The fields of a row. A copied board's flags are not among them."""
        if not self.delimiter:
            return [line]
        line = FLAG.sub("", line) if "--" in line else line
        if '"' not in line and self.delimiter != " ":
            return line.split(self.delimiter)
        try:
            lines = [line.strip() if self.delimiter == " " else line]
            # Spaces are otherwise kept, as they may be empty cells.
            is_spaced = self.delimiter == " " or bool(_SPACED_QUOTE.search(line))
            return next(csv.reader(lines, delimiter=self.delimiter, skipinitialspace=is_spaced), [])
        except csv.Error:
            return [line]

    def board(self, fields: Sequence[str]) -> str:
        """The board in a row, as text for the engine to read."""
        has = f"This row has {counted(len(fields), 'column')}"
        if len(fields) < (needed := self.width if self.has_cells else self.columns[0] + 1):
            raise MalformedBoardError(f"{has}, but needs {needed}.")
        if self.width and "".join(fields[self.width :]).strip():
            advice = "Put quotes round any value that has separators in it."
            raise MalformedBoardError(f"{has}, but should have {self.width}. {advice}")
        if not self.has_cells:
            text = fields[self.columns[0]]
            return text.strip() if self.delimiter and "." in text else text
        cells = [fields[column].strip(" \t\xa0'") for column in self.columns]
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

    def fits(self, line: str) -> bool:
        spells = spells_field if self.delimiter else spells_board
        return spells(self.board_in(line), self.game)

    def is_data(self, line: str) -> bool:
        """Whether a line has a board here. A header of `0,1,...,8` only spells the empty one."""
        words = re.split(r"[,;|\s]+", self.board_in(line).replace('"', "").strip())
        is_header = all(map(str.isdigit, words)) and cell_columns(words, self.game)
        return self.fits(line) and not is_header

    def writes_out_empty_cells(self, lines: Sequence[str]) -> bool:
        """Whether some row has more empty cells than blank fields."""
        return any(
            (cells_of(board, self.game) or "").count(EMPTY) > board.split(",").count("")
            for board in map(self.board_in, lines)
        )

    def __str__(self) -> str:
        first, last = self.columns[0] + 1, self.columns[-1] + 1
        return f"columns {first} to {last}" if self.has_cells else f"column {first}"
