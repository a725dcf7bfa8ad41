"""Answers a request for `play/`: makes the engine's move, keeps the game, and draws it."""

from ...analysis import Analysis
from ...errors import BoardError, OxoError
from ...play import OPPONENTS
from ...view import graph_points, render
from ..reply import Reply
from ..request import Cause, Request
from . import coach
from .keeping import keep, other_unfinished, take_over_released_game, why_it_will_not_count
from .live_game import LiveGame
from .settings_form import Typo, from_form, typo_in
from .turn import hint_for, picker_for, with_engines_move


def play(request: Request) -> Reply:
    take_over_released_game(request)
    if not request.query and request.saved.latest:
        try:
            return _answer(request.redirected(request.saved.latest))
        except OxoError:  # The saved game is damaged, or is of a game that this guide lacks.
            pass
    if "opener" not in request.parameters:
        return _answer(request)
    try:
        new_game = from_form(request)
    except BoardError as error:
        if "from" not in request.parameters:
            raise
        return _answer(request.redirected(request.parameters["from"]), typo_in(request, error))
    return _answer(new_game)


def _answer(request: Request, typo: Typo | None = None) -> Reply:
    request, live = with_engines_move(request)
    unscored = why_it_will_not_count(request, live)
    keep(request, live)
    reply = _view(request, live, typo, unscored)
    return reply._replace(then_query=live.query(reply=1)) if live.awaits_engine else reply


def _view(request: Request, live: LiveGame, typo: Typo | None, unscored: str) -> Reply:
    solution = request.solution
    analysis = Analysis(live.reading, solution)
    hint = hint_for(request, live, analysis)
    picker = picker_for(request, live, analysis, hint)
    headline, detail = coach.situation(live, analysis)
    advice = hint.text
    finished = live.is_finished
    unfinished = list(other_unfinished(request, live))
    lessons = coach.review(live, solution) if finished else []
    html = render(
        "play.html",
        request=request,
        live=live,
        analysis=analysis,
        picker=picker,
        can_move=live.can_move,
        headline=headline,
        detail=detail,
        advice=advice,
        finished=finished,
        lessons=lessons,
        summary=coach.summary(live, solution, lessons) if finished else "",
        graph=graph_points(live.history, solution, live.names, live.at),
        score=request.saved.score(request.saved_name, live.opponent),
        unscored=unscored,
        unfinished=unfinished,
        to_resume=unfinished[0].query if unfinished and _is_newly_opened(request, live) else "",
        typo=typo,
        opponents=list(OPPONENTS),
        start=Analysis(live.start, solution),
    )
    said = advice or coach.announcement(live, analysis)
    if unscored and finished:
        said += f" {unscored}"
    reply = Reply(html, f"Play {request.game.name}", live.query(), said)
    if typo:
        return reply._replace(say="", bring_into_view="typo")
    if advice:
        return reply._replace(bring_into_view="advice")
    if request.cause is Cause.JUMP:  # A stack of layers fills a phone's screen by itself.
        whole = request.game.topology.is_flat or live.names.by_label
        return reply._replace(bring_into_view="in-play" if whole else "board")
    return reply


def _is_newly_opened(request: Request, live: LiveGame) -> bool:
    """The reader may have begun this game while meaning to resume another."""
    is_own = live.id in request.saved.unfinished(request.saved_name)
    return not live.is_finished and (not is_own or live.is_just_begun)
