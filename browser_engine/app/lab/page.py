"""Answers a request for `lab/`: applies its controls, solves the rules, and draws the result."""

import re
from enum import StrEnum

from markupsafe import Markup

from ...analysis import Analysis, Reading
from ...errors import RulesError, TooLargeError
from ...game import Game
from ...rules import CONTROLS, MAX_RULE_CHARACTERS, controls_for, describe_rules, start_warnings
from ...solving import solve
from ...view import Links, encode, render, thumbnail, valued_board
from ..reply import Reply
from ..request import Request
from ..site import game_from
from .drawing import Drawing
from .drawing_board import drawing_board
from .report import FALLIBLE, Report, report_on, why_unknown


class Step(StrEnum):
    """The lab answers in steps, so that the text is on screen before any work that is slow."""

    EDIT = "edit"
    SOLVE = "solve"
    COMPARE = "compare"


_NEXT = {Step.EDIT: Step.SOLVE, Step.SOLVE: Step.COMPARE}
_PART = {Step.EDIT: "lab-controls", Step.SOLVE: "lab-results", Step.COMPARE: "lab-results"}
"""What each step redraws. The text box is in neither part, as the reader may be typing."""


def lab(request: Request) -> Reply:
    parameters, origin = request.parameters, request.named_game
    # A link that sets controls is a question, and its first reply holds the answer.
    asks_at_once = "step" not in parameters and not CONTROLS.keys().isdisjoint(parameters)
    step = parameters.choice("step", list(Step), Step.SOLVE if asks_at_once else Step.EDIT)
    sent = parameters.get("rules", origin.toml)
    drawing = Drawing(sent)
    name, error, report, say = "", "", Markup(), ""
    game, is_too_large, is_reported = None, False, False
    try:
        # Taps come first, as they were made on the board as it was before any menu changed it.
        drawing.apply(parameters.get("draw", ""))
        drawing.choose(parameters)
        # Choosing a tool or picking a cell need not wait for a report that is on screen already.
        is_reported = parameters.switch("reported") and drawing.toml == sent
        game = game_from(drawing.toml)
        name = game.name
        if step is not Step.EDIT:
            start = _start_of(game, request)
            report = _report(request, start, in_full=step is Step.COMPARE)
            say = f"Solved. {start.verdict}." if step is Step.SOLVE else ""
    except RulesError as refusal:
        error = "" if step is Step.EDIT else str(refusal)
        is_too_large = game is not None and isinstance(refusal, TooLargeError)
    toml = drawing.toml
    query = encode({"game": origin.id} | ({"rules": toml} if toml != origin.toml else {}))
    html = render(
        "lab.html",
        request=request,
        origin=origin,
        toml=toml,
        longest=MAX_RULE_CHARACTERS,
        controls=controls_for(toml),
        drawing_board=drawing_board(drawing),
        resizing=drawing.resizing,
        error=error,
        is_too_large=is_too_large,
        report=report,
        query=query,
        file_name="-".join(re.findall("[a-z0-9]+", name.lower()))[:40] or "game",
    )
    return Reply(
        html,
        f"Rule lab · {name}" if name else "Rule lab",
        f"{query}&{encode({'draw': drawing.state})}" if drawing.state else query,
        say=drawing.said if step is Step.EDIT else say,
        then_query=None if error or is_reported else _next_query(request, step),
        part="" if asks_at_once else _PART[step],
    )


def _next_query(request: Request, step: Step) -> str | None:
    return encode(request.parameters | {"step": _NEXT[step]}) if step in _NEXT else None


def _start_of(game: Game, request: Request) -> Analysis:
    return Analysis.of(game.start, game, solve(game, request.progress))


def _report(request: Request, start: Analysis, in_full: bool) -> Markup:
    game, origin = start.game, request.named_game
    links = Links(start.solution, "../", index=request.site.index_file, extra={"rules": game.toml})
    reports = [report_on(start, in_full, request.progress)]
    if game.mechanics != origin.mechanics:
        reports.append(
            report_on(_start_of(origin, request), True, request.progress) if in_full else Report()
        )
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
        why_unknown=why_unknown(start),
        warnings=start_warnings(game.toml),
        fallible=FALLIBLE,
        drawn=drawn,
        rules=describe_rules(game.toml),
    )
