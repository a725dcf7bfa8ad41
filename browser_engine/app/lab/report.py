"""What the lab finds out about a game."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...analysis import Analysis
from ...model import DRAW, FINISHED_DRAW, Payoff, Position
from ...play import OPPONENTS
from ...solving import CompleteSolution
from ...stats import first_players_edge

FALLIBLE = ("random", "careful")
_PENDING = "…"


class Report(NamedTuple):
    """One column of the comparison. What is left out is still being worked out."""

    verdict: str = _PENDING
    openings: str = _PENDING
    positions: str = _PENDING
    draws: str = _PENDING
    edges: Sequence[str] = (_PENDING,) * len(FALLIBLE)
    drawn_example: tuple[Position, str] | None = None
    """A position, and its caption."""


def report_on(start: Analysis, with_edges: bool) -> Report:
    solution = start.solution
    report = Report(start.verdict_with_plies, _openings(start), "Too many to count", "Not known")
    if isinstance(solution, CompleteSolution):
        report = report._replace(
            positions=f"{solution.positions:,}",
            draws=_draws(solution),
            drawn_example=_drawn_example(solution),
        )
    if with_edges:
        edges = [first_players_edge(solution, OPPONENTS[name]) for name in FALLIBLE]
        report = report._replace(edges=edges)
    return report


def _openings(start: Analysis) -> str:
    count = Counter(move.payoff for move in start.moves)
    known = f"{count[Payoff.WIN]} win, {count[Payoff.DRAW]} draw, {count[Payoff.LOSS]} lose"
    return f"{known}, {count[Payoff.UNKNOWN]} unknown" if count[Payoff.UNKNOWN] else known


def _draws(solution: CompleteSolution) -> str:
    if solution.counts.get(FINISHED_DRAW):
        return "Yes"
    return "Only by endless play" if solution.game.traits.can_repeat else "No"


def _drawn_example(solution: CompleteSolution) -> tuple[Position, str] | None:
    captions = {FINISHED_DRAW: "A drawn ending", DRAW: "Best play from here never ends"}
    for value, caption in captions.items():
        if position := next(solution.positions_of(value), None):
            return position, caption
    return None
