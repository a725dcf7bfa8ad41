"""A row on each line: a board alone, or a board or its cells among other columns."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile, zip_longest

from browser_engine import AmbiguousBoardError, BoardError, Game, MalformedBoardError
from browser_engine.english import listed
from browser_engine.text import takes_labels
from generator.data.layouts.boards import are_meant, is_title, spells_board
from generator.data.layouts.columns import FLAG
from generator.data.layouts.finding_columns import find_places, header_of
from generator.data.layouts.headers import is_known, table_columns
from generator.data.layouts.lines import MAX_LINE, Line
from generator.data.layouts.row import Row, Say, passed_over, refused
from generator.errors import FileError

_ROWS_TO_MISS_A_COLUMN = 3
_BLANK_FIELD = re.compile(r"(^|[,;\t])[,;\t]")


class Table:
    """A file read as a table, whose columns are judged from a sample of its lines."""

    def __init__(self, sample: Iterable[str], game: Game) -> None:
        self._game = game
        self.lines = [line for line in sample if not _is_blank(line) and len(line) <= MAX_LINE]
        self._rivals = find_places(self.lines, game)
        self.place = place = self._rivals[0]
        self._data = list(filter(place.is_data, self.lines))
        self.boards = list(map(place.board_in, self._data))
        above = takewhile(lambda line: line not in self._data, self.lines)
        self.titles = [line for line in above if is_title(line) or place.fits(line)]
        columns = zip_longest(*map(place.split, self._data), fillvalue="")
        self._values = [[value.strip() for value in each if value.strip()] for each in columns]
        self._header = self._find_header()
        self._others = table_columns(self._header, self._values, place.columns)
        self.holds_boards = are_meant(self.boards, self.lines, len(self.titles), game)

    def rows(self, lines: Iterable[Line], say: Say) -> Iterator[Row]:
        """Each line is a row, a refused row, blank, or a title of which `say` is told."""
        if len(self._rivals) > 1:
            raise FileError(
                f"The board could be in {listed(sorted(self._rivals), 'or')}. In a header, call "
                "only the board's column `board`, or call the column that is not a cell `note`."
            )
        self._refuse_a_lost_column()
        for line in lines:
            try:
                if line.text in self.titles:
                    self._pass_over_title(line, say)
                elif not _is_blank(line.text):
                    yield self._row(*line)
                elif self.place.fits(line.text) and any(map(_BLANK_FIELD.search, self.boards)):
                    raise AmbiguousBoardError(
                        "This could be the empty board or a blank row. Write . in a cell, "
                        "or delete the row."
                    )
            except BoardError as error:
                yield refused(*line, error)

    def _row(self, number: int, line: str) -> Row:
        place, game = self.place, self._game
        if len(line) > MAX_LINE:
            raise MalformedBoardError(f"A line may be at most {MAX_LINE:,} characters long.")
        # Among rows that have a column of boards, a line may be one board with separators in it.
        may_be_whole = (
            place.delimiter and not place.width and (takes_labels(game) or not place.fits(line))
        )
        if not place.delimiter or (may_be_whole and spells_board(line, game)):
            return Row(number, line)
        fields = place.split(line)
        values = tuple(fields[n].strip() if n < len(fields) else "" for n in self._others)
        board = " ".join([place.board(fields), *FLAG.findall(line)])
        return Row(number, board, tuple(self._others.values()), values)

    def _pass_over_title(self, line: Line, say: Say) -> None:
        place, title = self.place, line.text
        has_numbered_cells = re.search("[3-9]", "".join(self.boards))
        if has_numbered_cells and place.fits(title) and not any(map(is_known, place.split(title))):
            self.titles.remove(title)  # Further down, it can only be the board.
            raise AmbiguousBoardError(
                "This could be a header or the empty board. Write a dot in each cell, "
                "or head the columns c1, c2 and so on."
            )
        if place.board_in(title).strip().lower() != "board":  # That is plainly no row.
            say(passed_over(line))

    def _find_header(self) -> list[str]:
        """The last title that names a column, or else that has a name for every one."""
        place = self.place
        headers = [header_of(place, title, self._data) for title in reversed(self.titles)]
        naming = [h for h in headers if any(map(is_known, h)) and len(h) > max(place.columns)]
        full = [h for h in headers if len(h) == len(self._values) and re.search(r"\w", h[-1])]
        return next(iter(naming + full), [])

    def _refuse_a_lost_column(self) -> None:
        """A cell that is blank in every row is lost, if empty cells are written some other way."""
        place, rows = self.place, len(self._data)
        lost = [n for n in place.columns if rows >= _ROWS_TO_MISS_A_COLUMN and not self._values[n]]
        if len(lost) == 1 and place.writes_out_empty_cells(self._data):
            raise FileError(
                f"Column {lost[0] + 1} is one of the cells, but has no values in the first {rows} "
                "rows, though other empty cells are written out. Fill it in."
            )


def _is_blank(line: str) -> bool:
    return not line.strip(',;\t "') or line.isspace()
