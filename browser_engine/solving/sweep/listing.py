"""Lists a swept game's positions up to symmetry, breadth first, from a table of every board."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from operator import add, mul

from ...model import DRAW, FINISHED_DRAW, Player, State, Value
from .board_sets import BoardNumbering


def list_positions(
    numbering: BoardNumbering, codes: Mapping[Player, bytearray], values: Sequence[Value]
) -> Iterator[tuple[State, Value]]:
    """`codes` has, at each board's number, the index of its value in `values`.

    A position is struck out of `codes` as it is met, with all its images. Most moves lead to one
    that has been met, and so cost only an addition and a look at the table.
    """
    game, middle = numbering.game, numbering.game.topology.size // 2
    left, right = half_images(numbering, start=0), half_images(numbering, start=middle)
    open_moves = {turn: numbering.open_moves(turn) for turn in game.all_moves}
    given_as = [DRAW if value == FINISHED_DRAW else value for value in values]
    goes_on = [value.plies != 0 for value in values]
    queue: deque[tuple[str, Player, int, int]] = deque()

    def meet(board: str, turn: Player, number: int) -> None:
        unmet = codes[turn]
        queue.append((board, turn, number, unmet[number]))
        for image in map(add, left(board[:middle]), right(board[middle:])):
            unmet[image] = 0

    head, tail = numbering.locate(*game.start)
    meet(*game.start, head * numbering.chunk_bits + tail)
    while queue:
        board, turn, number, code = queue.popleft()
        yield State(board, turn), given_as[code]
        if goes_on[code]:
            next_turn = turn.other
            unmet = codes[next_turn]
            for move, added in open_moves[turn](board):
                if unmet[number + added]:
                    meet(move.apply(board), next_turn, number + added)


def half_images(numbering: BoardNumbering, start: int) -> Callable[[str], list[int]]:
    """What the pieces from cell `start` on add to a board's number, under each symmetry."""
    game = numbering.game
    weights = [[numbering.weights[cell] for cell in each[start:]] for each in game.symmetries]

    @cache  # Half a board is seldom new.
    def images(pieces: str) -> list[int]:
        digits = [game.pieces.symbols.index(piece) for piece in pieces]
        return [sum(map(mul, digits, each)) for each in weights]

    return images
