"""Tells the editor and the search box what some text spells, so that no script reads a board.

There is nothing to draw: the answer is the reply's query.
"""

from contextlib import suppress

from ..analysis import interpret
from ..errors import BoardError
from ..game import Game
from ..text import read_board, read_cells, readable_cells, split_flags, with_flags
from ..view import encode
from .reply import Reply
from .request import Request
from .site import Site


def read(request: Request) -> Reply:
    text = request.parameters.get("board", "")
    if request.parameters.switch("every"):
        return Reply("", "", encode(_in_every_game(text, request.site)))
    return _for_the_editor(text, request)


def _in_every_game(text: str, site: Site) -> dict[str, str]:
    """The cells, by the ID of each game in which the text spells any."""
    cells = {}
    for id in site.games:
        with suppress(BoardError):
            cells[id] = read_cells(split_flags(text)[0], site.game(id))
    return cells


def _for_the_editor(text: str, request: Request) -> Reply:
    """`cells` has a character for each. Its `flags` keep the meaning when it replaces the text."""
    game, get = request.game, request.parameters.get
    try:
        reading, _, remark = interpret(text, game, request.solution, get("starts"))
    except BoardError as refusal:
        cells, flags = _cells_despite_refusal(text, game)
        return _editor_reply(cells, flags, str(refusal))
    flags = split_flags(text)[1]
    if remark and not get("starts"):
        flags["starts"] = reading.names.starts
    return _editor_reply(reading.board, flags, remark)


def _cells_despite_refusal(text: str, game: Game) -> tuple[str, dict[str, str]]:
    with suppress(BoardError):
        text, flags = split_flags(text)
        with suppress(BoardError):
            return read_board(text, game).cells, flags
        return readable_cells(text, game), flags
    return game.start.board, {}


def _editor_reply(cells: str, flags: dict[str, str], message: str) -> Reply:
    return Reply("", "", encode({"cells": cells, "flags": with_flags("", flags)}), say=message)
