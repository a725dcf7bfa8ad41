"""A game in which players only add their own marks to make a line, played on bitboards.

It is many times quicker than `BoardTree`: a move is a few masks, boards that differ only in spoilt
lines are one node, and a threat leaves one move to try.
"""

from collections.abc import Iterator
from math import inf

from ...model import Move, State
from ..solution import Lookahead
from .bitboards import Bitboards, BitState, bits, index
from .tree import Tree

LineNode = tuple[int, int, int, int]
"""A `BitState`, and then a bit for each symmetry that the board is known to have."""

_LOST: LineNode = (0, 0, 0, -1)
"""The other player has just made a line."""


class LineTree(Tree[LineNode]):
    free_plies = 2

    def __init__(self, bitboards: Bitboards) -> None:
        self._bitboards, self.game = bitboards, bitboards.game
        self.symmetries = bitboards.symmetries
        self._killers: dict[float, int] = {}
        """The cell that last settled a search of so many plies. It often does so again."""

    def node(self, position: State) -> LineNode:
        return (*self._bitboards.state(position), self._bitboards.mirrors_of(position.board))

    def after(self, node: LineNode, move: Move) -> LineNode:
        cell = 1 << move.cell
        return _LOST if self._bitboards.gaps(node[0], cell) else self._play(node, cell)

    def _play(self, node: LineNode, cell: int) -> LineNode:
        bitboards, (mine, theirs, empty, mirrors) = self._bitboards, node
        hit = mine & bitboards.through[cell]
        return (
            theirs & bitboards.clear_of[cell],
            mine ^ hit | hit >> bitboards.width,
            empty ^ cell,
            mirrors and mirrors & bitboards.mirrors_fixing[cell],
        )

    def is_over(self, node: LineNode) -> bool:
        return not node[2]

    def look_ahead(self, position: State) -> Lookahead:
        mine, theirs, empty = self._bitboards.state(position)
        wins = self._bitboards.gaps(mine, self._bitboards.playable(empty))
        cells = (wins, wins | self._safe_cells(theirs, empty))
        return Lookahead(*(self._bitboards.moves(each, position.turn) for each in cells))

    def _safe_cells(self, theirs: int, empty: int) -> int:
        """Those that allow no win at once: any block that is needed, and nothing under a gap."""
        bitboards = self._bitboards
        playable = bitboards.playable(empty)
        if not theirs & bitboards.row:
            return playable
        gaps = bitboards.gaps(theirs, empty)
        blocks = gaps & playable
        return 0 if blocks & (blocks - 1) else (blocks or playable) & ~bitboards.under(gaps)

    def likeliest_first(self, node: LineNode, moves: list[Move]) -> list[Move]:
        state = BitState(*node[:3])
        return sorted(moves, key=lambda move: -self._bitboards.promise(state, 1 << move.cell))

    def blocks(self, node: LineNode, moves: list[Move]) -> list[Move]:
        gaps = self._bitboards.gaps(node[1], node[2])
        return [move for move in moves if gaps >> move.cell & 1]

    def wins_at_sight(self, node: LineNode, plies: float) -> bool | None:
        bitboards, (mine, theirs, empty, _) = self._bitboards, node
        if plies >= 1 and mine & bitboards.row and bitboards.gaps(mine, bitboards.playable(empty)):
            return True
        moves = (min(plies, empty.bit_count()) + 1) // 2
        if moves < 2 or not mine & (1 << int(moves) * bitboards.width) - 1:
            return False  # No line is near enough to done.
        if not (safe := self._safe_cells(theirs, empty)):
            return False
        if bitboards.has_gravity:
            return None
        if self._double_threats(mine, empty) & safe:
            return True
        if moves == 2 or (plies == inf and bitboards.can_be_stopped(mine)):
            return False
        return None

    def _double_threats(self, mine: int, empty: int) -> int:
        bitboards = self._bitboards
        cells_of, lines = bitboards.cells_of, mine >> bitboards.width & bitboards.row
        once = twice = 0
        for pair in {cells_of[line] & empty for line in bits(lines)}:
            twice |= once & pair
            once |= pair
        return twice

    def loses_at_sight(self, node: LineNode, plies: float) -> bool | None:
        bitboards, (mine, theirs, empty, _) = self._bitboards, node
        if plies < 2 or not empty or not theirs:
            return node is _LOST
        if mine & bitboards.row and bitboards.gaps(mine, bitboards.playable(empty)):
            return False
        return None if not theirs & bitboards.row or self._safe_cells(theirs, empty) else True

    def pass_if_harmless(self, node: LineNode, plies: float) -> LineNode | None:
        """In a search to the end, the attack seldom fails against a pass, so it is not tried."""
        mine, theirs, empty, mirrors = node
        if plies == inf or self._bitboards.has_gravity or theirs & self._bitboards.row:
            return None
        return theirs, mine, empty, mirrors

    def attacks(self, node: LineNode, plies: float) -> Iterator[LineNode]:
        cells, mirrors = self._safe_cells(node[1], node[2]), node[3]
        for cell in self._in_order(node, cells, plies):
            if not mirrors:
                yield self._play(node, cell)
            elif cell & cells:
                cells &= ~self._images(cell, mirrors)
                yield self._play(node, cell)

    defences = attacks

    def _images(self, cell: int, mirrors: int) -> int:
        return sum({1 << self.symmetries[index(each)][index(cell)] for each in bits(mirrors)})

    def _in_order(self, node: LineNode, cells: int, plies: float) -> Iterator[int]:
        """Sorting costs more than many a search, and is spared if the killer settles it."""
        if not cells & (cells - 1):
            yield cells
            return
        if killer := self._killers.get(plies, 0) & cells:
            yield killer
        for cell in self._bitboards.by_promise(node[0], node[1], cells ^ killer):
            if plies != inf:
                self._killers[plies] = cell
            yield cell
