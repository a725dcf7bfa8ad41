"""The vocabulary of rule files, and a game's rules as written in it."""

from typing import NamedTuple

from ..model import Grid, Line, Player

FORMAT = 1
"""The version of the rule-file format that this release writes, and the newest it reads."""

PLACE = ("own", "opponent", "either", "O", "X", "block")
CORRUPT = ("none", "own", "opponent", "any")
SLIDE = ("none", "along lines", "rows and columns", "anywhere")

_ANY_ENDING = ("mover wins", "mover loses", "first wins", "second wins", "draw")
LINE = ("mark wins", "mark loses", *_ANY_ENDING)
FULL_BOARD = (*_ANY_ENDING, "play on")
NO_MOVE = ("stuck player loses", "stuck player wins", "first wins", "second wins", "draw")
CLASH = ("clean line", "corrupted line", "draw")


class MoveRules(NamedTuple):
    """What one player may do. The defaults are the classic game's."""

    place: tuple[str, ...] = ("own",)
    corrupt: str = "none"
    slide: str = "none"
    pieces: int | None = None


class EndingRules(NamedTuple):
    """What ends the game, and who wins by it. The defaults are the classic game's."""

    clean_line: str = "mark wins"
    corrupted_line: str = "mark wins"
    clash: str | None = None
    full_board: str = "draw"
    no_move: str = "draw"


class Rules(NamedTuple):
    """A checked rule file."""

    name: str
    description: str
    labels: tuple[str, ...]
    grid: Grid
    in_a_row: int
    extra_lines: tuple[Line, ...]
    moves: dict[Player, MoveRules]
    endings: EndingRules
