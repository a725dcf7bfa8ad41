"""What the lab finds out about a game."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...analysis import Analysis, how_answered
from ...model import DRAW, FINISHED_DRAW, Mechanics, Payoff, Result, State
from ...play import OPPONENTS
from ...solving import CompleteSolution, Progress, Solution
from ...stats import Balance, balance_of, find_drawn_board, first_players_edge

FALLIBLE = ("random", "careful")
_PENDING = "…"
_DRAWN_ENDING = "A drawn ending"
_balances: dict[Mechanics, Balance] = {}


class Report(NamedTuple):
    """One column of the comparison. What is left out is still being worked out."""

    verdict: str = _PENDING
    openings: str = _PENDING
    positions: str = _PENDING
    draws: str = _PENDING
    edges: Sequence[str] = (_PENDING,) * len(FALLIBLE)
    balance: Balance | None = None
    drawn_example: tuple[State, str] | None = None
    """A position, and its caption."""


def report_on(start: Analysis, with_edges: bool, progress: Progress | None = None) -> Report:
    solution = start.solution
    report = Report(start.verdict_with_plies, _openings(start), "Too many to count")
    if isinstance(solution, CompleteSolution):
        report = report._replace(
            positions=f"{solution.positions:,}",
            draws=_draws(solution),
            drawn_example=_drawn_example(solution),
        )
    elif (search := find_drawn_board(start.game)).found:
        report = report._replace(draws="Yes", drawn_example=(search.found, _DRAWN_ENDING))
    else:
        report = report._replace(draws="No" if search.is_finished else "Unknown")
    if with_edges:
        edges = []
        for done, name in enumerate(FALLIBLE):
            if progress:  # Each can take seconds, and a worker that stays silent is replaced.
                progress("Measuring the first player's edge", done / len(FALLIBLE))
            edges.append(first_players_edge(solution, OPPONENTS[name]))
        balance = None if solution.is_searched else balance_in_page(solution, progress)
        report = report._replace(edges=edges, balance=balance)
    return report


def balance_in_page(solution: Solution, progress: Progress | None = None) -> Balance:
    """It is kept after the solution, which is far larger, has been forgotten."""
    if (key := solution.game.mechanics) not in _balances:
        _balances[key] = balance_of(solution, progress=progress)
    return _balances[key]


def method_note(start: Analysis) -> str:
    """Says which way the game was answered, and explains whatever that leaves unknown."""
    method = how_answered(start.solution)
    if not start.solution.is_searched:
        return method
    ran_out = "the search stopped at its limit before it proved a win, a loss or a draw"
    if start.value.result is Result.UNKNOWN:
        return f"{method} The result is unknown because {ran_out}. It can still be played."
    if any(move.payoff is Payoff.UNKNOWN for move in start.moves):
        return f"{method} The result is proven, but for each opening marked ?, {ran_out}."
    return f"{method} The result is proven."


def _openings(start: Analysis) -> str:
    count = Counter(move.payoff for move in start.moves)
    known = f"{count[Payoff.WIN]} win, {count[Payoff.DRAW]} draw, {count[Payoff.LOSS]} lose"
    return f"{known}, {count[Payoff.UNKNOWN]} unknown" if count[Payoff.UNKNOWN] else known


def _draws(solution: CompleteSolution) -> str:
    if solution.counts.get(FINISHED_DRAW):
        return "Yes"
    return "Only by endless play" if solution.game.traits.can_repeat else "No"


def _drawn_example(solution: CompleteSolution) -> tuple[State, str] | None:
    captions = {FINISHED_DRAW: _DRAWN_ENDING, DRAW: "Best play from here never ends"}
    for value, caption in captions.items():
        if position := next(solution.positions_of(value), None):
            return position, caption
    return None
