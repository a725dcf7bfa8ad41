"""The form that starts a new game."""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl

from ...analysis import Reading
from ...errors import BoardError
from ...model import MARKS, Mark
from ...view import LADDER, encode
from ..request import Request
from .live_game import HUMAN


class Typo(NamedTuple):
    """A board that was refused, to be corrected where it was typed."""

    text: str
    reason: str
    suggestion: str
    mended: str
    """The query that takes the suggestion, or "" if there is none."""


def from_form(request: Request) -> Request:
    """Turn the settings form, which speaks of "you", into the address of a new game."""
    request = request.with_chosen_game()
    form = dict(request.parameters)
    previous = dict(parse_qsl(form.pop("from", "")))
    board, was = form.get("board", ""), form.pop("was", "")
    is_same_board = bool(board) and was == f"{request.game.id} {board}"
    if board and was.endswith(f" {board}") and not is_same_board:
        del form["board"]  # The game was changed, and this board belongs to the old one.
    is_new_game = bool(was) and not request.extra and not was.startswith(f"{request.game.id} ")
    if is_new_game and form.get("opponent") != HUMAN:
        form["opponent"] = LADDER
    reader_opens = form.pop("opener", "you") == "you"
    has_mark = "mark" in form and request.game.owns_marks
    mark = Mark.NOUGHT if form.pop("mark", Mark.NOUGHT) == Mark.NOUGHT else Mark.CROSS
    mover = mark if reader_opens else mark.other
    if "board" not in form:
        form["starts"] = mover
    elif has_mark and not is_same_board:
        form = _with_mark_to_move(request, form, mover)
    reading = request.redirected(encode(form)).reading()
    side = reading.position.turn if reader_opens else reading.position.turn.other
    if has_mark and _mark_to_move(reading) == mover.other:  # The two menus cannot both be obeyed.
        # On the same board, whichever was just changed wins. Otherwise only the default, O, yields.
        keeps_mark = side == previous.get("side") if is_same_board else mark is Mark.CROSS
        side = side.other if keeps_mark else side
    return request.redirected(encode(form | {"side": side}))


def _with_mark_to_move(request: Request, form: dict[str, str], mark: Mark) -> dict[str, str]:
    """Says who started, if that can give this mark the move on the form's board."""
    for starts in MARKS:
        settled = form | {"starts": starts}
        with suppress(BoardError):
            if _mark_to_move(request.redirected(encode(settled)).reading()) == mark:
                return settled
    return form


def _mark_to_move(reading: Reading) -> str:
    return reading.names.players[reading.position.turn]


def typo_in(request: Request, error: BoardError) -> Typo:
    form, suggestion = request.parameters, error.suggestion or ""
    mended = encode(form | {"board": suggestion}) if suggestion else ""
    return Typo(form.get("board", ""), str(error), suggestion, mended)
