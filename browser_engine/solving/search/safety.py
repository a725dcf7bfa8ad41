"""Lists the moves that allow no forced win, for a search that only guesses."""

from collections.abc import Iterator

from ..budget import Budget, OutOfBudget
from .bitboards import Bitboards, BitState, bits
from .threats import ThreatSearch

_PER_QUESTION = 1_000
"""The positions allowed for one "is there a forced win?". A harder one counts as a no."""


class Safety:
    def __init__(self, bitboards: Bitboards, budget: Budget) -> None:
        self._bitboards, self._budget = bitboards, budget
        self._threats = ThreatSearch(bitboards, budget)
        self._known: dict[BitState, list[int] | None] = {}

    def ranked(self, state: BitState, cells: int) -> list[int]:
        """The likeliest first. A threat that leads nowhere wastes a line, so threats come last."""
        bitboards = self._bitboards
        threats = bitboards.gaps(state.mine, state.empty, needs=2)
        self._budget.visit(cells.bit_count() // 4)
        return sorted(bits(cells), key=lambda c: (bool(c & threats), -bitboards.promise(state, c)))

    def moves(self, state: BitState) -> Iterator[int]:
        """In that order. Each forced win that is found rules out the cells that miss it."""
        bitboards = self._bitboards
        threats = bitboards.gaps(state.mine, state.empty, needs=2)
        cells = bitboards.gaps(state.theirs, state.empty) or state.empty
        if win := self.forced_win(state.passed):
            cells &= threats | self._threats.spoilers(state, win)
        for cell in self.ranked(state, cells):
            if cell & threats:
                if self._is_safe_threat(state, cell):
                    yield cell
            elif cell & cells:
                if win := self.forced_win(bitboards.play(state, cell)):
                    cells &= self._threats.spoilers(state, win)
                else:
                    yield cell

    def _is_safe_threat(self, state: BitState, cell: int) -> bool:
        """A threat only puts off the danger, unless it or its block removes it."""
        bitboards = self._bitboards
        if self.forced_win(after := bitboards.play(state, cell)):
            return False
        return not self.forced_win(bitboards.blocked(after).passed)

    def forced_win(self, state: BitState) -> list[int] | None:
        if state not in self._known:
            self._budget.allow(_PER_QUESTION)
            try:
                self._known[state] = self._threats.forced_win(state)
            except OutOfBudget:
                if self._budget.spent:
                    raise
                self._known[state] = None
            finally:
                self._budget.allow()
        return self._known[state]
