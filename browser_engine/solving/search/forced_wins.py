"""Decides the moves of one position by unbroken runs of threats, far beyond an exact search."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from ...model import Move, State
from ..budget import Budget, OutOfBudget
from .bitboards import Bitboards, bits
from .threats import ThreatSearch

_FIRST_SHARE, _FOR_A_PASS = 200, 6_000


class ForcedWins:
    """Each finding is the moves to the end of the game. Whoever makes the last of them wins."""

    def __init__(self, bitboards: Bitboards, position: State, budget: Budget) -> None:
        self._bitboards, self._turn, self._budget = bitboards, position.turn, budget
        self._state, self._threats = bitboards.state(position), ThreatSearch(bitboards, budget)

    def own_win(self) -> Iterator[list[Move]]:
        self._budget.allow()
        with suppress(OutOfBudget):
            if cells := self._threats.forced_win(self._state):
                yield self._moves(self._threats.shortened(self._state, cells))

    def has_escape(self) -> bool:
        """Whether some move is soon seen to allow no forced win, so that they cannot all lose."""
        if len(self._risky) < self._state.empty.bit_count():
            return True
        return any(self._follow(cell, _FIRST_SHARE) == [] for cell in self._risky)

    def after_each(self, moves: list[Move]) -> Iterator[list[Move]]:
        """Each move gets a small budget, then a larger, so that no hard one starves the rest."""
        wanted = sum(1 << move.cell for move in moves)
        pending, share = [cell for cell in self._risky if cell & wanted], _FIRST_SHARE
        while pending and not self._budget.spent:
            found = {cell: self._follow(cell, share) for cell in pending}
            yield from (self._moves(cells) for cells in found.values() if cells)
            pending, share = [cell for cell in pending if found[cell] is None], 5 * share

    @cached_property
    def _risky(self) -> list[int]:
        """The moves that could lose. If even a pass is safe, only a threat can, by its block."""
        bitboards, state = self._bitboards, self._state
        self._budget.allow(_FOR_A_PASS)
        with suppress(OutOfBudget):
            if not self._threats.forced_win(state.passed):
                return list(bits(bitboards.gaps(state.mine, state.empty, needs=2)))
        return bitboards.by_promise(state.mine, state.theirs, state.empty)

    def _follow(self, cell: int, share: int) -> list[int] | None:
        """Play out any forced blocks after a move, asking at each turn for a forced win.

        It gives no cells if there is none, and None if the share ran out.
        """
        bitboards = self._bitboards
        cells, state = [cell], bitboards.play(self._state, cell)
        self._budget.allow(share)
        try:
            while not (rest := self._threats.forced_win(state)):
                if not (blocks := list(bits(bitboards.gaps(state.theirs, state.empty)))):
                    return []
                cells.append(blocks[0])
                state = bitboards.play(state, blocks[0])
        except OutOfBudget:
            return None
        return cells + rest

    def _moves(self, cells: list[int]) -> list[Move]:
        turns = (self._turn, self._turn.other)
        return [self._bitboards.moves(cell, turns[n % 2])[0] for n, cell in enumerate(cells)]
