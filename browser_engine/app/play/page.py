"""Answers a request for `play/`: makes the engine's move, keeps the score, and draws the game."""

import random

from ...analysis import Analysis
from ...errors import OxoError
from ...model import Player
from ...play import OPPONENTS, find_mistakes
from ...solving import CompleteSolution
from ...view import graph_points, render
from ..picker import Picker
from ..reply import Reply
from ..request import Request
from ..saved import position_entry
from . import coach
from .live_game import LiveGame, from_form


def play(request: Request) -> Reply:
    if not request.query and request.saved.game:
        try:
            return play(request.redirected(request.saved.game))
        except OxoError:  # The saved game is damaged, or is of a game that this guide lacks.
            pass
    if "opener" in request.parameters:
        request = from_form(request)
    live, solution = LiveGame(request), request.solution
    engine_to_move = not live.is_human(live.history.position.turn)
    waiting = engine_to_move and live.at_end and bool(live.history.legal_moves)
    # A search takes long enough that the reader's own move is shown first.
    is_searched = not isinstance(solution, CompleteSolution)
    if waiting and (not is_searched or request.parameters.switch("reply")):
        moves = OPPONENTS[live.opponent](solution, live.history.position)
        return play(request.redirected(live.after(random.choice(moves))))
    if not live.history.legal_moves and not live.settings["scored"]:
        _keep_score(request, live)
    request.saved.game = live.query()
    reply = _view(request, live, is_searched)
    return reply._replace(then_query=live.query(reply=1)) if waiting else reply


def _keep_score(request: Request, live: LiveGame) -> None:
    live.settings["scored"] = "1"
    if "at" in request.parameters or not live.history.moves:  # It was not played here.
        return
    solution, saved = request.solution, request.saved
    scorer = Player.FIRST if live.two_people else live.side
    saved.count(request.saved_name, live.opponent, coach.final_value(live, solution).payoff(scorer))
    for mistake in find_mistakes(live.history, solution):
        if live.is_human(mistake.position.turn):
            saved.remember("mistakes", request.saved_name, position_entry(mistake.position))


def _view(request: Request, live: LiveGame, is_searched: bool) -> Reply:
    solution = request.solution
    analysis = Analysis(live.reading, solution)
    moves = live.shown.legal_moves if live.is_human(analysis.position.turn) else []
    hint = (
        solution.strongest_moves(analysis.position)[0]
        if moves and request.parameters.switch("hint")
        else None
    )
    last = live.shown.moves[-1] if live.shown.moves else None
    picker = Picker(
        request, analysis, moves, play=live.after, view=live.query, last=last, hint=hint
    )
    headline, detail = coach.situation(live, analysis)
    advice = coach.hint_text(analysis, hint) if hint else ""
    finished = not live.history.legal_moves
    lessons = coach.review(live, solution) if finished else []
    html = render(
        "play.html",
        request=request,
        live=live,
        analysis=analysis,
        picker=picker,
        can_move=bool(moves),
        headline=headline,
        detail=detail,
        advice=advice,
        finished=finished,
        is_searched=is_searched,
        lessons=lessons,
        summary=coach.summary(live, solution, lessons) if finished else "",
        graph=graph_points(live.history, solution, live.names, live.at),
        score=request.saved.score(request.saved_name, live.opponent),
        opponents=list(OPPONENTS),
        start=Analysis(live.start, solution),
    )
    if live.shown.legal_moves:
        said = f"{detail} {headline}." if moves else detail
    else:
        said = f"{coach.last_move(live)} {headline}. {detail}"
    return Reply(html, f"Play {request.game.name}", live.query(), advice or said.strip())
