"""Finds all of a player's moves that fit a board, without trying them one by one."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial, reduce
from operator import and_, getitem, or_
from typing import TypeVar

from .moves import Guard, Move
from .topology import Topology

Item = TypeVar("Item")
MoveSet = int
"""A bit for each of the player's moves. The first has the highest."""
_Guarded = list[tuple[Guard, MoveSet]]


class MoveFinder:
    """Each cell's piece allows some moves, as does each guard. A move fits if they all allow it."""

    def __init__(self, moves: Sequence[Move], topology: Topology, symbols: str) -> None:
        self._every_move = (1 << len(moves)) - 1
        needing: defaultdict[tuple[int, str], MoveSet] = defaultdict(int)
        self._writing: defaultdict[tuple[int, str], MoveSet] = defaultdict(int)
        guarded: defaultdict[Guard, MoveSet] = defaultdict(int)
        for number, move in enumerate(reversed(moves)):
            for cell, before, after in move.changes:
                needing[cell, before] |= 1 << number
                self._writing[cell, after] |= 1 << number
            for guard in move.guards:
                guarded[guard] |= 1 << number
        allowed = []
        for cell in range(topology.size):
            elsewhere = self._every_move ^ _union(needing[cell, symbol] for symbol in symbols)
            allowed.append({symbol: elsewhere | needing[cell, symbol] for symbol in symbols})

        # Part of a board is seldom new, so what each part allows is kept.
        middle = topology.size // 2
        self._parts = []
        for part in topology.parts or (range(middle), range(middle, topology.size)):
            within = [g for g in guarded if g.cells and all(cell in part for cell in g.cells)]
            guards = [(guard.shifted(-part.start), guarded.pop(guard)) for guard in within]
            cells = slice(part.start, part.stop)
            allows = partial(_allowed, self._every_move, allowed[cells], guards)
            self._parts.append((cells, lru_cache(maxsize=1 << 13)(allows)))
        self._guarded = list(guarded.items())
        self.listed = _members_among(moves)
        self.writing = cache(self._find_writing)

    def fitting(self, board: str) -> MoveSet:
        moves = self._every_move
        for cells, allows in self._parts:
            moves &= allows(board[cells])
        return _unguarded(moves, self._guarded, board) if self._guarded else moves

    def _find_writing(self, cell: int, symbols: str) -> MoveSet:
        """The moves that leave one of these pieces on a cell, by playing or uncovering it."""
        return _union(self._writing[cell, symbol] for symbol in symbols)

    def selector(self, items: Sequence[Item]) -> Callable[[str], tuple[Item, ...]]:
        """Given an item for each move, a function from a board to those of the moves that fit."""
        members, fitting = _members_among(items), self.fitting
        return lambda board: members(fitting(board))


def _members_among(items: Sequence[Item]) -> Callable[[MoveSet], tuple[Item, ...]]:
    @lru_cache(maxsize=1 << 12)
    def members(moves: MoveSet) -> tuple[Item, ...]:
        found = []
        while moves:
            from_last = moves.bit_length()
            found.append(items[-from_last])
            moves ^= 1 << from_last - 1
        return tuple(found)

    return members


def _union(sets: Iterable[MoveSet]) -> MoveSet:
    return reduce(or_, sets, 0)


def _allowed(
    moves: MoveSet, by_cell: Sequence[dict[str, MoveSet]], guarded: _Guarded, pieces: str
) -> MoveSet:
    return _unguarded(reduce(and_, map(getitem, by_cell, pieces), moves), guarded, pieces)


def _unguarded(moves: MoveSet, guarded: _Guarded, board: str) -> MoveSet:
    for guard, its_moves in guarded:
        if (at_stake := moves & its_moves) and not guard.holds(board):
            moves ^= at_stake
    return moves
