"""What the drill says of a round."""

from typing import NamedTuple

from ...analysis import explain
from ...english import sentence
from ...model import Move, State
from ...solving import Solution
from ...strategy import Strategy
from ...text import Names, why_it_ended
from ..strategies import cited, hint_for, rule_name
from .round import Round


class Feedback(NamedTuple):
    headline: str
    lead: str
    """Short enough to stand above the board without moving it."""
    note: str = ""
    """The rule in question."""


def feedback(
    round: Round, strategy: Strategy, solution: Solution, names: Names, wants_hint: bool
) -> Feedback:
    position = round.history.position
    if round.is_over:
        return _ending(round, strategy, names)
    if wants_hint:
        note = hint_for(strategy, position, names)
        return Feedback("Your move", "A move made with a hint does not count.", note)
    if round.tried and (missed := strategy.missed(position, round.tried)):
        cost = _cost(round.tried, position, solution, names)
        lead = f"You missed {rule_name(missed)} by {names.move(round.tried)}."
        return Feedback("Try again", lead, f"{cited(strategy, missed)} {cost}")
    return Feedback("Your move", _story(round, strategy, names))


def _cost(move: Move, position: State, solution: Solution, names: Names) -> str:
    had, got = solution.value(position), dict(solution.move_values(position))[move]
    kept = had.payoff(position.turn)
    if got.result is had.result:
        return f"Your move would keep the {kept} too, but it leaves the strategy."
    does = explain(names, solution, position, move, got)
    return f"Your move would give up the {kept}. It {does[0].lower()}{does[1:]}"


def _story(round: Round, strategy: Strategy, names: Names) -> str:
    moves = round.history.moves
    opponent = sentence(names.players[strategy.side.other])
    last = f"{opponent} moved by {names.move(moves[-1])}." if moves else ""
    if round.was_right:
        return f"Right. {last}"
    joined = ", in a game already begun" if round.given and len(moves) <= round.given + 1 else ""
    return f"You are {names.players[strategy.side]}{joined}. {last}".strip()


def _ending(round: Round, strategy: Strategy, names: Names) -> Feedback:
    position = round.history.position
    if outcome := strategy.game.outcome(position):
        headline = "You win" if outcome.result.winner is strategy.side else "A draw"
        return Feedback(headline, why_it_ended(names, position, outcome))
    if strategy.is_complete:
        return Feedback("You held the draw", "Play could go on for ever, so the round ends here.")
    return Feedback("The rules end here", "They are not proven any further, so the round is over.")
