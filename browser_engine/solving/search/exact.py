"""Proves how soon a player can force a win, by trying everything to a given depth."""

from collections.abc import Iterator, Sequence
from copy import copy

from ...model import Symmetry
from ..budget import Budget, Effort
from .bitboards import Bitboards, State, bits, index

_MOST_KEPT = 1_000_000


class ExactSearch:
    """Depths count the attacker's own moves. `mirrors` are symmetries that the state has."""

    def __init__(self, bitboards: Bitboards, budget: Budget) -> None:
        self._bitboards, self._budget = bitboards, budget
        self._too_few: dict[State, int] = {}
        self._enough: dict[State, int] = {}
        self._killers: dict[tuple[int, bool], int] = {}
        """The move that last settled a search of each depth, for each side. It often does again."""

    def unlimited(self) -> "ExactSearch":
        """The same search, with all that it knows, but no budget."""
        twin = copy(self)
        twin._budget = Budget(Effort())
        return twin

    def wins_within(self, state: State, moves: int, mirrors: Sequence[Symmetry] = ()) -> bool:
        """Whether the player to move can force a win in this many moves."""
        bitboards = self._bitboards
        mine, theirs, empty = state
        if mine & bitboards.row or moves < 2:
            return moves > 0 and bool(mine & bitboards.row)
        self._budget.visit()
        must_block = bitboards.gaps(theirs, empty) if theirs & bitboards.row else 0
        if must_block & (must_block - 1):
            return False
        if self._double_threats(state) & (must_block or empty):
            return True
        if moves == 2 or self._too_few.get(state, 0) >= moves:
            return False
        if self._enough.get(state, moves + 1) <= moves:
            return True
        if len(self._too_few) + len(self._enough) > _MOST_KEPT:
            self._too_few, self._enough = {}, {}
        for cell, kept in self._moves(
            state, must_block or self._useful(state, moves), mirrors, (moves, True)
        ):
            if self.loses_within(bitboards.play(state, cell), moves - 1, kept):
                self._enough[state], self._killers[moves, True] = moves, cell
                return True
        self._too_few[state] = moves
        return False

    def loses_within(self, state: State, moves: int, mirrors: Sequence[Symmetry] = ()) -> bool:
        """Whether the other player can force a win in this many moves, whatever is played now."""
        bitboards = self._bitboards
        mine, theirs, empty = state
        if mine & bitboards.row or not empty or moves < 1:
            return False
        must_block = bitboards.gaps(theirs, empty) if theirs & bitboards.row else 0
        if must_block & (must_block - 1):
            return True
        # A move is never worse than none, so an attack that fails against a pass fails outright.
        if not must_block and not self.wins_within(state.passed, moves, mirrors):
            return False
        for cell, kept in self._moves(state, must_block or empty, mirrors, (moves, False)):
            if not self.wins_within(bitboards.play(state, cell), moves, kept):
                self._killers[moves, False] = cell
                return False
        return True

    def _double_threats(self, state: State) -> int:
        bitboards = self._bitboards
        cells_of, empty = bitboards.cells_of, state.empty
        once = twice = 0
        for pair in {
            cells_of[line] & empty for line in bits(state.mine >> bitboards.width & bitboards.row)
        }:
            twice |= once & pair
            once |= pair
        return twice

    def _useful(self, state: State, moves: int) -> int:
        """The cells worth trying: none, if the attacker has no line that is near enough done."""
        if not state.mine & (1 << moves * self._bitboards.width) - 1:
            return 0
        return state.empty

    def _moves(
        self, state: State, cells: int, mirrors: Sequence[Symmetry], role: tuple[int, bool]
    ) -> Iterator[tuple[int, Sequence[Symmetry]]]:
        """One of each set of symmetric moves, likeliest first, with the mirrors that it keeps."""
        killer = self._killers.get(role, 0) & cells
        rest = cells ^ killer
        for cell in _lazily_sorted(killer, rest, state, self._bitboards):
            if not mirrors:
                yield cell, mirrors
            elif cell & cells:
                at = index(cell)
                for mirror in mirrors:
                    cells &= ~(1 << mirror[at])
                yield cell, [mirror for mirror in mirrors if mirror[at] == at]


def _lazily_sorted(first: int, rest: int, state: State, bitboards: Bitboards) -> Iterator[int]:
    """Sorting costs more than many a search, and is spared if the first move settles it."""
    if first:
        yield first
    if rest & (rest - 1):
        yield from sorted(bits(rest), key=lambda cell: -bitboards.promise(state, cell))
    elif rest:
        yield rest
