"""Checks that a strategy wins for the first player, O, against every defence.

The strategy is: win at once if possible; else block a threat; else play the listed move; else play
out a forced win, an unbroken run of threats. A *threat* is a line that lacks one mark.

This file is all that a reader need trust, with the game's cells and lines. So it uses nothing
from the engine's search or the prover. A set of cells is an integer, with a bit for each.
"""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

Lines = list[int]
Listed = Mapping[tuple[int, int], tuple[int, int]]
"""For O's cells and X's cells, in every orientation: the move's row in the file, and its cell."""


class Play(NamedTuple):
    """A game so far."""

    noughts: int = 0
    crosses: int = 0
    cells: tuple[int, ...] = ()

    def then(self, cell: int) -> "Play":
        if len(self.cells) % 2:
            return Play(self.noughts, self.crosses | cell, (*self.cells, cell))
        return Play(self.noughts | cell, self.crosses, (*self.cells, cell))


def gaps(lines: Lines, mine: int, theirs: int, lacking: int = 1) -> set[int]:
    """The empty cells of each line that has none of their marks, and lacks this many of mine."""
    free = ~mine
    return {
        line & free for line in lines if not line & theirs and (line & free).bit_count() == lacking
    }


def follow(lines: Lines, cells: Sequence[int], listed: Listed) -> tuple[set[int], list[Play]]:
    """Play the first three rules of the strategy against every defence.

    Gives the rows that were used, and each play, shortest first, at which those rules gave out.
    The strategy is a proof if O has a forced win after every one of them.
    """
    used, ends, seen = set(), [], set()
    waiting = deque([Play()])
    while waiting:
        noughts, crosses, _ = play = waiting.popleft()
        if (noughts, crosses) in seen or gaps(lines, noughts, crosses):
            continue
        seen.add((noughts, crosses))
        threats = gaps(lines, crosses, noughts)
        if len(threats) == 1:
            after = play.then(threats.pop())
        elif not threats and (noughts, crosses) in listed:
            row, cell = listed[noughts, crosses]
            if row in used:  # The same position, turned, has been followed already.
                continue
            used.add(row)
            after = play.then(cell)
        else:
            ends.append(play)
            continue
        # X has no threat left, so none of these wins.
        empty = [1 << n for n in cells if not (after.noughts | crosses) >> n & 1]
        waiting.extend(after.then(cell) for cell in empty)
        if not empty:
            ends.append(after)
    return used, ends


def has_forced_win(lines: Lines, play: Play) -> bool:
    """Whether O, who is to move and cannot win at once, can win by threats alone.

    A *pair* is the two cells that a line lacks: if O takes one, X must take the other. Every run
    of threats is tried if need be, those that leave O the most pairs first.
    """
    waiting, seen = [(0, play.noughts, play.crosses)], set()
    while waiting:
        _, noughts, crosses = heappop(waiting)
        to_block = gaps(lines, crosses, noughts)
        pairs = gaps(lines, noughts, crosses, lacking=2)
        for threat, block in _both_ways(pairs):
            after = noughts | threat, crosses | block
            if to_block - {threat} or after in seen:
                continue
            through = [line for line in lines if line & threat]
            if gaps(through, *after):  # A second threat, which X had no time to block.
                return True
            seen.add(after)
            heappush(waiting, (-len(pairs) - len(gaps(through, *after, lacking=2)), *after))
    return False


def _both_ways(pairs: set[int]) -> Iterator[tuple[int, int]]:
    for pair in pairs:
        lower = pair & -pair
        yield lower, pair - lower
        yield pair - lower, lower
