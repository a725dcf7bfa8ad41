"""What the coach says about a game: where it stands, and a hint."""

from ...analysis import Analysis, explain
from ...model import DRAW, Result, Value
from ...play import REPETITIONS
from ...solving import Solution
from ...text import why_it_ended
from ..picker import Hint
from .live_game import LiveGame


def final_value(live: LiveGame, solution: Solution) -> Value:
    return DRAW if live.history.endless else solution.value(live.history.position)


def situation(live: LiveGame, analysis: Analysis) -> tuple[str, str]:
    """A headline for the position shown, and a sentence more."""
    position, names = analysis.state, live.names
    if live.shown.endless:
        return "A draw", f"Play is going round: the same position has come up {REPETITIONS} times."
    if analysis.outcome:
        winner, why = analysis.value.winner, why_it_ended(names, position, analysis.outcome)
        if winner is None:
            return "A draw", why
        if live.two_people:
            return f"{live.name(winner)} wins", why
        return "You win" if winner == live.side else "You lose", why
    if live.two_people or not live.is_human(position.turn):
        return f"{live.name(position.turn)} to move", last_move(live)
    return "Your move", last_move(live) or f"You are {names.players[live.side]}."


def announcement(live: LiveGame, analysis: Analysis) -> str:
    """The situation, as a screen reader should say it."""
    headline, detail = situation(live, analysis)
    if not live.shown.legal_moves:
        return f"{last_move(live)} {headline}. {detail}".strip()
    return f"{detail} {headline}.".strip() if live.can_move else detail


def last_move(live: LiveGame) -> str:
    if not live.shown.moves:
        return ""
    mover = live.shown.position.turn.other
    return f"{live.name(mover)} moved by {live.names.move(live.shown.moves[-1])}."


def best_hint(analysis: Analysis) -> Hint:
    names, position, solution = analysis.names, analysis.state, analysis.solution
    values, opponent = dict(solution.move_values(position)), position.turn.other
    move = solution.strongest_moves(position)[0]
    if values[move].winner is opponent and analysis.value.winner is None:
        move = analysis.moves[0].move  # Valuing every move has refuted the guess.
    value, advice = values[move], f"Try {names.move(move)}."
    if value.result is Result.UNKNOWN:
        return Hint(f"{advice} This is a guess: the search proves nothing.", [move])
    if value.winner is opponent:
        longest = "" if value.length_unproven else ", but this holds out longest"
        advice += f" Every move loses{longest}."
    elif value == DRAW and analysis.result is Result.UNKNOWN:
        advice += " It is proven to draw, though another move may win."
    return Hint(f"{advice} {explain(names, solution, position, move, value)}", [move])
