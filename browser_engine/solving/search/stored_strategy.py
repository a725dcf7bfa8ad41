"""Follows the strategy in a proof file.

The strategy is: win at once if possible; else block a threat; else play the listed move; else play
out a forced win. The checker has shown that this wins, so nothing here has a budget.

A position does not say how it arose. To learn whether the strategy leads to it, the strategy is
replayed from the empty board, with X kept to the marks that the position has. The same forced wins
are found every time, so a player who takes one up is led to its end, and need remember nothing.
"""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from operator import or_

from ...model import EMPTY, PLAYERS, Mark, State
from ..budget import Budget, Effort
from .bitboards import Bitboards, BitState, bits, index
from .threats import ThreatSearch

Marks = int
"""A board, with a bit for each O and, above those, a bit for each X."""
Plan = tuple[int, ...]
"""The cells to be played next, as bits. It is one move of O's, or else a forced win to its end,
or else nothing at all, where X is free to choose."""

_DIGITS = [str.maketrans({EMPTY: "0", mark: "1", mark.other: "0"}) for mark in Mark]


class StoredStrategy:
    def __init__(self, bitboards: Bitboards, read: Callable[[], str]) -> None:
        """`read` gives the file's text, and is not called until that is needed."""
        self._bitboards, self._read = bitboards, read
        self._size = bitboards.game.topology.size
        self.plans = lru_cache(maxsize=1 << 10)(self._find_plans)
        self._state = lru_cache(maxsize=1 << 12)(self._find_state)
        self._images = lru_cache(maxsize=1 << 9)(self._find_images)
        self._choices = lru_cache(maxsize=1 << 14)(self._find_choices)
        self._forced_win = lru_cache(maxsize=1 << 12)(self._find_forced_win)

    def _find_plans(self, position: State) -> list[Plan]:
        """How the strategy may go on from an unfinished position: in no way, if it is outside.

        Forced wins come first, the shortest foremost.
        """
        target = self._marks(position.board)
        if position.turn is not PLAYERS[target.bit_count() % 2]:
            return []
        # X plays nothing but blocks in a forced win, so none can begin until these are down.
        free = sum(c for c in bits(target >> self._size) if not self._is_block(c, target))
        found: set[Plan] = set()
        waiting, seen = [0], set()
        while waiting:
            if (marks := waiting.pop()) in seen:
                continue
            seen.add(marks)
            to_come = target ^ marks
            crosses, plies = to_come >> self._size, to_come.bit_count()
            for plan in self._choices(marks) or (
                [] if crosses & free else self._forced_wins(marks)
            ):
                played = self._after(marks, plan[:plies])
                if played == target:
                    found.add(plan[plies:])
                elif len(plan) == 1 and plan[0] & to_come:
                    waiting += self._replies(played, crosses, crosses & free)
        return sorted(found, key=lambda plan: (len(plan) <= 1, len(plan), plan))

    def _replies(self, marks: Marks, cells: int, free: int) -> list[Marks]:
        """The boards after X takes one of these cells, less those that can lead nowhere."""
        threats = self._threats(marks)
        return [
            marks | cell << self._size
            for cell in bits(cells)
            if not free & ~cell or cell & threats or self._is_listed_after(marks, cell)
        ]

    def lists(self, position: State) -> bool:
        """Whether the file has a move for this position."""
        return not self._listed.keys().isdisjoint(self._images(self._marks(position.board)))

    def defences(self, position: State) -> list[int]:
        """X's moves in a position within the strategy, those that look the toughest first."""
        return self._defences(self._marks(position.board))

    def line(self, position: State) -> list[int]:
        """The cells of one way to the win, from a position within the strategy."""
        marks, plan = self._marks(position.board), self.plans(position)[0]
        line: list[int] = []
        while True:
            line += plan
            marks = self._after(marks, plan)
            if any(cells & marks == cells for cells in self._bitboards.cells_of.values()):
                return line
            if marks.bit_count() % 2:
                plan = (self._defences(marks)[0],)
            else:
                plan = (self._choices(marks) or self._forced_wins(marks))[0]

    # The rules of the strategy, for a board that it has reached with O to move

    def _find_choices(self, marks: Marks) -> list[Plan]:
        """The first three rules. A symmetric board may have several moves that are all alike."""
        state = self._state(marks)
        for ladder in (state.mine, state.theirs):
            if cells := self._bitboards.gaps(ladder, state.empty):
                return [(cell,) for cell in bits(cells)]
        images = self._images(marks)
        listed = next(filter(self._listed.__contains__, images), None)
        return [] if listed is None else self._turned_back([self._listed[listed]], listed, images)

    def _forced_wins(self, marks: Marks) -> list[Plan]:
        """The search sees one orientation only, so all the others get the same win."""
        images = self._images(marks)
        return self._turned_back(self._forced_win(min(images)), min(images), images)

    def _find_forced_win(self, marks: Marks) -> list[int]:
        search, state = ThreatSearch(self._bitboards, Budget(Effort())), self._state(marks)
        sequence = search.forced_win(state)
        assert sequence, "The strategy is no proof."
        return search.shortened(state, sequence)

    # The defence

    def _defences(self, marks: Marks) -> list[int]:
        """A block; then moves that call for a listed answer; then threats; then the rest."""
        bitboards, state = self._bitboards, self._state(marks).passed
        blocks, threats = bitboards.gaps(state.theirs, state.empty), self._threats(marks)

        def toughness(cell: int) -> tuple[bool, bool, bool, int]:
            is_listed = self._is_listed_after(marks, cell)
            return cell & blocks > 0, is_listed, cell & threats > 0, bitboards.promise(state, cell)

        return sorted(bits(state.empty), key=toughness, reverse=True)

    def _threats(self, marks: Marks) -> int:
        """The cells at which X would make one."""
        state = self._state(marks)
        return self._bitboards.gaps(state.theirs, state.empty, needs=2)

    def _is_listed_after(self, marks: Marks, reply: int) -> bool:
        images = map(or_, self._images(marks), self._images_of_mark[reply << self._size])
        return not self._listed.keys().isdisjoint(images)

    def _is_block(self, cell: int, marks: Marks) -> bool:
        """Whether O has all the rest of some line through this cell."""
        bitboards = self._bitboards
        lines = bits(bitboards.through[cell] & bitboards.row)
        return any(bitboards.cells_of[line] & ~marks == cell for line in lines)

    # Boards

    @cached_property
    def _listed(self) -> dict[Marks, int]:
        rows = map(str.split, self._read().splitlines())
        return {self._marks(board): 1 << int(cell) - 1 for board, cell in rows}

    def _marks(self, board: str) -> Marks:
        return int("".join(board.translate(digits) for digits in _DIGITS)[::-1], 2)

    def _after(self, marks: Marks, cells: Iterable[int]) -> Marks:
        for cell in cells:
            marks |= cell << self._size if marks.bit_count() % 2 else cell
        return marks

    def _find_state(self, marks: Marks) -> BitState:
        """As O sees it. Like a board's images, it is built on that of a board with a mark fewer."""
        bitboards = self._bitboards
        if not marks:
            return bitboards.state(bitboards.game.start)
        last = 1 << index(marks)
        before = self._state(marks ^ last)
        if cross := last >> self._size:
            return bitboards.play(before.passed, cross)
        return bitboards.play(before, last).passed

    # Symmetry

    @cached_property
    def _images_of_mark(self) -> dict[Marks, list[Marks]]:
        """Each board of one mark, under each symmetry."""
        return {
            1 << shift + cell: [1 << shift + to[cell] for to in self._bitboards.symmetries]
            for shift in (0, self._size)
            for cell in range(self._size)
        }

    def _find_images(self, marks: Marks) -> list[Marks]:
        if not marks:
            return [0] * len(self._bitboards.symmetries)
        last = 1 << index(marks)
        return list(map(or_, self._images(marks ^ last), self._images_of_mark[last]))

    def _turned_back(self, cells: list[int], image: Marks, images: list[Marks]) -> list[Plan]:
        """Cells of one image of a board, as cells of the board itself, in every way that fits."""
        symmetries = zip(self._bitboards.symmetries, images, strict=True)
        fitting = (to for to, each in symmetries if each == image)
        return sorted({tuple(1 << to.index(index(cell)) for cell in cells) for to in fitting})
