"""Finds forced wins: sequences in which every move is a threat, ending in two at once.

The defender never has a choice, so a sequence is its own proof. A block may make a threat in
return, and then the attack can go on only if blocking that is a threat too.
"""

from contextlib import suppress

from ..budget import Budget, OutOfBudget
from .bitboards import Bitboards, BitState, bits

_SHORTENING = 3_000
"""How many positions to spend on looking for a shorter win than the first one found."""
_ANY = 1_000


class ThreatSearch:
    def __init__(self, bitboards: Bitboards, budget: Budget) -> None:
        self._bitboards, self._budget = bitboards, budget
        self._tried: dict[tuple[int, int], int] = {}
        self._cut_short = False

    def forced_win(self, state: BitState) -> list[int] | None:
        """The cells of both players' moves, to the end. None means that there is no forced win.

        Unrelated threats can be played in any order, which is what makes a plain search slow. So
        the first passes allow only a few *fresh starts*: threats that use no mark of the attack.
        """
        if wins := self._bitboards.gaps(state.mine, state.empty):
            return [wins & -wins]
        for starts in (1, 2, 3, _ANY):
            sequence = self._pass(state, starts, _ANY)
            if sequence or not self._cut_short:
                return sequence
        return None

    def within(self, state: BitState, threats: int) -> list[int] | None:
        """A forced win of at most this many threats, for a player who cannot win at once."""
        return self._pass(state, _ANY, threats)

    def shortened(self, state: BitState, sequence: list[int]) -> list[int]:
        """A forced win with as few threats as a little more work can find."""
        self._budget.allow(_SHORTENING)
        with suppress(OutOfBudget):
            for threats in range(1, len(sequence) // 2):
                if shorter := self.within(state, threats):
                    return shorter
        return sequence

    def spoilers(self, state: BitState, win: list[int]) -> int:
        """The only cells where one more move of the defender's could spoil this forced win.

        They are its own cells, and those that would let one of the blocks make a threat. The
        defender is to move, and makes no threat.
        """
        bitboards, cells, state = self._bitboards, sum(win), state.passed
        for threat, block in zip(win[:-1:2], win[1::2], strict=True):
            cells |= bitboards.gaps(state.theirs, state.empty, needs=2)
            state = bitboards.play(bitboards.play(state, threat), block)
        return cells

    def _pass(self, state: BitState, starts: int, threats: int) -> list[int] | None:
        self._tried, self._cut_short = {}, False
        try:
            return self._attack(*state, 0, starts, threats)
        finally:
            self._tried = {}

    def _attack(
        self, mine: int, theirs: int, empty: int, played: int, starts: int, threats: int
    ) -> list[int] | None:
        """The attacker, who has no immediate win, is to move, and has `played` these cells."""
        self._budget.visit()
        bitboards = self._bitboards
        cells_of, width, row = bitboards.cells_of, bitboards.width, bitboards.row
        allowed = empty
        if theirs & row:
            allowed = bitboards.gaps(theirs, empty)
            if allowed & (allowed - 1):
                return None
        # Each line that needs two marks is a pair of cells: play either, and the other is forced.
        pairs: dict[int, int] = {}
        lines, seen = mine >> width & row, 0
        while lines:
            line = lines & -lines
            lines ^= line
            pair = cells_of[line] & empty
            if pair not in pairs:
                if crossing := pair & seen & allowed:
                    return _double_threat(crossing & -crossing, [*pairs, pair])
                seen |= pair
                is_fresh_start = allowed == empty and not cells_of[line] & played
                pairs[pair] = starts - 1 if is_fresh_start else starts
        if threats == 1:
            return None
        through, clear_of, tried = bitboards.through, bitboards.clear_of, self._tried
        if len(tried) > 2_000_000:
            tried.clear()
        for pair, starts_left in pairs.items():
            if starts_left < 0:
                self._cut_short = True
                continue
            low = pair & -pair
            for cell, block in ((low, pair ^ low), (pair ^ low, low)):
                key = (played | cell, empty ^ pair)
                if cell & allowed and tried.get(key, -1) < starts_left:
                    tried[key] = starts_left if starts_left < _ANY // 2 else _ANY
                    built, left = mine & through[cell], theirs & clear_of[cell]
                    answered = left & through[block]
                    rest = self._attack(
                        (mine ^ built | built >> width) & clear_of[block],
                        left ^ answered | answered >> width,
                        empty ^ pair,
                        played | cell,
                        starts_left,
                        threats - 1,
                    )
                    if rest:
                        return [cell, block, *rest]
        return None


def _double_threat(cell: int, pairs: list[int]) -> list[int]:
    """The move, the block of one threat, and the win by another."""
    ends = 0
    for pair in pairs:
        ends |= pair ^ cell if pair & cell else 0
    return [cell, *list(bits(ends))[:2]]
