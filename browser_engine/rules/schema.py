"""The vocabulary of rule files, and a game's rules as written in it."""

from typing import NamedTuple

from ..model import Grid, Line, Link, Player, Points

FORMAT = 1
"""The version of the rule-file format that this release writes, and the newest it reads."""

PLACE = ("own", "opponent", "either", "O", "X", "block")
CORRUPT = ("none", "own", "opponent", "any")
SLIDE = ("none", "along lines", "rows and columns", "any neighbour", "along links", "anywhere")

ANY_ENDING = ("mover wins", "mover loses", "first wins", "second wins", "draw")
LINE = ("mark wins", "mark loses", *ANY_ENDING)
FULL_BOARD = (*ANY_ENDING, "play on")
NO_MOVE = ("stuck player loses", "stuck player wins", "first wins", "second wins", "draw")
CLASH = ("clean line", "corrupted line", "draw")


class MoveRules(NamedTuple):
    """What one player may do. The defaults are the classic game's."""

    place: tuple[str, ...] = ("own",)
    corrupt: str = "none"
    slide: str = "none"
    pieces: int | None = None
    gravity: bool = False
    keep: int | None = None
    not_on: frozenset[int] = frozenset()
    not_first: frozenset[int] = frozenset()
    slide_early: bool = False
    sizes: tuple[int, ...] = ()
    numbers: tuple[int, ...] = ()
    send: bool = False
    swap: bool = False


class EndingRules(NamedTuple):
    """What ends the game, and who wins by it. The defaults are the classic game's."""

    clean_line: str = "mark wins"
    corrupted_line: str = "mark wins"
    clash: str | None = None
    full_board: str = "draw"
    no_move: str = "draw"
    both_lines: str | None = None


class BoardRules(NamedTuple):
    """One board. Its cells are numbered as if it were the only one."""

    shape: Grid | Points
    in_a_row: int
    lines: tuple[Line, ...] | None
    """In place of those that `in_a_row` gives."""
    extra_lines: tuple[Line, ...]
    links: tuple[Link, ...]
    missing: frozenset[int]
    copies: int
    """How many boards there are. A nested grid has one for each of its cells."""
    nested: bool = False
    line_sum: int | None = None

    @property
    def size(self) -> int:
        """How many cells all the copies have, missing ones included."""
        return self.shape.size * self.copies


class Rules(NamedTuple):
    """A checked rule file."""

    name: str
    description: str
    labels: tuple[str, ...]
    board: BoardRules
    start: str
    moves: dict[Player, MoveRules]
    endings: EndingRules


GRID_KEYS = ("rows", "columns", "layers", "shape", "wrap", "diagonals")
_BOARD_KEYS = ("points", "links", "in_a_row", "lines", "extra_lines", "missing", "start")
_FURTHER_KEYS = ("boards", "nested", "line_sum", "labels", "moves", "endings")
TOP_KEYS = ("format", "name", "description", *GRID_KEYS, *_BOARD_KEYS, *_FURTHER_KEYS)
SECTION_KEYS = {"moves": MoveRules._fields, "endings": ("line", *EndingRules._fields)}
