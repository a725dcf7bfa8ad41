"""Answers a request for `lab/`: applies its controls, solves the rules, and draws the result."""

import re
from urllib.parse import quote

from markupsafe import Markup

from ...analysis import Analysis, Reading
from ...errors import RulesError
from ...game import Game
from ...rules import controls_for, describe_rules, with_controls
from ...solving import solve
from ...view import Links, encode, render, thumbnail, valued_board
from ..reply import Reply
from ..request import Request
from ..site import game_from
from .report import FALLIBLE, Report, report_on


def lab(request: Request) -> Reply:
    """Answers twice: first with the solution, then with the slower figures as well."""
    origin = request.named_game
    toml = request.parameters.get("rules", origin.toml)
    game, error, results = origin, "", Markup()
    try:
        game = game_from(toml)
        game = game_from(toml := with_controls(toml, request.parameters))
        results = _results(request, game, origin)
    except RulesError as refusal:
        error = str(refusal)
    query = encode({"game": origin.id} | ({"rules": toml} if toml != origin.toml else {}))
    html = render(
        "lab.html",
        request=request,
        origin=origin,
        game=game,
        toml=toml,
        controls=controls_for(game.toml),
        error=error,
        results=results,
        query=query,
        file_name="-".join(re.findall("[a-z0-9]+", game.name.lower()))[:40] or "game",
        download=f"data:application/toml;charset=utf-8,{quote(toml, errors='replace')}",
    )
    reply = Reply(html, f"Rule lab · {game.name}", query)
    if error:
        return reply
    if request.parameters.switch("compare"):
        return reply._replace(part="lab-results")
    verdict = _start_of(game, request).verdict
    return reply._replace(say=f"Solved. {verdict}.", then_query=f"{query}&compare=1")


def _start_of(game: Game, request: Request) -> Analysis:
    return Analysis.of(game.start, game, solve(game, request.progress))


def _results(request: Request, game: Game, origin: Game) -> Markup:
    start, in_full = _start_of(game, request), request.parameters.switch("compare")
    links = Links(start.solution, "../", index=request.site.index_file, extra={"rules": game.toml})
    reports = [report_on(start, in_full)]
    if game.mechanics != origin.mechanics:
        reports.append(report_on(_start_of(origin, request), True) if in_full else Report())
    drawn = []
    if example := reports[0].drawn_example:
        position, caption = example
        drawn.append(thumbnail(Reading(position, start.names), links, caption))
    return render(
        "lab_results.html",
        start=start,
        origin=origin,
        links=links,
        board=valued_board(start, links),
        reports=reports,
        fallible=FALLIBLE,
        drawn=drawn,
        rules=describe_rules(game.toml),
    )
