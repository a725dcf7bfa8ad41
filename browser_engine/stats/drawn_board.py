"""Whether a game that is too large to list can end in a draw."""

from typing import NamedTuple

from ..game import Game
from ..model import MARKS, PLAYERS, State

_MOST_TRIED = 40_000


class DrawSearch(NamedTuple):
    found: State | None
    is_finished: bool
    """False if the search stopped at its limit, so that finding nothing proves nothing."""


def find_drawn_board(game: Game) -> DrawSearch:
    """Look for a full board with no line, in a positional game. In any other it does not try.

    Nobody could have won on the way to such a board, so its marks may be played in any order. The
    cells are filled in turn, and an attempt is abandoned once it has a line or too many of a mark.
    """
    if not game.traits.is_positional:
        return DrawSearch(None, is_finished=False)
    cells = game.topology.cells
    completed_by = {cell: [line for line in game.lines if max(line) == cell] for cell in cells}
    shares = dict(zip(MARKS, ((len(cells) + 1) // 2, len(cells) // 2), strict=True))
    attempts = [(game.start.board, 0)]
    for _ in range(_MOST_TRIED):
        if not attempts:
            return DrawSearch(None, is_finished=True)
        board, filled = attempts.pop()
        if filled == len(cells):
            return DrawSearch(State(board, PLAYERS[filled % 2]), is_finished=True)
        cell = cells[filled]
        # The rarer mark goes on top of the stack, which keeps the two level.
        for mark in sorted(MARKS, key=board.count, reverse=True):
            longer = f"{board[:cell]}{mark}{board[cell + 1 :]}"
            has_line = any(
                all(longer[each] == mark for each in line) for line in completed_by[cell]
            )
            if board.count(mark) < shares[mark] and not has_line:
                attempts.append((longer, filled + 1))
    return DrawSearch(None, is_finished=False)
