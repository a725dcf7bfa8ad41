"""Who started and who is to move in a row, from its columns and the command's options."""

from contextlib import suppress

from browser_engine import BoardError, Game, solve
from browser_engine.analysis import read_position
from browser_engine.model import MARKS, Mark, Player
from generator.data.layouts.row import Role, Row


def starts_and_turn(
    row: Row, game: Game, starts: str | None, turn: str | None = None
) -> tuple[str | None, str | None]:
    """As the engine takes them. A row's own come first, and its turn may be given as a mark."""
    starts, turn = row.named.get(Role.STARTS) or starts, row.named.get(Role.TURN) or turn
    if not turn or turn.upper() not in MARKS or not game.owns_marks:
        return starts, turn
    mover = Mark(turn.upper())
    choices = [
        (starter, Player.FIRST if starter.upper() == mover else Player.SECOND)
        for starter in ([starts] if starts else MARKS)
    ]
    for choice in choices:
        with suppress(BoardError):
            read_position(row.text, game, solve(game), *choice)
            return choice
    return choices[0]
