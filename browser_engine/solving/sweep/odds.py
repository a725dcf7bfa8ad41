"""The exact chances of a swept game between two players who choose at random."""

from collections.abc import Mapping, Sequence
from operator import add

from ...model import PLAYERS, Player, Result, Value
from .board_sets import BoardNumbering
from .listing import half_images


def random_odds(
    numbering: BoardNumbering,
    codes: Mapping[Player, bytearray],
    values: Sequence[Value],
    careful: bool,
) -> dict[Result, float]:
    """`codes` has, at each board's number, the index of its value in `values`.

    Each ply shares the chance of being at a position among its moves. Most lead to a position whose
    result is settled, or to an image of one already met, and so are never played on a board.
    """
    game, middle = numbering.game, numbering.game.topology.size // 2
    left, right = half_images(numbering, start=0), half_images(numbering, start=middle)
    open_moves = {turn: numbering.open_moves(turn) for turn in PLAYERS}
    # A careful player misses no win in one ply, so that is as good as over.
    is_settled = [value.plies == 0 or (careful and value.plies == 1) for value in values]
    is_safe = {
        turn: [not (value.winner is turn.other and value.plies in (0, 1)) for value in values]
        for turn in PLAYERS
    }
    settled = [0.0] * len(values)  # The chance of ending with each code.

    board, turn = game.start
    head, tail = numbering.locate(board, turn)
    start = head * numbering.chunk_bits + tail
    boards, chances = [(board, start)], [1.0]
    if is_settled[code := codes[turn][start]]:
        boards, chances, settled[code] = [], [], 1.0
    while boards:
        later_boards: list[tuple[str, int]] = []
        later_chances: list[float] = []
        met: dict[int, int] = {}  # Each image's place in those two lists.
        code_of, safe, moves_on = codes[turn.other], is_safe[turn], open_moves[turn]
        for (board, number), chance in zip(boards, chances, strict=True):
            chosen = list(moves_on(board))
            if careful:
                chosen = [each for each in chosen if safe[code_of[number + each[1]]]] or chosen
            share = chance / len(chosen)
            for move, added in chosen:
                child = number + added
                if is_settled[code := code_of[child]]:
                    settled[code] += share
                elif child in met:
                    later_chances[met[child]] += share
                else:
                    after, place = move.apply(board), len(later_boards)
                    for image in map(add, left(after[:middle]), right(after[middle:])):
                        met[image] = place
                    later_boards.append((after, child))
                    later_chances.append(share)
        boards, chances, turn = later_boards, later_chances, turn.other
    return {
        result: sum(
            (
                chance
                for chance, value in zip(settled, values, strict=True)
                if value.result is result
            ),
            0.0,
        )
        for result in (Result.FIRST, Result.DRAW, Result.SECOND)
    }
