"""Answers a request for `drill/`: plays a round, or says why there is nothing to drill."""

from collections.abc import Iterator
from functools import lru_cache

from ...analysis import Analysis, Reading
from ...model import PLAYERS, Payoff, Player
from ...solving import Solution
from ...strategy import STANDING_RULES, Source, Strategy, what_is_proven
from ...text import Names, names_of
from ...view import Links, encode, render, starred_picture, thumbnail
from ...view.position_page import Thumbnail
from ..picker import Picker
from ..reply import Reply
from ..request import Request
from ..strategies import strategy_of, why_none
from .feedback import feedback
from .mastery import Mastery, Tally
from .round import Round
from .syllabus import Syllabus

_NOTHING_TO_LEARN = (
    "There is nothing to learn: win at once if you can, and otherwise any move will do."
)


def drill(request: Request) -> Reply:
    request = request.with_chosen_game().with_a_game()
    start = {"game": request.game.id, "starts": request.parameters.get("starts", "")}
    names = request.redirected(encode(start | request.extra)).reading().names
    side = _side(request)
    settings = {"game": request.game.id, "side": side} | request.extra
    if names.swapped:
        settings["starts"] = names.starts
    strategy = strategy_of(request, side)
    if (reason := why_none(request.game, strategy, names)) or strategy is None:
        return _no_drill(request, settings, names, reason)
    syllabus = _syllabus(strategy, request.solution)
    if not syllabus.ways:
        reason = _NOTHING_TO_LEARN if strategy.is_complete else what_is_proven(strategy)
        return _no_drill(request, settings, names, reason)
    return _play(request, settings, names, Mastery(request, syllabus))


def tallies_by_side(request: Request) -> dict[Player, Tally]:
    """How much the reader has mastered, for each side that has something to drill."""
    tallies = {}
    for side in PLAYERS:
        strategy = strategy_of(request, side)
        if strategy and not why_none(request.game, strategy, names_of(request.game)):
            syllabus = _syllabus(strategy, request.solution)
            tallies[side] = Tally(len(Mastery(request, syllabus).mastered()), len(syllabus.ways))
    return {side: tally for side, tally in tallies.items() if tally.total}


def _side(request: Request) -> Player:
    """The Game menu sends `was`, since the side that was chosen may be lost in the new game."""
    parameters, game = request.parameters, request.game
    loser = request.solution.value(game.start).payoff(Player.FIRST) is Payoff.LOSS
    default = Player.SECOND if loser else Player.FIRST
    is_new_game = parameters.get("was", request.saved_name) != request.saved_name
    return default if is_new_game else parameters.choice("side", PLAYERS, default)


@lru_cache(maxsize=8)
def _syllabus(strategy: Strategy, solution: Solution) -> Syllabus:
    return Syllabus(strategy, solution)


def _no_drill(request: Request, settings: dict[str, str], names: Names, reason: str) -> Reply:
    other = Player(settings["side"]).other
    other_wins = request.solution.positions and request.solution.result is other.win
    html = render(
        "drill_none.html",
        request=request,
        settings=settings,
        names=names,
        reason=reason,
        other=other,
        other_query=encode(settings | {"side": other}) if other_wins else "",
    )
    return Reply(html, _title(request), encode(settings), reason)


def _play(request: Request, settings: dict[str, str], names: Names, mastery: Mastery) -> Reply:
    parameters, strategy = request.parameters, mastery.syllabus.strategy
    carried = {name: parameters.get(name, "") for name in ("tool", "reveal")}
    round = Round(request, mastery, settings | carried)
    history, wants_hint = round.history, parameters.switch("hint") and not round.is_over
    analysis = Analysis(Reading(history.position, names), request.solution)
    picker = Picker(
        request,
        analysis,
        [] if round.is_over else history.legal_moves,
        play=round.after,
        view=round.query,
        last=history.moves[-1] if history.moves else None,
        hints=strategy.advice(history.position).moves if wants_hint else [],
    )
    said = feedback(round, strategy, request.solution, names, wants_hint)
    mastered, total = len(mastery.mastered()), len(mastery.syllabus.ways)
    html = render(
        "drill.html",
        request=request,
        settings=settings,
        names=names,
        analysis=analysis,
        picker=picker,
        round=round,
        feedback=said,
        next_round=encode(settings),
        strategy=strategy,
        proof=what_is_proven(strategy),
        is_sample=mastery.syllabus.is_sample,
        mastered=mastered,
        total=total,
        missed=len(mastery.missed()),
        tallies=mastery.tallies(),
        sources=Source,
        standing_rules=STANDING_RULES,
        diagrams=list(_diagrams(strategy, names, request.links)),
    )
    say = f"{said.headline}. {said.lead} {said.note}".strip()
    if round.is_over:
        say += f" You have mastered {mastered} of {total}."
    in_view = "standing" if round.is_over else "advice" if said.note else ""
    return Reply(html, _title(request), round.query(), say, bring_into_view=in_view)


def _diagrams(strategy: Strategy, names: Names, links: Links) -> Iterator[Thumbnail]:
    for number, (position, move) in enumerate(strategy.diagrams, 1):
        reading = Reading(position, names)
        plain = thumbnail(reading, links, f"{number}. {names.move_title(move)}")
        yield plain._replace(picture=starred_picture(reading, [move]))


def _title(request: Request) -> str:
    return f"Drill · {request.game.name}"
