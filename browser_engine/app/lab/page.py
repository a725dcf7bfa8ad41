"""Answers a request for `lab/`: applies its controls, solves the rules, and draws the result."""

import re
from enum import StrEnum

from markupsafe import Markup

from ...analysis import Analysis, Reading
from ...english import counted
from ...errors import RulesError
from ...game import Game
from ...rules import CONTROLS, MAX_RULE_CHARACTERS, controls_for, describe_rules, start_warnings
from ...solving import solution_for
from ...view import Links, encode, render, skill_chart, thumbnail, valued_board
from ..parameters import without_blanks
from ..reply import Reply
from ..request import Request
from ..site import game_from
from .drawing import Drawing
from .drawing_board import drawing_board
from .fairer import Search, search_for_fairer
from .report import FALLIBLE, Report, method_note, report_on


class Step(StrEnum):
    """The lab answers in steps, so that the text is on screen before any work that is slow."""

    EDIT = "edit"
    SOLVE = "solve"
    COMPARE = "compare"
    STRATEGY = "strategy"
    FAIRER = "fairer"
    """These two come only if the reader asks for them."""


_NEXT = {Step.EDIT: Step.SOLVE, Step.SOLVE: Step.COMPARE}
_PART = {
    Step.EDIT: "lab-controls",
    Step.SOLVE: "lab-results",
    Step.COMPARE: "lab-results",
    Step.STRATEGY: "lab-strategy",
    Step.FAIRER: "lab-fairer",
}
"""What each step redraws. The text box is in no part, as the reader may be typing."""


def lab(request: Request) -> Reply:
    parameters, origin = request.parameters, request.named_game
    # A link that sets controls is a question, and its first reply holds the answer.
    asks_at_once = "step" not in parameters and not CONTROLS.keys().isdisjoint(parameters)
    step = parameters.choice("step", list(Step), Step.SOLVE if asks_at_once else Step.EDIT)
    sent = parameters.get("rules", origin.toml)
    drawing = Drawing(sent)
    name, error, report, say = "", "", Markup(), ""
    is_reported, fairer = False, None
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
            if step is Step.FAIRER and not start.solution.is_searched:
                fairer = search_for_fairer(game, request.progress)
            report, say = _report(request, start, step, fairer)
    except RulesError as refusal:
        error = "" if step is Step.EDIT else str(refusal)
    toml = drawing.toml
    query = _query(origin, toml)
    view = {"draw": drawing.state, "strategy": "1" if step is Step.STRATEGY else ""}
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
        report=report,
        query=query,
        file_name="-".join(re.findall("[a-z0-9]+", name.lower()))[:40] or "game",
    )
    return Reply(
        html,
        f"Rule lab · {name}" if name else "Rule lab",
        "&".join(filter(None, [query, without_blanks(view)])),
        say=drawing.said if step is Step.EDIT else say,
        then_query=None if error or is_reported else _next_query(request, step, fairer),
        part="" if asks_at_once else _PART[step],
    )


def _query(origin: Game, toml: str) -> str:
    return encode({"game": origin.id} | ({"rules": toml} if toml != origin.toml else {}))


def _next_query(request: Request, step: Step, fairer: Search | None) -> str | None:
    following = step if fairer and not fairer.is_finished else _NEXT.get(step)
    if step is Step.COMPARE and request.parameters.switch("strategy"):
        following = Step.STRATEGY
    return encode(request.parameters | {"step": following}) if following else None


def _start_of(game: Game, request: Request) -> Analysis:
    return Analysis.of(game.start, game, solution_for(game, request.progress))


def _report(
    request: Request, start: Analysis, step: Step, fairer: Search | None
) -> tuple[Markup, str]:
    """The results, and what a screen reader should say of them."""
    game, origin, in_full = start.game, request.named_game, step is Step.COMPARE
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
    done = "Searched" if start.solution.is_searched else "Solved"
    strategy, say = Markup(), f"{done}. {start.verdict}." if step is Step.SOLVE else ""
    if step is Step.STRATEGY:
        from ..strategies import lab_section  # A browser downloads this only now.

        strategy, say = lab_section(request.redirected(encode(links.extra)), links)
    if fairer and fairer.is_finished:
        say = f"Every change has been tried. {counted(len(fairer.best), 'change')} listed."
    named = zip(("These rules", origin.name), (each.balance for each in reports), strict=False)
    charted = [(name, balance) for name, balance in named if balance]
    html = render(
        "lab_results.html",
        chart=skill_chart(charted) if reports[0].balance else "",
        fairer=fairer,
        make_fairer=f"{_query(origin, game.toml)}&step={Step.FAIRER}",
        strategy=strategy,
        find_strategy=f"{_query(origin, game.toml)}&step={Step.STRATEGY}" if in_full else "",
        start=start,
        origin=origin,
        links=links,
        board=valued_board(start, links),
        reports=reports,
        method_note=method_note(start),
        warnings=start_warnings(game.toml),
        fallible=FALLIBLE,
        drawn=drawn,
        rules=describe_rules(game.toml),
    )
    return html, say
