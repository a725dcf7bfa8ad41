"""Finds the defences to a move: the replies after which O needs another strategic move.

O needs none to block a threat, or to play out a forced win. So X's threats are followed until X
makes a quiet move, and that is a defence if it leaves O no forced win.
"""

from collections.abc import Iterator
from typing import NamedTuple

from browser_engine.solving import (
    Bitboards,
    BitState,
    Budget,
    Effort,
    OutOfBudget,
    ThreatSearch,
    bits,
)

_PER_FORCED_WIN = 1_000
"""The positions allowed for one search. A player must be able to find each of these wins again."""


class Defence(NamedTuple):
    """A position with O to move."""

    state: BitState
    noughts: int


class RefutedError(Exception):
    """X can win or draw."""


class DefenceFinder:
    """For the moves of one position, since a reply that stops one often stops the next."""

    def __init__(self, bitboards: Bitboards) -> None:
        self._bitboards, self._budget = bitboards, Budget(Effort())
        self._threats = ThreatSearch(bitboards, self._budget)
        self._likely = 0
        """The cells that have stopped a forced win so far."""

    def defences(self, state: BitState, noughts: int) -> Iterator[Defence]:
        """Each is found only when it is asked for. X is to move, and has no threat."""
        bitboards = self._bitboards
        waiting, seen = [(state, noughts)], set()
        while waiting:
            state, noughts = waiting.pop()
            if not state.empty:
                raise RefutedError
            to_block = bitboards.gaps(state.theirs, state.empty)
            if to_block.bit_count() > 1:
                continue
            replies = to_block or state.empty
            threats = replies & bitboards.gaps(state.mine, state.empty, needs=2)
            for threat in bits(threats):
                after = bitboards.play(state, threat)
                block = bitboards.gaps(after.theirs, after.empty)
                if block.bit_count() > 1:
                    raise RefutedError
                if (blocked := (bitboards.play(after, block), noughts | block)) not in seen:
                    seen.add(blocked)
                    waiting.append(blocked)
            for reply in self._stopping(state, replies ^ threats):
                yield Defence(bitboards.play(state, reply), noughts)

    def _stopping(self, state: BitState, replies: int) -> Iterator[int]:
        """Those of these quiet replies that leave O no forced win."""
        if not (win := self._forced_win(state.passed)):
            yield from bits(replies)  # A mark of X's can only hinder O.
            return
        replies &= self._threats.spoilers(state, win)
        while replies:
            reply = next(bits(replies & self._likely or replies))
            replies ^= reply
            if win := self._forced_win(self._bitboards.play(state, reply)):
                replies &= self._threats.spoilers(state, win)
            else:
                self._likely |= reply
                yield reply

    def _forced_win(self, state: BitState) -> list[int] | None:
        self._budget.allow(_PER_FORCED_WIN)
        try:
            return self._threats.forced_win(state)
        except OutOfBudget:
            return None
