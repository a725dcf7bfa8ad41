"""Finds the position that a board string means: who started, and whose turn it is."""

from collections.abc import Sequence
from typing import NamedTuple

from ..english import quoted
from ..errors import BoardError, ImpossibleBoardError
from ..game import Game
from ..model import MARKS, PLAYERS, Mark, Player
from ..solving import Solution
from ..text import Notation, case_slip, names_of, read_board, split_flags
from .impossible import why_impossible
from .reading import Reading, legal_reading


class Interpretation(NamedTuple):
    reading: Reading
    starter_is_known: bool = False
    """Whether the reader said who started. If not, the other mark may have."""
    remark: str = ""
    """How the cells were read, if that is not obvious."""


def read_position(
    text: str, game: Game, solution: Solution, starts: str | None = None, turn: str | None = None
) -> Reading:
    return interpret(text, game, solution, starts, turn).reading


def interpret(
    text: str, game: Game, solution: Solution, starts: str | None = None, turn: str | None = None
) -> Interpretation:
    """Read a board. O starts unless only X can have; likewise the first player is to move."""
    text, flags = split_flags(text, starts=starts, turn=turn)
    starter, turns = checked_starter(flags.get("starts"), game), _turns(flags.get("turn"))
    board, notation, remark = read_board(text, game)
    if notation is Notation.LABELS:
        starter = starter or Mark.NOUGHT
        board = names_of(game, starter).marks(board)
    usual = Mark.CROSS if notation is Notation.NUMBERS else Mark.NOUGHT
    starters = [starter] if starter else [usual, usual.other]
    if reading := legal_reading(board, game, solution, starters, turns):
        return Interpretation(reading, starter is not None, remark)
    raise _refusal(board, game, solution, starters, turns)


def start_board(game: Game, starts: str | None) -> str:
    """The starting board, in the reader's marks."""
    return names_of(game, checked_starter(starts, game) or Mark.NOUGHT).marks(game.start.board)


def checked_starter(starts: str | None, game: Game) -> Mark | None:
    """The mark that started, if that is settled. In a game where nobody owns one, it always is."""
    if starts is not None and starts.upper() not in MARKS:
        raise BoardError(f"`starts` must be O or X, not {quoted(starts)}.")
    if not game.owns_marks:
        return Mark.NOUGHT
    return Mark(starts.upper()) if starts else None


def _turns(turn: str | None) -> Sequence[Player]:
    if turn is not None and turn.lower() not in PLAYERS:
        raise BoardError(f"`turn` must be first or second, not {quoted(turn)}.")
    return [Player(turn.lower())] if turn else PLAYERS


def _refusal(
    board: str, game: Game, solution: Solution, starters: Sequence[Mark], turns: Sequence[Player]
) -> ImpossibleBoardError:
    reason = why_impossible(board, game, solution, starters, turns)
    slip = case_slip(board, game)
    if slip and legal_reading(slip.upper_case, game, solution, starters, turns):
        reason += f" Lower case means {slip.meaning}: did you mean “{slip.upper_case}”?"
        return ImpossibleBoardError(reason, suggestion=slip.upper_case)
    if legal_reading(board, game, solution, [other := starters[0].other], turns):
        reason += f" It can arise if {other} starts."
    return ImpossibleBoardError(reason)
