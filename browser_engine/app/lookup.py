"""`lookup/`: any position of any game."""

from collections.abc import Mapping

from ..analysis import Analysis, after_moves, interpret, query_of, start_board
from ..solving import DEFAULT_EFFORT
from ..text import split_flags
from ..view import encode, folder_name, page_title, read_page_name, render, render_position
from .reply import Reply
from .request import Request


def lookup(request: Request) -> Reply:
    if "page" in request.parameters:
        request = _instead_of_file(request)
    request.effort = DEFAULT_EFFORT
    given = request.parameters.get
    board, pasted = split_flags(given("board") or start_board(request.game, given("starts")))
    flags = request.parameters | pasted  # A pasted board knows better than the form who started.
    analysis = _analysis(request, board, flags)
    query = _address(analysis, flags.get("starts")) | request.links.extra
    html = render_position(analysis, request.links)
    if request.extra:
        html = render("lab_rules_link.html") + html
    return Reply(html, page_title(analysis), encode(query), say=_spoken(analysis))


def _analysis(request: Request, board: str, flags: Mapping[str, str]) -> Analysis:
    solution = request.solution
    reading, starter_is_known, remark = interpret(
        board, request.game, solution, flags.get("starts"), flags.get("turn")
    )
    if "moves" in request.parameters:
        reading = after_moves(reading, request.parameters["moves"])
        starter_is_known = starter_is_known or "board" not in request.parameters
    return Analysis(reading, solution, starter_is_known, remark)


def _spoken(analysis: Analysis) -> str:
    if other := analysis.other_verdict:
        return " ".join(f"If {each.starts} started: {each.verdict}." for each in (analysis, other))
    return analysis.verdict


def _address(analysis: Analysis, starts: str | None) -> dict[str, str]:
    """It has the board as a reader writes it, for the form, and means the same to everyone."""
    query = query_of(analysis.reading, analysis.solution)
    query["board"] = analysis.names.written(analysis.state.board)
    if starts:
        query["starts"] = starts.upper()
    elif not analysis.other_start and not analysis.names.by_label:
        query.pop("starts", None)  # The board says so itself.
    return query


def _instead_of_file(request: Request) -> Request:
    """Offline, a link to a position's file arrives here as `page=GAME/NAME`."""
    folder, _, name = request.parameters["page"].partition("/")
    game = next((id for id in request.site.games if folder_name(id) == folder), folder)
    board, turn = read_page_name(name, request.site.game(game))
    query = {"game": game, "board": board or "?", "turn": turn or ""}
    return request.redirected(encode(query))
