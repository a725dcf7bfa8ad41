"""Answers a request for `play/`: makes the engine's move, keeps the game, and draws it."""

from contextlib import suppress

from ...analysis import Analysis
from ...errors import BoardError, OxoError
from ...play import OPPONENTS
from ...view import LADDER, encode, render
from ..brief import brief_of
from ..reply import Reply
from ..request import Cause, Request
from . import coach
from .climb import Climb
from .keeping import keep, other_unfinished, take_over_released_game, why_it_will_not_count
from .live_game import ON_THE_MENU, LiveGame, opponent_name
from .review import Review
from .settings_form import Typo, from_form, typo_in
from .turn import hint_for, picker_for, with_engines_move

_SECONDS_A_PART = 0.2
"""A move that the reader makes meanwhile has to wait for this, and for the search then in hand."""


def play(request: Request) -> Reply:
    if request.parameters.switch("review"):
        return _more_of_the_review(request)
    take_over_released_game(request)
    if not request.query:
        with suppress(
            OxoError
        ):  # The saved game is damaged, or is of a game that this guide lacks.
            if request.saved.latest:
                return _answer(request.redirected(request.saved.latest))
        return _answer(request.redirected(encode({"opponent": LADDER})))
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
    climb = Climb(request, live)
    climb.keep()
    reply = _view(request, live, climb, typo, unscored)
    return reply._replace(then_query=live.query(reply=1)) if live.awaits_engine else reply


def _view(
    request: Request, live: LiveGame, climb: Climb, typo: Typo | None, unscored: str
) -> Reply:
    solution = request.solution
    analysis = Analysis(live.reading, solution)
    hint = hint_for(request, live, analysis)
    picker = picker_for(request, live, analysis, hint)
    headline, detail = coach.situation(live, analysis)
    advice = hint.text
    finished = live.is_finished
    unfinished = list(other_unfinished(request, live))
    start, review = Analysis(live.start, solution), Review(live, solution, seconds=0)
    offered = (*ON_THE_MENU, live.opponent)
    guesses = _engine_may_guess(live, start)
    brief = brief_of(request)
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
        review=review,
        score=request.saved.score(request.saved_name, live.opponent),
        unscored=unscored,
        unfinished=unfinished,
        to_resume=unfinished[0].query if unfinished and _is_newly_opened(request, live) else "",
        typo=typo,
        opponents={name: opponent_name(name, guesses) for name in offered if name in OPPONENTS},
        guesses=guesses,
        climb=climb,
        brief=brief,
        start=start,
    )
    said = advice or coach.announcement(live, analysis)
    if climb.words:
        said += f" {climb.words}"
    if unscored and finished:
        said += f" {unscored}"
    reply = Reply(html, f"Play {brief.name}", live.query(), said)
    if not live.awaits_engine:
        reply = reply._replace(fill_query=_rest_of(review, live))
    if typo:
        return reply._replace(say="", bring_into_view="typo")
    if advice:
        return reply._replace(bring_into_view="advice")
    if request.cause is Cause.JUMP:  # A stack of layers fills a phone's screen by itself.
        whole = request.game.topology.is_flat or live.names.by_label
        return reply._replace(bring_into_view="in-play" if whole else "board")
    return reply


def _engine_may_guess(live: LiveGame, start: Analysis) -> bool:
    """A search need not, once it has a win: a stored proof, or one whose every line it has seen."""
    solution, has_win = start.solution, start.value.winner is live.side.other
    is_guided = start.plies is not None or solution.rests_on_proof(start.state)
    return solution.is_searched and not (has_win and is_guided)


def _more_of_the_review(request: Request) -> Reply:
    """It changes nothing that the browser keeps."""
    live = LiveGame(request)
    review = Review(live, request.solution, _SECONDS_A_PART)
    html = render("review_parts.html", review=review, live=live, links=request.links)
    return Reply(html, "", live.query(), fill_query=_rest_of(review, live))


def _rest_of(review: Review, live: LiveGame) -> str | None:
    return live.query(review=1) if review.is_unfinished else None


def _is_newly_opened(request: Request, live: LiveGame) -> bool:
    """The reader may have begun this game while meaning to resume another."""
    is_own = live.id in request.saved.unfinished(request.saved_name)
    return not live.is_finished and (not is_own or live.is_just_begun)
