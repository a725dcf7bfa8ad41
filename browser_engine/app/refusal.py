"""What a live page shows in place of an address that it cannot open."""

from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl

from ..errors import BoardError, ImpossibleBoardError, OxoError
from ..model import MARKS
from ..view import encode, render
from .reply import Reply
from .request import Request


class WayOut(NamedTuple):
    text: str
    query: str
    starts: str = ""
    """The mark that the reader says started, by taking this way."""


def refusal(page: str, request: Request, error: OxoError) -> Reply:
    heading, typed, way_out = "This address cannot be opened", "", None
    if page != "lookup":  # Only `lookup/` has a form of its own to go on from.
        way_out = WayOut("Start afresh", encode({"game": _game_asked_for(request)}))
    if isinstance(error, BoardError):
        heading, typed = "That board was refused", request.parameters.get("board", "")[:200]
        way_out = _another_reading(request, error) or way_out
    html = render("refusal.html", heading=heading, typed=typed, message=error, way_out=way_out)
    return Reply(html, heading, request.query)


def _another_reading(request: Request, error: BoardError) -> WayOut | None:
    if board := error.suggestion:
        return WayOut(f"Use {board}", encode(request.parameters | {"board": board}))
    if isinstance(error, ImpossibleBoardError) and request.parameters.keys() >= {"board", "starts"}:
        for mark in MARKS:
            query = encode(request.parameters | {"starts": mark})
            with suppress(BoardError):
                request.redirected(query).reading()
                return WayOut(f"Read it with {mark} starting", query, mark)
    return None


def _game_asked_for(request: Request) -> str:
    """The address may be too damaged for `Parameters` to read."""
    asked = dict(parse_qsl(request.query)).get("game", "")
    return asked if asked in request.site.games else request.site.default_id
