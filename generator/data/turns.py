"""Who started and who is to move in a row, from its columns and the command's options."""

from contextlib import suppress

from browser_engine import BoardError, Game
from browser_engine.analysis import read_position
from browser_engine.model import EMPTY, MARKS, Mark, Player
from browser_engine.solving import solution_for
from browser_engine.text import MARK_NUMBERS, Notation, read_board, split_flags
from generator.data.layouts.row import Role, Row

_MARKS = {str(number): mark for number, mark in MARK_NUMBERS.items()}


def stated(row: Row, role: Role, game: Game) -> str:
    """What a row says of a player. Where numbers stand for the marks, they do so here too."""
    text = row.named.get(role, "")
    if mark := _MARKS.get(text.removesuffix(".0")):
        with suppress(BoardError):
            board = read_board(split_flags(row.text)[0], game)
            if board.notation is Notation.NUMBERS or not board.cells.strip(EMPTY):
                return mark
    return text


def starts_and_turn(
    row: Row, game: Game, starts: str | None, turn: str | None = None
) -> tuple[str | None, str | None]:
    """As the engine takes them. A row's own come first, and its turn may be given as a mark."""
    starts, turn = stated(row, Role.STARTS, game) or starts, stated(row, Role.TURN, game) or turn
    if not turn or turn.upper() not in MARKS or not game.owns_marks:
        return starts, turn
    mover = Mark(turn.upper())
    choices = [
        (starter, Player.FIRST if starter.upper() == mover else Player.SECOND)
        for starter in ([starts] if starts else MARKS)
    ]
    for choice in choices:
        with suppress(BoardError):
            read_position(row.text, game, solution_for(game), *choice)
            return choice
    return choices[0]
