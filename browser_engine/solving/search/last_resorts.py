"""What to try when no move is safe: an escape by threats, or else the longest resistance."""

from collections.abc import Iterator

from ..budget import Budget
from .bitboards import Bitboards, BitState, bits
from .safety import Safety
from .threats import ThreatSearch

_LONGEST_ESCAPE = 4
_TOO_LONG_TO_COMPARE = 7
"""Both count threats."""


class LastResorts:
    def __init__(self, bitboards: Bitboards, budget: Budget, safety: Safety) -> None:
        self._bitboards, self._budget, self._safety = bitboards, budget, safety
        self._threats = ThreatSearch(bitboards, budget)

    def better_and_better(self, state: BitState) -> Iterator[int]:
        """The budget may end at any time, and the last cell so far is then the one to play."""
        threats, longest = self._bitboards.gaps(state.mine, state.empty, needs=2), 0
        for cell in self._safety.ranked(state, state.empty ^ threats):
            if (length := self._threats_to_win(self._bitboards.play(state, cell))) > longest:
                longest = length
                yield cell
        for length in range(1, _LONGEST_ESCAPE + 1):
            if cell := self._escape(state, length):
                yield cell
                return

    def _threats_to_win(self, state: BitState) -> int:
        lengths = range(1, _TOO_LONG_TO_COMPARE)
        return next((n for n in lengths if self._threats.within(state, n)), _TOO_LONG_TO_COMPARE)

    def _escape(self, state: BitState, length: int) -> int:
        """The first of this many threats, after whose blocks there is a safe move; or 0."""
        bitboards = self._bitboards
        allowed = bitboards.gaps(state.theirs, state.empty) or state.empty
        for cell in bits(bitboards.gaps(state.mine, state.empty, needs=2) & allowed):
            self._budget.visit()
            after = bitboards.play(state, cell)
            if bitboards.gaps(after.mine, after.empty):
                continue
            then = bitboards.blocked(after)
            if any(self._safety.moves(then)) if length == 1 else self._escape(then, length - 1):
                return cell
        return 0
