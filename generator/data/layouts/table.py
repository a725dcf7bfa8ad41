"""A row on each line: a board alone, or a board or its cells among other columns."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile

from browser_engine import AmbiguousBoardError, BoardError, Game, MalformedBoardError
from browser_engine.english import quoted
from browser_engine.model import EMPTY, PLAYERS
from browser_engine.text import takes_labels
from generator.data.layouts.boards import cells_of, spells_board
from generator.data.layouts.finding_columns import ambiguity, find_columns, is_data
from generator.data.layouts.headers import is_known, roles
from generator.data.layouts.lines import MAX_LINE, Line
from generator.data.layouts.row import Column, Role, Row, refused
from generator.data.layouts.titles import is_title, passed_over
from generator.errors import FileError

_ONLY_A_RESULT = re.compile(r"d|draw|drawn|tie|[ox][ _]?wins?", re.IGNORECASE)
_ROWS_TO_MISS_A_COLUMN = 3


class Table:
    """A file read as a table, whose columns are judged from a sample of its lines."""

    def __init__(self, sample: Iterable[str], game: Game, header: Sequence[str] = ()) -> None:
        """`header` is for a file that names its columns somewhere other than in a row."""
        self._game = game
        self.lines = [line for line in sample if not _is_blank(line) and len(line) <= MAX_LINE]
        headed = [",".join(name.replace(",", " ") for name in header)] if header else []
        self._rivals = find_columns([*headed, *self.lines], game)
        self._place = self._rivals[0]
        self.fitting = [line for line in self.lines if self._place.fits(line, game)]
        """The lines of the sample that hold a board."""
        self._data = [line for line in self.fitting if is_data(line, self._place, game)]
        self.boards = [self._place.board_in(line) for line in self._data]
        above = takewhile(lambda line: line not in self._data, self.lines)
        self.titles = [line for line in above if is_title(line, game) or line in self.fitting]
        self._header = list(header) or self._find_header()
        self._others = self._other_columns()
        self._roles = self._find_roles()
        self._columns = self._describe_columns()

    @property
    def has_blank_board_column(self) -> bool:
        """Whether a header names a column of boards, and nothing stands under it."""
        filled = sum(bool(self._place.board_in(line).strip()) for line in self.lines)
        return bool(self._place.named) and filled == 1

    def board_in(self, line: str) -> str:
        """What stands where the board should be, or else the whole line."""
        return self._place.board_in(line) or line

    def rows(self, lines: Iterable[Line], say: Callable[[str], None]) -> Iterator[Row]:
        """Each line is a row, a refused row, blank, or a title of which `say` is told."""
        if len(self._rivals) > 1:
            raise ambiguity(self._rivals)
        self._refuse_a_lost_column()
        has_blank_cells = any(re.search(r"(^|[,;\t])[,;\t]", line) for line in self._data)
        has_numbered_cells = any(re.search("[3-9]", board) for board in self.boards)
        titles = set(self.titles)
        for line in lines:
            number, text = line
            try:
                if len(text) > MAX_LINE:
                    raise MalformedBoardError(
                        f"A line may be at most {MAX_LINE:,} characters long."
                    )
                if _is_blank(text):
                    if has_blank_cells and spells_board(text, self._game):
                        raise AmbiguousBoardError(
                            "This could be the empty board or a blank row. Write . in a cell, "
                            "or delete the row."
                        )
                elif text not in titles:
                    yield self._row(number, text)
                elif has_numbered_cells and self._is_numbered_empty_board(text):
                    titles.remove(text)
                    raise AmbiguousBoardError(
                        "This could be a header or the empty board. Write a dot in each cell, "
                        "or head the columns c1, c2 and so on."
                    )
                elif not self._names_the_board(text):
                    say(passed_over(line))
            except BoardError as error:
                yield refused(number, text, error)

    def _names_the_board(self, title: str) -> bool:
        """A header with a column called `board` is plainly no row, and needs no message."""
        return self._place.board_in(title).strip().lower() == "board"

    def _is_numbered_empty_board(self, title: str) -> bool:
        return title in self.fitting and not any(map(is_known, self._place.split(title)))

    def _row(self, number: int, line: str) -> Row:
        place = self._place
        if not place.delimiter or self._is_all_board(line):
            return Row(number, line)
        fields = place.split(line)
        board = " ".join([place.board(fields), *place.flags(line)])
        named = {role: fields[n].strip() for n, role in self._roles.items() if n < len(fields)}
        if Role.RESULT in self._roles.values():
            named.setdefault(Role.RESULT, "")
        if not self._header and named.get(Role.TURN, "").lower() not in PLAYERS:
            named.pop(Role.TURN, None)
        values = tuple(fields[n].strip() if n < len(fields) else "" for n in self._others)
        return Row(number, board, named, self._columns, values=values)

    def _is_all_board(self, line: str) -> bool:
        """Whether a line among rows with a column of boards is one board, with separators in it."""
        place, game = self._place, self._game
        if place.width or place.named:
            return False
        return (takes_labels(game) or not place.fits(line, game)) and spells_board(line, game)

    def _find_header(self) -> list[str]:
        """The last title that names a column, or else that has a name for every one."""
        if not self._place.delimiter or not self._data:
            return []
        headers = [self._place.split(title) for title in reversed(self.titles)]
        width = len(self._place.split(self._data[0]))
        last = max(self._place.columns)
        naming = [each for each in headers if roles(each) and len(each) > last]
        full = [each for each in headers if len(each) == width and re.search(r"\w", each[-1])]
        return next(iter(naming + full), [])

    def _values(self, column: int) -> list[str]:
        rows = map(self._place.split, self._data)
        return [value for row in rows if len(row) > column and (value := row[column].strip())]

    def _other_columns(self) -> list[int]:
        """Those besides the board's that have a name or a value."""
        rows = [self._header, *map(self._place.split, self._data)]
        used = {n for row in rows for n, field in enumerate(row) if field.strip()}
        return sorted(used - set(self._place.columns))

    def _find_roles(self) -> dict[int, Role]:
        others = self._others
        after = [column for column in others if column > max(self._place.columns)]
        if not self._header:  # As in our own data file: the result, and then the turn.
            found = dict(zip(after, [Role.RESULT], strict=False))
            if after[1:] and any(value.lower() in PLAYERS for value in self._values(after[1])):
                found[after[1]] = Role.TURN
            return found
        named = roles(self._header).items()
        found = {n: role for n, role in named if n in others and role is not Role.BOARD}
        # Under a name that we do not know, only words such as `draw` can show what a column is.
        if (
            after
            and Role.RESULT not in found.values()
            and not any(map(is_known, self._header[after[0] : after[0] + 1]))
            and any(map(_ONLY_A_RESULT.fullmatch, self._values(after[0])))
        ):
            found[after[0]] = Role.RESULT
        return found

    def _describe_columns(self) -> tuple[Column, ...]:
        return tuple(Column(self._title(n), self._roles.get(n)) for n in self._others)

    def _title(self, column: int) -> str:
        name = "".join(self._header[column : column + 1]).strip()
        return quoted(name) if name else f"column {column + 1}"

    def _refuse_a_lost_column(self) -> None:
        """A cell that is blank in every row is lost, if empty cells are written some other way."""
        if not self._place.width or len(self._data) < _ROWS_TO_MISS_A_COLUMN:
            return
        counts = {column: len(self._values(column)) for column in self._place.columns}
        lost = [column for column, count in counts.items() if not count]
        if len(lost) != 1 or set(counts.values()) != {0, len(self._data)}:
            return
        if any((cells_of(board, self._game) or "").count(EMPTY) > 1 for board in self.boards):
            raise FileError(
                f"One of the cells, {self._title(lost[0])}, has no values in the first "
                f"{len(self._data)} rows, though other empty cells are written out. Fill it in."
            )


def _is_blank(line: str) -> bool:
    return not line.strip(',;\t "') or line.isspace()
