"""Finds all of a player's moves that fit a board, without trying them one by one."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial, reduce
from operator import and_, getitem

from .moves import Guard, Move


class MoveFinder:
    """Each cell's piece allows some moves, as does each guard. A move fits if they all allow it.

    A set of moves is an integer with a byte for each, so that it can become a list of flags.
    """

    def __init__(self, moves: Sequence[Move], cells: int, symbols: str) -> None:
        self._count = len(moves)
        every_move = int.from_bytes([True] * len(moves))
        allowed = [{s: bytearray(b"\1" * len(moves)) for s in symbols} for _ in range(cells)]
        guarded: defaultdict[Guard, bytearray] = defaultdict(lambda: bytearray(len(moves)))
        for number, move in enumerate(moves):
            for cell, before, _ in move.changes:
                for other in symbols.replace(before, ""):
                    allowed[cell][other][number] = False
            for guard in move.guards:
                guarded[guard][number] = True
        by_cell = [{s: int.from_bytes(each[s], "little") for s in symbols} for each in allowed]
        self._guarded = [(guard, int.from_bytes(each, "little")) for guard, each in guarded.items()]
        # Half a board is seldom new, so what each half allows is kept.
        self._middle = cells // 2
        self._left, self._right = (
            lru_cache(maxsize=1 << 13)(partial(_allowed, every_move, half))
            for half in (by_cell[: self._middle], by_cell[self._middle :])
        )

    def flags(self, board: str) -> bytes:
        """For each move in order, 1 if it fits and 0 if not."""
        fitting = self._left(board[: self._middle]) & self._right(board[self._middle :])
        for guard, moves in self._guarded:
            if (at_stake := fitting & moves) and not guard.holds(board):
                fitting ^= at_stake
        return fitting.to_bytes(self._count, "little")


def _allowed(moves: int, by_cell: Sequence[dict[str, int]], pieces: str) -> int:
    return reduce(and_, map(getitem, by_cell, pieces), moves)
