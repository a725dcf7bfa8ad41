"""What pages say of a move. Each function finds the facts, and then has them put into words."""

from ..model import Move, State, Value
from ..solving import Solution
from ..text import Names
from .effects import line_play, tactics
from .facts import Ply
from .reasons import reason_for, winning_ply
from .wording import effects_in_words, reason_in_words, win_in_words


def explain(names: Names, solution: Solution, position: State, move: Move, value: Value) -> str:
    """A sentence or two on a move, whose `value` is the position's if it is played."""
    return reason_in_words(names, reason_for(solution, position, move, value))


def describe_winning_move(
    names: Names, solution: Solution, position: State, move: Move, plies: int | None
) -> str:
    """A sentence on a move that wins in so many plies."""
    return win_in_words(names, winning_ply(solution, position, move, plies))


def describe_move(names: Names, position: State, move: Move) -> str:
    """A sentence on the threats that a safe move stops and makes, or "" if it is a quiet one."""
    return effects_in_words(names, Ply(position, move, tactics(names.game, position, move)))


def describe_any_move(names: Names, position: State, move: Move) -> str:
    """As `describe_move`, but of a quiet move it says what that does to the lines."""
    effects = tactics(names.game, position, move) or line_play(names.game, position, move)
    return effects_in_words(names, Ply(position, move, effects))
