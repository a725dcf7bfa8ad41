"""A table as a bot: each row has a board and the move to make, and may say whose move it is."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from browser_engine import BoardError, BotError, Game, MoveError, Position
from browser_engine.english import listed, quoted
from browser_engine.model import Symmetry
from browser_engine.solving import solution_for
from browser_engine.text import normalised, read_board, split_flags
from generator.data.layouts.boards import spells_board
from generator.data.layouts.headers import is_known, key_of
from generator.data.layouts.row import Role, Row
from generator.data.rows import no_boards, read_rows
from generator.data.turns import stated
from generator.errors import FileError
from generator.text_files import open_text

_MOVE_NAMES = ("move", "moves", "bestmove", "bestmoves", "nextmove", "action", "reply", "answer")
_MOVER_NAMES = ("turn", "tomove", "mark", "player", "side", "mover")
_MOVERS = ("o", "x", "first", "second")
_UNNAMED = re.compile(r"(column|unnamed)[0-9]+")
"""What a column with no heading is called: here, and by pandas."""
_DECIMAL = re.compile(r"[0-9]+(\.0*|(\.[0-9]+)?e\+?[0-9]+)")
_ARROWS = ("->", "=>", "→", "=", ":")


class _Entry(NamedTuple):
    place: str
    moves: tuple[str, ...]
    mover: str
    starts: str
    """These two are in lower case, or "" if the row does not say."""

    def applies_to(self, position: Position) -> bool:
        movers = ("", position.turn, position.mark.lower())
        return self.mover in movers and self.starts in ("", position.starts.lower())


class MoveTable:
    """A row that play never reaches need not be legal. Where there are several moves, all count."""

    def __init__(
        self,
        path: Path,
        game: Game,
        say: Callable[[str], None],
        renumber: Callable[[str], str] = str,
        symmetric: bool = False,
    ) -> None:
        """With `symmetric`, a row also stands for its board turned or mirrored."""
        self._game, self._say, self._renumber, self._symmetric = game, say, renumber, symmetric
        self._entries: defaultdict[str, list[_Entry]] = defaultdict(list)
        self._has_warned = False
        with open_text(path) as file:
            for row in read_rows(file, game, say):
                if row.text.startswith("# ") and not spells_board(row.text, game):
                    continue  # A comment.
                try:
                    board, entry = _read(row, game)
                except (BoardError, FileError) as error:
                    raise FileError(f"{path}, {row.place}: {error}") from None
                self._entries[board].append(entry)
        if not self._entries:
            raise no_boards(path)

    def __call__(self, position: Position) -> list[str]:
        images = zip(self._game.images(position.board), self._game.symmetries, strict=True)
        for image, symmetry in islice(images, None if self._symmetric else 1):
            answers = {
                moves: entry.place
                for entry in self._entries_for(image, position)
                if (moves := self._moves(entry, position, symmetry))
            }
            if len(answers) > 1:
                self._warn_once(position, list(answers.values()))
            if answers:
                return [move for moves in answers for move in moves]
        raise BotError(position, f"The table has no move for it.{self._advice(position)}")

    def _entries_for(self, board: str, position: Position) -> list[_Entry]:
        entries = self._entries.get(board, [])
        return [entry for entry in entries if entry.moves and entry.applies_to(position)]

    def _moves(self, entry: _Entry, position: Position, symmetry: Symmetry) -> frozenset[str]:
        """A row's moves, or none if they are plainly the other player's."""
        moves = [_turned(self._renumber(move), symmetry) for move in entry.moves]
        try:
            for move in moves:
                position.play(move)
        except MoveError as error:
            passed = position.reading.position.passed
            theirs = {move.code for move in self._game.moves(passed)}
            if (
                not entry.mover
                and theirs.issuperset(moves)
                and solution_for(self._game).reaches(passed)
            ):
                return frozenset()
            raise BotError(position, f"On {entry.place}, {error}") from error
        return frozenset(moves)

    def _warn_once(self, position: Position, places: list[str]) -> None:
        if not self._has_warned:
            self._say(
                f"The table answers “{position.board} {position.mark}” differently on "
                f"{listed(places[:2])}. Wherever rows differ, each move counts."
            )
        self._has_warned = True

    def _advice(self, position: Position) -> str:
        own, other = position.starts, position.starts.other
        if self._has_an_opening(other) and not self._has_an_opening(own):
            return f" If {other} moves first, add --starts {other}."
        for entry in self._entries.get(position.board, []):
            if entry.applies_to(position) and not entry.moves:
                return f" On {entry.place}, the move is blank."
        images = set(self._game.images(position.board)) - {position.board}
        if not self._symmetric and any(self._entries_for(image, position) for image in images):
            return " It has that board turned or mirrored: try --symmetric."
        if position == Position.start(self._game, starts=own):
            return " If the bot only ever moves second, add --side second."
        return ""

    def _has_an_opening(self, starts: str) -> bool:
        start = Position.start(self._game, starts=starts)
        return any(start.play(move).board in self._entries for move in start.legal_moves)


def _turned(move: str, symmetry: Symmetry) -> str:
    """A move on a board's image, as the same move on the board."""
    cells = {str(number): str(cell + 1) for number, cell in enumerate(symmetry, 1)}
    return re.sub("[0-9]+", lambda number: cells.get(number[0], number[0]), move)


def _read(row: Row, game: Game) -> tuple[str, _Entry]:
    if row.fault:
        raise row.fault
    text, flags = split_flags(row.text)
    board = read_board(text, game).cells
    fields = [
        (key_of(each.title), text) for each, text in zip(row.columns, row.values, strict=True)
    ]
    named = dict(fields)
    words = [word for value in _unexplained(row, fields) for word in _words(value)]
    mover = next((named[name] for name in _MOVER_NAMES if name in named), None)
    if mover is None:
        mover = next((word for word in words if word in _MOVERS), flags.get("turn", ""))
    if mover and mover.lower() not in _MOVERS:
        raise FileError(f"The player to move must be O, X, first or second, not {quoted(mover)}.")
    moves = next((_words(named[name]) for name in _MOVE_NAMES if name in named), None)
    if moves is None:
        moves = _only_move(row, [word for word in words if word not in _MOVERS])
    starts = stated(row, Role.STARTS, game) or flags.get("starts", "")
    return board, _Entry(row.place, tuple(moves), mover.lower(), starts.lower())


def _unexplained(row: Row, fields: list[tuple[str, str]]) -> list[str]:
    """The values that could be a move or a mark, where no heading says which is."""
    roles = [column.role for column in row.columns]
    if all(_UNNAMED.fullmatch(name) for name, _ in fields):
        # With no header, the column after the board's is given this role. Any before number rows.
        return list(row.values[roles.index(Role.RESULT) if Role.RESULT in roles else 0 :])
    others = {name: value for name, value in fields if name not in (*_MOVER_NAMES, Role.STARTS)}
    likely = [
        value
        for name, value in others.items()
        if name == "row" or not (is_known(name) or _UNNAMED.fullmatch(name))
    ]
    # A column such as `value` may be the move, but only where no other is headed as that.
    return likely if likely or others.keys() & _MOVE_NAMES else list(others.values())


def _only_move(row: Row, moves: list[str]) -> list[str]:
    if not row.columns:
        raise FileError("There is no move beside the board.")
    if len(moves) > 1:
        raise FileError(
            f"The move could be {listed(map(quoted, moves[:3]), 'or')}. Give it as one cell's "
            "number, in a column headed `move`."
        )
    return moves


def _words(value: str) -> list[str]:
    """A program may write 5 as 5.0 or 5e+00, and a person may put an arrow before it."""
    words = re.findall(r"""[^\s,;|'"\[\]]+""", normalised(value).lower())
    return [
        f"{float(word):g}" if _DECIMAL.fullmatch(word) else word
        for word in words
        if word not in _ARROWS
    ]
