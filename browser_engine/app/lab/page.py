"""Answers a request for `lab/`: applies its controls, solves the rules, and draws the result."""

import re
from collections import Counter
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from ...analysis.analysis import Analysis
from ...analysis.reading import Reading
from ...english import counted
from ...errors import RulesError
from ...game import Game
from ...model.players import Payoff
from ...model.position import DRAW, FINISHED_DRAW
from ...play.opponents import OPPONENTS
from ...rules.controls import controls, with_controls
from ...rules.describe import describe_rules
from ...solving.choose import solve
from ...solving.solution import Solution, SweptSolution
from ...stats.simulation import mirror_match
from ...text.names import names_of
from ...view.links import Links, encode
from ...view.position_page import Thumbnail, thumbnail, valued_board
from ...view.renderer import render
from ..request import Reply, Request, game_from

_FALLIBLE = ("random", "careful")
_GAMES = 1_000
_PENDING = "…"


class Report(NamedTuple):
    """One column of the comparison."""

    verdict: str
    positions: str
    openings: str
    draws: str
    edges: list[str]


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
        controls=controls(game.toml),
        error=error,
        results=results,
        query=query,
        file_name="-".join(re.findall("[a-z0-9]+", game.name.lower()))[:40] or "game",
        download=f"data:application/toml;charset=utf-8,{quote(toml, errors='replace')}",
    )
    reply = Reply(html, f"Rule lab · {game.name}", query)
    if error:
        return reply
    if request.switch("compare"):
        return reply._replace(part="lab-results")
    verdict = names_of(game).verdict(game.start, solve(game).value(game.start))
    return reply._replace(say=f"Solved. {verdict}.", then_query=f"{query}&compare=1")


def _results(request: Request, game: Game, origin: Game) -> Markup:
    solution, in_full = solve(game, request.progress), request.switch("compare")
    links = Links(solution, "../", index=request.site.index_file, extra={"rules": game.toml})
    start = Analysis(Reading(game.start, names_of(game)), solution)
    reports = [_report(start, in_full)]
    if game.mechanics != origin.mechanics:
        pending = Report(_PENDING, _PENDING, _PENDING, _PENDING, [_PENDING] * len(_FALLIBLE))
        earlier = Reading(origin.start, names_of(origin))
        reports.append(
            _report(Analysis(earlier, solve(origin, request.progress)), True)
            if in_full
            else pending
        )
    return render(
        "lab_results.html",
        start=start,
        origin=origin,
        links=links,
        board=valued_board(start, links),
        reports=reports,
        fallible=_FALLIBLE,
        games=_GAMES,
        drawn=_drawn_example(start, links),
        rules=describe_rules(game.toml),
    )


def _report(start: Analysis, with_edges: bool) -> Report:
    solution = start.solution
    plies = f" ({counted(start.plies, 'ply', 'plies')})" if start.plies else ""
    return Report(
        start.verdict + plies,
        "Too many to count" if solution.positions is None else f"{solution.positions:,}",
        _openings(start),
        _draws(solution),
        [_edge(solution, name) if with_edges else _PENDING for name in _FALLIBLE],
    )


def _openings(start: Analysis) -> str:
    count = Counter(move.payoff for move in start.moves)
    known = f"{count[Payoff.WIN]} win, {count[Payoff.DRAW]} draw, {count[Payoff.LOSS]} lose"
    return f"{known}, {count[Payoff.UNKNOWN]} unknown" if count[Payoff.UNKNOWN] else known


def _draws(solution: Solution) -> str:
    if not isinstance(solution, SweptSolution):
        return "Not known"
    if solution.counts[FINISHED_DRAW]:
        return "Yes"
    return "Only by endless play" if solution.game.traits.can_repeat else "No"


def _edge(solution: Solution, opponent: str) -> str:
    # Long games and searched games are slow to play, so fewer are played, and the margin shows it.
    slow = solution.positions is None or solution.game.traits.can_repeat
    return mirror_match(solution, OPPONENTS[opponent], _GAMES // 5 if slow else _GAMES).edge_text


def _drawn_example(start: Analysis, links: Links) -> list[Thumbnail]:
    if isinstance(solution := start.solution, SweptSolution):
        for value, caption in (
            (FINISHED_DRAW, "A drawn ending"),
            (DRAW, "Best play from here never ends"),
        ):
            for position in solution.positions_of(value):
                return [thumbnail(Reading(position, start.names), links, caption)]
    return []
