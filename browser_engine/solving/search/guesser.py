"""Chooses a move where nothing is proven. Its guesses are never shown as results.

It searches a few likely moves that allow no forced win. A move that threatens a forced win leaves
few such replies, so those are followed further.
"""

from contextlib import suppress
from itertools import islice
from math import inf

from ..budget import Budget, Effort, OutOfBudget
from .bitboards import Bitboards, BitState, bits
from .last_resorts import LastResorts
from .safety import Safety

_CANDIDATES, _REPLIES = 12, 6
_EXTENSION = 2
"""How many plies further it may look while every move has a forced win to stop."""
_WON = 1_000_000
_UNDER_THREAT = 6
"""What it costs, on the scale of `_worth`, to have to stop a forced win."""


class Guesser:
    def __init__(self, bitboards: Bitboards, effort: Effort) -> None:
        self._bitboards, self._budget = bitboards, Budget(effort)
        self._safety = Safety(bitboards, self._budget)
        self._last_resorts = LastResorts(bitboards, self._budget, self._safety)

    def choose(self, state: BitState) -> list[int]:
        """The equally best moves of the deepest search that the budget allows."""
        if blocks := self._bitboards.gaps(state.theirs, state.empty):
            return list(bits(blocks))
        best, moves = self._safety.ranked(state, state.empty)[:1], []
        with self._budget, suppress(OutOfBudget):
            for cell in islice(self._safety.moves(state), _CANDIDATES):
                moves.append(cell)
                best = moves[:1]
            if not moves:
                for cell in self._last_resorts.better_and_better(state):
                    best = [cell]
            for depth in range(1, state.empty.bit_count() if len(moves) > 1 else 0):
                scores, top = {}, -inf
                for cell in moves:
                    after = self._bitboards.play(state, cell)
                    scores[cell] = -self._search(after, depth, -inf, 1 - top)
                    top = max(top, scores[cell])
                    # The previous best goes first, so a part of one depth is still an improvement.
                    best = [each for each in scores if scores[each] == top] if top > -_WON else best
                if abs(top) >= _WON:
                    break
                moves.sort(key=lambda cell: -scores[cell])
        return best

    def _search(self, state: BitState, depth: int, alpha: float, beta: float) -> float:
        """Alpha-beta, where the player to move is known to have no forced win."""
        if not state.empty:
            return 0
        threatened = self._safety.forced_win(state.passed)
        if depth <= 0 and (not threatened or depth < -_EXTENSION):
            lead = self._worth(state.mine) - self._worth(state.theirs)
            return lead - _UNDER_THREAT if threatened else lead
        best: float = -_WON
        for cell in islice(self._safety.moves(state), _REPLIES):
            after = self._bitboards.play(state, cell)
            best = max(best, -self._search(after, depth - 1, -beta, -max(alpha, best)))
            if best >= beta:
                break
        return best

    def _worth(self, ladder: int) -> int:
        """Open lines, each worth twice as much for every mark that it has."""
        bitboards, worth = self._bitboards, 0
        for row in range(bitboards.rows - 1):
            worth = 2 * worth + (ladder >> row * bitboards.width & bitboards.row).bit_count()
        return worth
