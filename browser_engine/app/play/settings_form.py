"""The form that starts a new game."""

from typing import NamedTuple

from ...errors import BoardError
from ...model import Mark
from ...view import encode
from ..request import Request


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
    form.pop("from", None)
    board, was = form.get("board", ""), form.pop("was", "")
    if board and was.endswith(f" {board}") and was != f"{request.game.id} {board}":
        del form["board"]  # The game was changed, and this board belongs to the old one.
    reader_opens = form.pop("opener", "you") == "you"
    mark = Mark.NOUGHT if form.pop("mark", Mark.NOUGHT) == Mark.NOUGHT else Mark.CROSS
    if "board" not in form:
        form["starts"] = mark if reader_opens else mark.other
    opener = request.redirected(encode(form)).reading().position.turn
    return request.redirected(encode(form | {"side": opener if reader_opens else opener.other}))


def typo_in(request: Request, error: BoardError) -> Typo:
    form, suggestion = request.parameters, error.suggestion or ""
    mended = encode(form | {"board": suggestion}) if suggestion else ""
    return Typo(form.get("board", ""), str(error), suggestion, mended)
