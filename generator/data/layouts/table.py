"""A row on each line: a board alone, or a board or its cells among other columns."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from browser_engine import AmbiguousBoardError, BoardError, Game, MalformedBoardError
from browser_engine.english import listed, quoted
from browser_engine.model import EMPTY, PLAYERS
from browser_engine.text import takes_labels
from generator.data.layouts.boards import cells_of, is_written_in_full, spells_board
from generator.data.layouts.columns import FLAG, header_of
from generator.data.layouts.finding_columns import find_columns
from generator.data.layouts.headers import is_known, roles
from generator.data.layouts.lines import MAX_LINE, Line
from generator.data.layouts.row import Column, Role, Row, Say, refused
from generator.data.layouts.titles import is_title, passed_over
from generator.errors import FileError

_ONLY_A_RESULT = re.compile(r"d|draw|drawn|tie|[ox][ _]?wins?", re.IGNORECASE)
_DASHES = re.compile(r"[\s_*|-]*")
_ROW_OF_A_GRID = re.compile(r"""\s*[|│]?( . [|│])+ .? ?[|│]?\s*|\s\s+(["']|.*[-.]).*""")
"""It is padded between bars, or indented. If its spaces were cells, it could spell a board."""
_MOST_TITLES = 3
"""How many may stand above a table that has nothing else to show that it is one."""
_ROWS_TO_MISS_A_COLUMN = 3


class Table:
    """A file read as a table, whose columns are judged from a sample of its lines."""

    def __init__(self, sample: Iterable[str], game: Game, header: Sequence[str] = ()) -> None:
        """`header` is for a file that names its columns somewhere other than in a row."""
        self._game = game
        self.lines = [line for line in sample if not _is_blank(line) and len(line) <= MAX_LINE]
        headed = [",".join(name.replace(",", " ") for name in header)] if header else []
        self._rivals = find_columns([*headed, *self.lines], game)
        self.place = place = self._rivals[0]
        self._data = [line for line in self.lines if place.is_data(line, game)]
        self.boards = place.boards_in(self._data)
        above = takewhile(lambda line: line not in self._data, self.lines)
        self.titles = [line for line in above if is_title(line, game) or place.fits(line, game)]
        self._header = list(header) or self._find_header()
        used = {n for row in map(place.split, self._data) for n, v in enumerate(row) if v.strip()}
        used |= {n for n, name in enumerate(self._header) if name.strip()}
        self._others = sorted(used - set(place.columns))
        self._roles = self._find_roles()
        self._columns = tuple(Column(self._title(n), self._roles.get(n)) for n in self._others)

    @property
    def holds_boards(self) -> bool:
        """A rule, a row of numbers or one row of a grid may spell a board by chance. So there must
        be one board that leaves no doubt, or else more boards than other lines."""
        game = self._game
        if any(_leaves_no_doubt(board, game) for board in self.boards):
            return True
        others = len(self.lines) - len(self.boards) - min(len(self.titles), _MOST_TITLES)
        marked = [board for board in self.boards if not _DASHES.fullmatch(board)]
        if not marked:
            return bool(self.boards) and others <= 0
        are_rows = all(
            _ROW_OF_A_GRID.fullmatch(b) and not is_written_in_full(b, game) for b in marked
        )
        return len(self.boards) >= others and not are_rows and not self.is_one_sided

    @property
    def is_one_sided(self) -> bool:
        """As columns of 0 and 1 are: one side has many marks, and the other never any."""
        marks = [(cells_of(board, self._game) or "").replace(EMPTY, "") for board in self.boards]
        has_one_mark = self._game.owns_marks and len(set("".join(marks))) == 1
        return has_one_mark and sum(len(each) > 1 for each in marks) * 2 > len(marks) > 1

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
                    self._refuse_a_doubtful_header(line.text)
                    if self.place.board_in(line.text).strip().lower() != "board":
                        say(passed_over(line))  # With that name, it is plainly no row.
                elif _is_blank(line.text):
                    self._refuse_a_doubtful_blank(line.text)
                else:
                    yield self._row(*line)
            except BoardError as error:
                yield refused(*line, error)

    def _row(self, number: int, line: str) -> Row:
        if len(line) > MAX_LINE:
            raise MalformedBoardError(f"A line may be at most {MAX_LINE:,} characters long.")
        if not self.place.delimiter or self._is_all_board(line):
            return Row(number, line)
        fields = self.place.split(line)
        board = " ".join([self.place.board(fields), *FLAG.findall(line)])
        named = {role: fields[n].strip() for n, role in self._roles.items() if n < len(fields)}
        if Role.RESULT in self._roles.values():
            named.setdefault(Role.RESULT, "")
        if not self._header and named.get(Role.TURN, "").lower() not in PLAYERS:
            named.pop(Role.TURN, None)
        values = tuple(fields[n].strip() if n < len(fields) else "" for n in self._others)
        return Row(number, board, named, self._columns, values=values)

    def _is_all_board(self, line: str) -> bool:
        """Whether a line among rows with a column of boards is one board, with separators in it."""
        place, game = self.place, self._game
        if place.width or place.named:
            return False
        return (takes_labels(game) or not place.fits(line, game)) and spells_board(line, game)

    def _find_header(self) -> list[str]:
        """The last title that names a column, or else that has a name for every one."""
        if not self.place.delimiter or not self._data:
            return []
        headers = [header_of(each, self._data, self.place.delimiter) for each in self.titles[::-1]]
        width = len(self.place.split(self._data[0]))
        naming = [
            each
            for each in headers
            if any(map(is_known, each)) and len(each) > max(self.place.columns)
        ]
        full = [each for each in headers if len(each) == width and re.search(r"\w", each[-1])]
        return next(iter(naming + full), [])

    def _find_roles(self) -> dict[int, Role]:
        after = [column for column in self._others if column > max(self.place.columns)]
        if not self._header:  # As in our own data file: the result, and then the turn.
            has_turn = after[1:] and any(v.lower() in PLAYERS for v in self._values(after[1]))
            return dict(zip(after, [Role.RESULT, Role.TURN][: 2 if has_turn else 1], strict=False))
        named = roles(self._header).items()
        found = {n: role for n, role in named if n in self._others}
        # Under a name that we do not know, only words such as `draw` can show what a column is.
        for column in after[:1] if Role.RESULT not in found.values() else ():
            is_result = any(map(_ONLY_A_RESULT.fullmatch, self._values(column)))
            if is_result and not is_known(self._name(column)):
                found[column] = Role.RESULT
        return found

    def _values(self, column: int) -> list[str]:
        rows = map(self.place.split, self._data)
        return [value for row in rows if len(row) > column and (value := row[column].strip())]

    def _name(self, column: int) -> str:
        return self._header[column].strip() if column < len(self._header) else ""

    def _title(self, column: int) -> str:
        return quoted(name) if (name := self._name(column)) else f"column {column + 1}"

    def _refuse_a_doubtful_header(self, title: str) -> None:
        is_board = self.place.fits(title, self._game)
        has_numbered_cells = any(re.search("[3-9]", board) for board in self.boards)
        if is_board and has_numbered_cells and not any(map(is_known, self.place.split(title))):
            self.titles.remove(title)  # Further down, it can only be the board.
            raise AmbiguousBoardError(
                "This could be a header or the empty board. Write a dot in each cell, "
                "or head the columns c1, c2 and so on."
            )

    def _refuse_a_doubtful_blank(self, line: str) -> None:
        has_blank_cells = (re.search(r"(^|[,;\t])[,;\t]", each) for each in self._data)
        if spells_board(line, self._game) and any(has_blank_cells):
            raise AmbiguousBoardError(
                "This could be the empty board or a blank row. Write . in a cell, or delete it."
            )

    def _refuse_a_lost_column(self) -> None:
        """A cell that is blank in every row is lost, if empty cells are written some other way."""
        counts = {column: len(self._values(column)) for column in self.place.columns}
        lost = [column for column, count in counts.items() if not count]
        rows = len(self._data)
        is_lost = (
            len(lost) == 1 and set(counts.values()) == {0, rows} and rows >= _ROWS_TO_MISS_A_COLUMN
        )
        if is_lost and any((cells_of(b, self._game) or "").count(EMPTY) > 1 for b in self.boards):
            raise FileError(
                f"One of the cells, {self._title(lost[0])}, has no values in the first {rows} "
                "rows, though other empty cells are written out. Fill it in."
            )


def _leaves_no_doubt(board: str, game: Game) -> bool:
    if takes_labels(game) and "/" in board:
        return True
    has_marks = re.search(r"[^\W\d_]|[^\0-\x7f]", board) and (cells_of(board, game) or "").strip(
        EMPTY
    )
    return bool(has_marks) and is_written_in_full(board, game)


def _is_blank(line: str) -> bool:
    return not line.strip(',;\t "') or line.isspace()
