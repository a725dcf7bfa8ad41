"""Turns a board as somebody wrote it into plain cells. It never chooses between two readings.

From the outside in, a text has words round the board (`excerpts`), a frame round the cells
(`frames`), a layout (`layouts`) and a notation (`notations`). Every combination is tried.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from ..english import listed
from ..errors import AmbiguousBoardError, MalformedBoardError
from ..game import Game
from ..model import SENT, Nesting, Topology
from .cells import Cut, cuts, value_of
from .characters import spellings
from .drawing import side_by_side
from .excerpts import excerpts
from .frames import insides, is_rule
from .labels import looks_like_labels, read_labels, takes_labels
from .layouts import LAYOUTS, fault_in
from .notations import Notation, Spelt, boards_of, piece_of

_ONE_ROW_A_LINE = "write them one below another, with one row on each line."
_READ_IN_ORDER = (
    f"Each line was read as a whole layer or board. If they stand side by side, {_ONE_ROW_A_LINE}"
)
_TWO_ORDERS = (
    f"The layers or boards could be side by side, or one on each line. Instead, {_ONE_ROW_A_LINE}"
)
_TWO_NESTED_ORDERS = (
    "Each line could be a row across the whole grid, or one small board. For rows, leave a blank "
    "line below each row of boards. For small boards, join the lines into one."
)
_READ_BOARD_BY_BOARD = "The cells were read one small board after another, not in long rows."


def read_board(text: str, game: Game) -> Spelt:
    """The board that `text` spells: in the writer's own marks, or with O first if in labels."""
    if len(text) == game.topology.size and game.pieces.can_make(text):
        board = Spelt(text)
    else:
        board = _only(_read_excerpt(excerpt, game) for excerpt in excerpts(text, game))
    if game.nesting and SENT in board.cells:
        return board._replace(cells=_with_whole_board_marked(board.cells, game.nesting))
    return board


def _with_whole_board_marked(cells: str, nesting: Nesting) -> str:
    """One @ is enough to show where the player must move."""
    number, *others = {cell // nesting.size for cell, held in enumerate(cells) if held == SENT}
    if others or SENT not in (marked := nesting.send(cells, number)):
        raise MalformedBoardError(
            f"{SENT} marks the board in which the player must move, so it may be on only one "
            "board, which is neither won nor full."
        )
    return marked


def read_cells(text: str, game: Game) -> str:
    """As `read_board`, for text that gives the cells and not each player's labels."""
    return _only(_read_cells(excerpt, game) for excerpt in excerpts(text, game)).cells


def _only(readings: Iterator[Spelt]) -> Spelt:
    first = next(readings)
    if other := next((each for each in readings if each.cells != first.cells), None):
        choices = listed(sorted(f"“{each.cells}”" for each in (first, other)), "or")
        raise AmbiguousBoardError(f"This could be {choices}. Write a dot for each empty cell.")
    return first


def _read_excerpt(text: str, game: Game) -> Spelt:
    """Labels may look like cells, and come first because they are what the guide prints."""
    try:
        if takes_labels(game):
            return Spelt(read_labels(text, game), Notation.LABELS)
    except MalformedBoardError:
        if looks_like_labels(text):
            with suppress(MalformedBoardError):
                return _read_cells(text, game)
            raise
    return _read_cells(text, game)


def _read_cells(text: str, game: Game) -> Spelt:
    topology = game.topology
    texts = [inside for each in spellings(text, game) for inside in insides(each, topology)]
    unruled = [each for each in texts if "+" not in each and "=" not in each]
    found = [cells for each in unruled for layout in LAYOUTS for cells in layout(each, topology)]
    may_be_drawn = topology.nesting or (not topology.is_flat and re.search(r"\S[ |\t]+\S", text))
    drawn = [cells for each in unruled if may_be_drawn for cells in side_by_side(each, topology)]
    if topology.nesting and drawn:
        found = drawn if _is_in_tiers(text, topology) else found + drawn
    boards, refusals = list[Spelt](), []
    for cells in dict.fromkeys(found):
        try:
            boards += boards_of(cells, game)
        except MalformedBoardError as refusal:
            refusals.append(refusal)
    if not boards:
        raise refusals[-1] if refusals else _nearest_miss(texts, game)
    if drawn and len({board.cells for board in boards}) > 1:
        raise AmbiguousBoardError(_TWO_NESTED_ORDERS if topology.nesting else _TWO_ORDERS)
    board, remark = _only(iter(boards)), ""
    if not set(drawn).issubset(found):
        remark = _READ_IN_ORDER
    elif topology.nesting and not drawn and re.search(r"[/\]]", text):
        remark = _READ_BOARD_BY_BOARD
    return board._replace(remark=f"{board.remark} {remark}".strip())


def _is_in_tiers(text: str, topology: Topology) -> bool:
    """Whether blank lines or rules part the lines into one group for each row of panels."""
    has_cells = (bool(line.strip()) and not is_rule(line, topology) for line in text.split("\n"))
    groups = sum(is_a_group for is_a_group, _ in groupby(has_cells))
    return groups == len({panel.tier for panel in topology.panels})


def _nearest_miss(texts: list[str], game: Game) -> MalformedBoardError:
    """What is wrong with the reading that comes nearest to the right number of cells."""
    topology, misses = game.topology, list[Cut]()
    for lines in (text.split("\n") for text in texts):
        rows = (line for line in lines if len(lines) == 1 or not is_rule(line, topology))
        misses += cuts("\n".join(rows))
    nearest = min(misses, key=lambda cut: abs(len(cut.cells) - topology.size))
    for value in map(value_of, nearest.cells):
        if not re.search("[0-9]", value):
            piece_of(value, game)  # It refuses whatever is no piece.
    fault = fault_in(nearest, topology) or "It is not clear which lines are rows of the board."
    return MalformedBoardError(fault)
