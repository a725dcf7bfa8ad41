"""`lookup/`: any position of any game."""

from ..analysis import Analysis, query_of
from ..solving import DEFAULT_EFFORT
from ..view import encode, folder_name, page_title, read_page_name, render_position
from .reply import Reply
from .request import Request


def lookup(request: Request) -> Reply:
    if "page" in request.parameters:
        request = _instead_of_file(request)
    request.effort = DEFAULT_EFFORT
    analysis = Analysis(request.reading(), request.solution)
    query = query_of(analysis.reading, request.solution) | request.links.extra
    html = render_position(analysis, request.links)
    return Reply(html, page_title(analysis), encode(query), say=analysis.verdict)


def _instead_of_file(request: Request) -> Request:
    """Offline, a link to a position's file arrives here as `page=GAME/NAME`."""
    folder, _, name = request.parameters["page"].partition("/")
    game = next((id for id in request.site.games if folder_name(id) == folder), folder)
    board, turn = read_page_name(name, request.site.game(game))
    query = {"game": game, "board": board or "?", "starts": "O", "turn": turn or ""}
    return request.redirected(encode(query))
