"""Turns a board as somebody wrote it into plain cells. It never chooses between two readings."""

import re
from contextlib import suppress

from ..english import listed
from ..errors import AmbiguousBoardError, MalformedBoardError
from ..game import Game
from ..model import Mark
from .characters import plain_characters
from .chat import without_blank_squares
from .headings import without_headings
from .layouts import cells_in
from .lists import has_bare_zero, without_code, without_quotes
from .numbers import Spelt, read_numbers
from .symbols import with_symbols

_FIRST_CELL_MAY_BE_NUMBERED = re.compile(r"[^0OXox]*0[^\w.][^0]*?[Oo][^0]*")
"""The only 0 comes first and stands apart, and the writer has a letter for O."""


def read_cells(text: str, game: Game) -> str:
    """The board that `text` spells, in the writer's own marks."""
    return read_board(text, game).cells


def read_board(text: str, game: Game) -> Spelt:
    """As `read_cells`, with what the reader should be told of how it was read."""
    if len(text) == game.topology.size and game.pieces.can_make(text):
        return Spelt(text)
    text = plain_text(text, game)
    try:
        boards = _boards_in(text, game)
    except MalformedBoardError:
        if (grid := without_headings(text, game.topology)) is None:
            raise
        boards = _boards_in(grid, game)
    if len(boards) > 1:
        choices = listed((f"“{board.cells}”" for board in sorted(boards)), "or")
        raise AmbiguousBoardError(f"This could be {choices}. Write a dot for each empty cell.")
    return boards.pop()


def plain_text(text: str, game: Game) -> str:
    """The text in plain characters, without the trappings of chat and of programs."""
    return without_code(without_blank_squares(plain_characters(text), game), game.topology.size)


def _boards_in(text: str, game: Game) -> set[Spelt]:
    """A 0 is a number wherever there are others, or nothing but zeros. Otherwise it is an O."""
    if re.search("[1-9]", text) or has_bare_zero(text):
        return _with_numbers(text, game)
    boards: set[Spelt] = set()
    if "0" in text and not re.search("[OXox]", text):
        with suppress(MalformedBoardError):
            return _with_numbers(text, game)
    elif _FIRST_CELL_MAY_BE_NUMBERED.fullmatch(text):
        with suppress(MalformedBoardError):
            boards = _with_numbers(text, game)
    marks = with_symbols(text.replace("0", Mark.NOUGHT), game)
    return boards | set(map(Spelt, cells_in([without_quotes(marks)], game.topology)))


def _with_numbers(text: str, game: Game) -> set[Spelt]:
    return read_numbers(without_quotes(with_symbols(text, game, also_allowed="0123456789")), game)
