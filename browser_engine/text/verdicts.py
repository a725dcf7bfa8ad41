"""Values and endings in plain words."""

from collections.abc import Iterable

from ..english import counted, sentence
from ..model import Cause, Outcome, Payoff, Player, Result, State, Value
from .names import Names

_VERBS = {Payoff.WIN: "Wins", Payoff.DRAW: "Draws", Payoff.LOSS: "Loses", Payoff.UNKNOWN: "Unknown"}

ABOUT_ESTIMATES = (
    "A figure with + or − is only an estimate, from −1 (a loss for its player) to +1 (a win)."
)


def verdict(names: Names, position: State, value: Value) -> str:
    """A position's value, counting the moves of whoever makes the last one."""
    if value.result is Result.UNKNOWN:
        return "Result unknown"
    if value.winner is None:
        return "The game is drawn" if names.game.outcome(position) else "A draw with best play"
    winner = sentence(names.players[value.winner])
    if value.moves is None:
        return f"{winner} has a forced win"
    if value.moves == 0:
        return f"{winner} has won"
    moves = counted(value.moves, "move")
    if value.last_mover(position.turn) is value.winner:
        return f"{winner} wins in {moves}"
    return sentence(f"{names.players[value.winner.other]} must lose within {moves}")


def short_value(value: Value, player: Player, estimate: float | None = None) -> str:
    """A move's value to its player, counting the moves of whoever moves last: "Wins in 3"."""
    if estimate is not None:
        return f"Estimate {signed_estimate(estimate)}"
    verb = _VERBS[value.payoff(player)]
    return verb if value.moves is None else f"{verb} in {value.moves}"


def signed_estimate(estimate: float) -> str:
    """Such as "+0.3". It is never rounded to 1, which would look like a proof."""
    return f"{max(-0.9, min(estimate, 0.9)):+z.1f}".replace("-", "−")


def counting_note(values: Iterable[Value], turn: Player) -> str:
    """What a reader must know where a game is ended by its loser, as in misère."""
    if any(value.plies and value.last_mover(turn) is not value.winner for value in values):
        return "Each number counts the moves of whoever moves last, which here can be the loser."
    return ""


def why_it_ended(names: Names, position: State, outcome: Outcome) -> str:
    winner = outcome.result.winner
    result = "it is a draw" if winner is None else f"{names.players[winner]} wins"
    return sentence(f"{_cause(names, position, outcome)}, so {result}.")


def _cause(names: Names, position: State, outcome: Outcome) -> str:
    if outcome.ending.cause is Cause.NO_MOVE:
        return f"{names.players[position.turn]} has no move left"
    if outcome.ending.cause is Cause.LINE and outcome.line is None:
        return f"{names.players[position.turn.other]} killed the last board"
    if outcome.line is None or outcome.pattern is None:
        nothing_left = "everything is taken" if names.by_label else "the board is full"
        if names.game.nesting:
            return "every board is closed without a line of boards"
        return f"{nothing_left} without {names.a_line}"
    line, mover = names.lines[outcome.line], names.players[position.turn.other]
    if outcome.ending.is_of_both_marks:
        return f"{mover} left both marks with a line"
    if outcome.pattern.total is not None:
        return f"{mover} made {line} add up to {outcome.pattern.total}"
    mark = outcome.pattern.marks[0]
    if names.by_label:
        return f"{names.players[mark.player]} holds {line}"
    if outcome.ending.depends_on_mover:
        return f"{mover} completed {line}"
    return f"{line} is all {names.marks(mark)}{outcome.ending.detail}"
