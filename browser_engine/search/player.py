"""Chooses a move where nothing is proven. Its guesses are never shown as results."""

from contextlib import suppress

from .budget import Budget, Effort, OutOfBudget
from .geometry import Geometry, State, bits
from .threats import ThreatSearch

_CANDIDATES = 12
_PER_QUESTION = 1_500
"""The positions allowed for one "is there a forced win?"."""


class Player:
    def __init__(self, geometry: Geometry, effort: Effort) -> None:
        self._geometry, self._budget = geometry, Budget(effort)
        self._threats = ThreatSearch(geometry, self._budget)

    def choose(self, state: State, cells: int) -> list[int]:
        """The most hopeful of `cells`: those that allow no forced win and leave fewest defences."""
        geometry = self._geometry
        cells = geometry.gaps(state.theirs, state.empty) & cells or cells
        # A threat that leads nowhere only wastes a line, so quiet moves come first.
        threats = geometry.gaps(state.mine, state.empty, needs=2)
        ranks = {c: (bool(c & threats), -geometry.promise(state, c)) for c in bits(cells)}
        ranked = sorted(ranks, key=ranks.__getitem__)
        scores: dict[int, tuple[int, tuple[bool, int]]] = {}
        with self._budget:
            for cell in ranked if len(ranked) > 1 else ():
                if len(scores) == _CANDIDATES or self._budget.spent or (scores and cell & threats):
                    break
                if self._forced_win(after := geometry.play(state, cell)) == []:
                    fewest = min((score for score, _ in scores.values()), default=cells.bit_count())
                    scores[cell] = (self._defences(after, fewest), ranks[cell])
        best = min(scores.values(), default=None)
        return [cell for cell in scores if scores[cell] == best] or ranked[:1]

    def _forced_win(self, state: State) -> list[int] | None:
        """The winning line, [] if there is none, or None if that would take too long to tell."""
        self._budget.allow(_PER_QUESTION)
        with suppress(OutOfBudget):
            return self._threats.forced_win(state) or []
        return None

    def _defences(self, state: State, enough: int) -> int:
        """How many of the opponent's replies allow no forced win, up to just past `enough`."""
        geometry = self._geometry
        if state.theirs & geometry.row or not self._forced_win(state.passed):
            return state.empty.bit_count()
        count = 0
        for reply in sorted(bits(state.empty), key=lambda cell: -geometry.promise(state, cell)):
            count += not self._forced_win(geometry.play(state, reply))
            if count > enough:
                break
        return count
