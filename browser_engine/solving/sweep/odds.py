"""The exact chances of a swept game, for several pairs of players in one pass."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from operator import add, mul

from ...model import DRAW, PLAYERS, Player, Result, Value
from ..sight import Odds, Pairing
from .board_sets import BoardNumbering
from .listing import half_images

Chances = tuple[float, ...]
"""One for each pairing."""


def odds_between(
    pairings: Sequence[Pairing],
    numbering: BoardNumbering,
    codes: Mapping[Player, bytearray],
    values: Sequence[Value],
) -> list[Odds]:
    """`codes` has, at each board's number, the index of its value in `values`.

    Each ply shares the chance of being at a position among its moves. Most lead to a finished
    game, or to an image of a position already met, and so are never played on a board.
    """
    game, middle = numbering.game, numbering.game.topology.size // 2
    left, right = half_images(numbering, start=0), half_images(numbering, start=middle)
    open_moves = {turn: numbering.open_moves(turn) for turn in PLAYERS}
    choosing = _Choosing(pairings, values)
    seen_as = {turn: codes[turn].translate(choosing.alike) for turn in PLAYERS}
    is_over = [value.plies == 0 for value in values]
    endings = _Endings(len(pairings))

    board, turn = game.start
    head, tail = numbering.locate(board, turn)
    start = head * numbering.chunk_bits + tail
    layer, plies = [(board, start, [(1.0,) * len(pairings)])], 0
    if is_over[code := seen_as[turn][start]]:
        endings.add(values[code].result, plies, layer.pop()[2])
    while layer:
        later: list[tuple[str, int, list[Chances]]] = []
        met: dict[int, list[Chances]] = {}  # What arrives at each image's position.
        ended: defaultdict[int, list[Chances]] = defaultdict(list)
        code_of, moves_on = seen_as[turn.other], open_moves[turn]
        for board, number, arrivals in layer:
            chances, moves = _total(arrivals), moves_on(board)
            move_codes = [code_of[number + added] for _, added in moves]
            weights = choosing.weights(turn, bytes(sorted(move_codes)))
            shares = {code: tuple(map(mul, chances, each)) for code, each in weights}
            for (move, added), code in zip(moves, move_codes, strict=True):
                if is_over[code]:
                    ended[code].append(shares[code])
                elif (child := number + added) in met:
                    met[child].append(shares[code])
                else:
                    after, first = move.apply(board), [shares[code]]
                    for image in map(add, left(after[:middle]), right(after[middle:])):
                        met[image] = first
                    later.append((after, child, first))
        layer, turn, plies = later, turn.other, plies + 1
        for code, arrivals in ended.items():
            endings.add(values[code].result, plies, arrivals)
    return endings.odds()


def _total(arrivals: Iterable[Chances]) -> Chances:
    return tuple(map(sum, zip(*arrivals, strict=False)))


class _Choosing:
    """How likely each player is to make a move, given the codes of all the moves."""

    def __init__(self, pairings: Sequence[Pairing], values: Sequence[Value]) -> None:
        self._sights = dict(zip(PLAYERS, zip(*pairings, strict=True), strict=True))
        self._values = [value.earlier() for value in values]
        furthest = max(1, *(max(sight) for pairing in pairings for sight in pairing))
        seen = [each if each.plies and each.plies <= furthest else DRAW for each in self._values]
        self.alike = bytes(map(seen.index, seen)).ljust(256)
        """A table that gives one code to all the values which none of the players tells apart."""
        self.weights = cache(self._find_weights)
        self._chosen = cache(self._find_chosen)

    def _find_weights(self, turn: Player, codes: bytes) -> list[tuple[int, Chances]]:
        distinct = frozenset(codes)
        chosen = [(each, 1 / sum(map(codes.count, each))) for each in self._chosen(turn, distinct)]
        return [
            (code, tuple([share if code in each else 0.0 for each, share in chosen]))
            for code in distinct
        ]

    def _find_chosen(self, turn: Player, codes: frozenset[int]) -> list[list[int]]:
        values = {code: self._values[code] for code in codes}
        return [sight.choose(values, turn) for sight in self._sights[turn]]


class _Endings:
    def __init__(self, pairings: int) -> None:
        results = (Result.FIRST, Result.DRAW, Result.SECOND)
        self._chances = [dict.fromkeys(results, 0.0) for _ in range(pairings)]
        self._plies = [0.0] * pairings

    def add(self, result: Result, plies: int, arrivals: Iterable[Chances]) -> None:
        for number, chance in enumerate(_total(arrivals)):
            self._chances[number][result] += chance
            self._plies[number] += chance * plies

    def odds(self) -> list[Odds]:
        return list(map(Odds, self._chances, self._plies))
