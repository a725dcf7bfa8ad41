"""What each row of a bot's table says of its position, and what else it has."""

import json
import re
from typing import NamedTuple

from browser_engine import Game
from browser_engine.english import quoted
from browser_engine.text import MARK_NUMBERS, Notation, normalised, read_board, split_flags
from generator.data.layouts.headers import is_known, key_of
from generator.data.layouts.row import Role, Row
from generator.data.turns import stated
from generator.errors import FileError

MOVE_NAMES = ("move", "moves", "bestmove", "bestmoves", "nextmove", "action", "reply", "answer")
UNNAMED = re.compile(r"(column|unnamed)[0-9]+")
"""What a column with no heading is called: here, and by pandas."""
_MOVER_NAMES = ("turn", "tomove", "mark", "player", "side", "mover")
_MOVERS = ("o", "x", "first", "second")
_DECIMAL = re.compile(r"[0-9]+(\.0*|(\.[0-9]+)?e\+?[0-9]+)")
_WORD = re.compile(r"""\(\s*[0-9]+\s*,\s*[0-9]+\s*\)|[^\s,;|'"\[\]]+""")
_ARROWS = ("->", "=>", "→", "=", ":")


class TableRow(NamedTuple):
    place: str
    board: str
    is_in_numbers: bool
    mover: str
    starts: str
    """These two are in lower case, or "" if the row does not say."""
    fields: dict[str, str]
    """All the rest, by heading."""
    unexplained: list[str]
    """The words that could be a move, where no heading says which is."""

    @property
    def position(self) -> tuple[str, str, str]:
        return self.board, self.mover, self.starts

    def heading(self, names: tuple[str, ...]) -> str | None:
        """That of the column which has the earliest of these names."""
        return next((h for name in names for h in self.fields if key_of(h) == name), None)


def table_row(row: Row, game: Game) -> TableRow:
    if row.fault:
        raise row.fault
    text, flags = split_flags(row.text)
    board = read_board(text, game)
    is_in_numbers = board.notation is Notation.NUMBERS
    fields = {c.title.strip("“”"): v for c, v in zip(row.columns, row.values, strict=True)}
    named = {key_of(heading): value for heading, value in fields.items()}
    loose = [word for value in _unexplained(row, named) for word in words_in(value)]
    mover = next((named[name] for name in _MOVER_NAMES if name in named), None)
    if mover is None:
        mover = next((word for word in loose if word in _MOVERS), flags.get("turn", ""))
    if is_in_numbers:
        mover = {str(n): mark for n, mark in MARK_NUMBERS.items()}.get(mover.split(".")[0], mover)
    if mover and mover.lower() not in _MOVERS:
        raise FileError(f"The player to move must be O, X, first or second, not {quoted(mover)}.")
    starts = stated(row, Role.STARTS, game) or flags.get("starts", "")
    rest = {h: v for h, v in fields.items() if key_of(h) not in (*_MOVER_NAMES, Role.STARTS)}
    loose = [word for word in loose if word not in _MOVERS]
    if not row.columns and row.unit == "line":  # In JSON, a finished board may have `{}`.
        raise FileError("There is no move beside the board.")
    return TableRow(
        row.place, board.cells, is_in_numbers, mover.lower(), starts.lower(), _spread(rest), loose
    )


def _spread(fields: dict[str, str]) -> dict[str, str]:
    """An object inside a row, such as each move's score, gives the row its own fields."""
    spread: dict[str, str] = {}
    for heading, value in fields.items():
        try:
            inner = json.loads(value) if value.startswith("{") else {heading: value}
        except (ValueError, RecursionError):
            inner = {heading: value}
        spread |= {key: "" if each is None else str(each) for key, each in inner.items()}
    return spread


def _unexplained(row: Row, named: dict[str, str]) -> list[str]:
    roles = [column.role for column in row.columns]
    if all(map(UNNAMED.fullmatch, named)):
        # With no header, the column after the board's is given this role. Any before number rows.
        return list(row.values[roles.index(Role.RESULT) if Role.RESULT in roles else 0 :])
    others = {name: v for name, v in named.items() if name not in (*_MOVER_NAMES, Role.STARTS)}
    likely = [
        value
        for name, value in others.items()
        if name == "row" or not (is_known(name) or UNNAMED.fullmatch(name))
    ]
    # A column such as `value` may be the move, but only where no other is headed as that.
    return likely if likely or others.keys() & MOVE_NAMES else list(others.values())


def words_in(value: str) -> list[str]:
    """A program may write 5 as 5.0 or 5e+00, and a person may put an arrow before it."""
    words = _WORD.findall(normalised(value).lower())
    return [
        f"{float(word):.17g}" if _DECIMAL.fullmatch(word) else word
        for word in words
        if word not in _ARROWS
    ]
