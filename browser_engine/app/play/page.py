"""Answers a request for `play/`: makes the engine's move, keeps the score, and draws the game."""

import random

from ...analysis.analysis import Analysis
from ...errors import OxoError
from ...play.mistakes import mistakes
from ...play.opponents import OPPONENTS
from ...view.renderer import render
from ...view.value_graph import value_graph
from ..picker import Picker
from ..request import Reply, Request
from . import coach
from .live_game import Match, from_form


def play(request: Request) -> Reply:
    if not request.query and request.saved.game:
        try:
            return play(request.redirected(request.saved.game))
        except OxoError:  # The saved game is damaged, or is of a game that this guide lacks.
            pass
    if "opener" in request.parameters:
        request = from_form(request)
    match, solution = Match(request), request.solution
    engine_to_move = not match.is_human(match.record.position.turn)
    waiting = engine_to_move and match.at_end and bool(match.record.legal_moves)
    # A search takes long enough that the reader's own move is shown first.
    if waiting and (solution.positions is not None or request.switch("reply")):
        moves = OPPONENTS[match.opponent](solution, match.record.position)
        return play(request.redirected(match.after(random.choice(moves))))
    if not match.record.legal_moves and not match.settings["scored"]:
        _keep_score(request, match)
    request.saved.game = match.query()
    return _view(request, match)._replace(then_query=match.query(reply=1) if waiting else None)


def _keep_score(request: Request, match: Match) -> None:
    match.settings["scored"] = "1"
    if "at" in request.parameters or not match.record.moves:  # It was not played here.
        return
    solution, saved = request.solution, request.saved
    outcome = coach.final_value(match, solution).score(0 if match.two_people else match.side)
    saved.count(request.saved_name, match.opponent, outcome)
    for board, turn in (each.position for each in mistakes(match.record, solution)):
        if match.is_human(turn):
            saved.remember("mistakes", request.saved_name, f"{board} {turn}")


def _view(request: Request, match: Match) -> Reply:
    solution = request.solution
    analysis = Analysis(match.reading, solution)
    moves = match.shown.legal_moves if match.is_human(analysis.position.turn) else []
    hint = (
        solution.strongest_moves(analysis.position)[0] if moves and request.switch("hint") else None
    )
    last = match.shown.moves[-1] if match.shown.moves else None
    picker = Picker(
        request, analysis, moves, play=match.after, view=match.query, last=last, hint=hint
    )
    headline, detail = coach.situation(match, analysis)
    advice = coach.hint_text(analysis, hint) if hint else ""
    finished = not match.record.legal_moves
    lessons = coach.review(match, solution) if finished else []
    html = render(
        "play.html",
        request=request,
        match=match,
        analysis=analysis,
        picker=picker,
        can_move=bool(moves),
        headline=headline,
        detail=detail,
        advice=advice,
        finished=finished,
        lessons=lessons,
        summary=coach.summary(match, solution, lessons) if finished else "",
        graph=value_graph(match.record, solution, match.voice, match.at),
        score=request.saved.score(request.saved_name, match.opponent),
        opponents=list(OPPONENTS),
        start=Analysis(match.start, solution),
    )
    if match.shown.legal_moves:
        said = f"{detail} {headline}." if moves else detail
    else:
        said = f"{coach.last_move(match)} {headline}. {detail}"
    return Reply(html, f"Play {request.game.name}", match.query(), advice or said.strip())
