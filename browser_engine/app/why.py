"""`why/`: the proof of a win, one level at a time. `moves` is the way down from its top."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from ..analysis import (
    Analysis,
    Branch,
    Reading,
    best_steps,
    branches,
    describe_winning_move,
    is_run_of_threats,
    moves_played,
    query_of,
)
from ..english import sentence
from ..model import Move, Player
from ..solving import DEFAULT_EFFORT
from ..text import short_value
from ..view import best_play, board_linking_to, encode, render, small_picture
from .reply import Reply
from .request import Request


class Step(NamedTuple):
    """A link to another point of the proof."""

    title: str
    href: str


class Limb(NamedTuple):
    """A `Branch`, ready to draw. The picture shows its first defence, and the answer."""

    defences: list[Step]
    alike: list[Step]
    short_value: str
    words: str
    picture: Markup


class Walk:
    """The moves from the top of a proof to the point that is shown."""

    def __init__(self, request: Request) -> None:
        self.links, self.solution = request.links, request.solution
        self.top = request.reading()
        self.names = self.top.names
        self.moves: list[Move] = []
        self.positions = [self.top.position]
        for move in moves_played(self.top, request.parameters.get("moves", "")):
            self._add(move)
        position = self.positions[-1]
        is_winners_turn = self.solution.value(position).winner is position.turn
        if is_winners_turn and (winning := self.solution.best_move(position)):
            self._add(winning)

    def _add(self, move: Move) -> None:
        self.moves.append(move)
        self.positions.append(self.names.game.play(self.positions[-1], move))

    def query(self, moves: Sequence[Move | None]) -> str:
        codes = ".".join(move.code for move in moves if move)
        way_down = {"moves": codes} if codes else {}
        return encode(query_of(self.top, self.solution) | way_down | self.links.extra)

    def trail(self, loser: Player) -> list[Step]:
        """The points at which the loser had a choice, then this one, named by the moves between."""
        titles = list(map(self.names.move_title, self.moves))
        choices = [ply for ply, each in enumerate(self.positions[:-1]) if each.turn is loser]
        return [
            Step("; ".join(titles[start:ply]) or "The start", f"?{self.query(self.moves[:ply])}")
            for start, ply in pairwise([0, *choices, len(self.moves)])
        ]

    def hrefs(self, branch: Branch) -> dict[Move, str]:
        answers = dict.fromkeys(branch.defences, branch.refutation.answer) | branch.alike
        return {
            defence: f"?{self.query([*self.moves, defence, answer])}"
            for defence, answer in answers.items()
        }

    def limb(self, branch: Branch) -> Limb:
        steps = {m: Step(self.names.move_title(m), href) for m, href in self.hrefs(branch).items()}
        played = list(filter(None, [branch.defences[0], branch.refutation.answer]))
        position = self.positions[-1]
        for move in played:
            position = self.names.game.play(position, move)
        return Limb(
            [steps[defence] for defence in branch.defences],
            [steps[defence] for defence in branch.alike],
            short_value(branch.refutation.value, self.positions[-1].turn),
            branch.refutation.words,
            small_picture(Reading(position, self.names), tuple(move.cell for move in played)),
        )


def why(request: Request) -> Reply:
    request.effort = DEFAULT_EFFORT
    walk = Walk(request)
    names, position = walk.names, walk.positions[-1]
    analysis = Analysis(Reading(position, names), walk.solution, starter_is_known=True)
    winner = analysis.value.winner
    found = branches(names, walk.solution, position) if winner is position.turn.other else []
    hrefs = {move: href for branch in found for move, href in walk.hrefs(branch).items()}
    heading = f"Why {names.players[winner]} wins" if winner else "There is no win to prove"
    lead = _last_moves(walk, analysis)
    lit = (walk.moves[-1].cell,) if walk.moves else ()
    html = render(
        "why.html",
        analysis=analysis,
        links=walk.links,
        heading=heading,
        lead=lead,
        top=walk.top,
        trail=walk.trail(winner.other if winner else position.turn),
        board=board_linking_to(hrefs, analysis, lit),
        limbs=[walk.limb(branch) for branch in found],
        run=best_play(analysis, walk.links) if _is_within_a_run(analysis) else [],
    )
    title = f"{heading}: {analysis.copy_text} · {analysis.game.name}"
    return Reply(html, title, walk.query(walk.moves), say=lead)


def _is_within_a_run(analysis: Analysis) -> bool:
    """Whether the loser can only block from here on, so that the proof has one line to show."""
    steps = best_steps(analysis)
    return is_run_of_threats(steps) and steps[0].blocks


def _last_moves(walk: Walk, analysis: Analysis) -> str:
    """How play came to the position that is shown."""
    names, value = walk.names, analysis.value
    if not walk.moves or value.winner is not analysis.state.turn.other:
        return f"{analysis.verdict}. {analysis.situation}"
    before, plies = walk.positions[-2], value.earlier().plies
    won = describe_winning_move(names, walk.solution, before, walk.moves[-1], plies)
    if not walk.moves[1:]:
        return won
    loser = names.players[analysis.state.turn]
    return f"{sentence(loser)} defends by {names.move(walk.moves[-2])}. {won}"
