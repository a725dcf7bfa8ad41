"""The hint that names a rule. The solution checks it, as play may have left the proven paths."""

from ...model import Move, Payoff
from ...play import History
from ...solving import Solution
from ...strategy import Strategy
from ...text import Names
from ..picker import Hint
from ..request import Request
from .source import strategy_of
from .wording import hint_for, moves_in_words, why_none


def which_rule(request: Request, history: History, names: Names) -> Hint:
    """For the player who is to move at the end of an unfinished history.

    None of the moves that it marks gives up the result.
    """
    position, solution = history.position, request.solution
    strategy = strategy_of(request, position.turn)
    if (reason := why_none(request.game, strategy, names)) or strategy is None:
        return Hint(f"{reason} Hint will suggest a move.", [])
    moves, verdict = _checked(strategy.advice(position).moves, history, solution, names)
    said = [hint_for(strategy, position, names), _doubt(strategy, history), verdict]
    return Hint(" ".join(filter(None, said)), moves)


def _doubt(strategy: Strategy, history: History) -> str:
    """Why the strategy's proof may not cover this position, or "" if it does."""
    if history.positions[0] != strategy.game.start:
        return "The rules are proven only from the usual start."
    played = zip(history.positions, history.moves, strict=False)
    own = [(position, move) for position, move in played if position.turn is strategy.side]
    if strategy.proven_moves is not None and len(own) >= strategy.proven_moves:
        return f"The rules are incomplete, and not proven past your move {strategy.proven_moves}."
    if any(strategy.missed(position, move) for position, move in own):
        return "An earlier move broke the rules, and they are proven only if always followed."
    return ""


def _checked(
    advised: list[Move], history: History, solution: Solution, names: Names
) -> tuple[list[Move], str]:
    """The moves to recommend, and what must be said if the advice does not keep the result."""
    position = history.position
    had, values = solution.value(position).payoff(position.turn), solution.move_values(position)
    if had is Payoff.LOSS:
        return advised, "Against perfect play, every move loses now."
    keeping = [move for move, value in values if value.payoff(position.turn) is had]
    wrong = [move for move in advised if move not in keeping]
    if not wrong:
        return advised, ""
    moves = [move for move in advised if move in keeping] or solution.best_moves(position)
    culprit = "that" if wrong == advised else moves_in_words(names, wrong)
    instead = moves_in_words(names, moves)
    return moves, f"But here {culprit} would give up a forced {had}. Keep it by {instead}."
