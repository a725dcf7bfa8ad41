"""Proves that a player can or cannot force a win, by trying everything to a given depth.

An answer depends only on the position and the plies allowed, never on the way there. So it may be
kept and reused even where play can repeat: going round merely uses up plies.
"""

from copy import copy
from typing import Generic, Self

from ..budget import Budget
from .tree import Node, Tree

_MOST_KEPT = 1_000_000


class ExactSearch(Generic[Node]):
    """`plies` may be infinite, in a game that always ends."""

    def __init__(self, tree: Tree[Node], budget: Budget) -> None:
        self.tree, self._budget = tree, budget
        self._too_few: dict[Node, float] = {}
        self._enough: dict[Node, float] = {}

    def with_budget(self, budget: Budget) -> Self:
        """A search that shares all that this one knows."""
        twin = copy(self)
        twin._budget = budget
        return twin

    def wins_within(self, node: Node, plies: float) -> bool:
        """Whether the player to move can force a win."""
        tree = self.tree
        if plies > tree.free_plies:
            self._budget.visit(tree.cost())
        if self._too_few.get(node, -1) >= plies:
            return False
        if node in self._enough and self._enough[node] <= plies:
            return True
        if (wins := tree.wins_at_sight(node, plies)) is not None:
            return wins
        if len(self._too_few) + len(self._enough) > _MOST_KEPT:
            self._too_few.clear()
            self._enough.clear()
        for later in tree.attacks(node, plies):
            if self.loses_within(later, plies - 1):
                self._enough[node] = plies
                return True
        self._too_few[node] = plies
        return False

    def loses_within(self, node: Node, plies: float) -> bool:
        """Whether the other player can force a win, whatever is played now."""
        tree = self.tree
        if (loses := tree.loses_at_sight(node, plies)) is not None:
            return loses
        passed = tree.pass_if_harmless(node, plies)
        if passed is not None and not self.wins_within(passed, plies - 1):
            return False
        for later in tree.defences(node, plies):  # noqa: SIM110 (`all` is slower, and nests C calls)
            if not self.wins_within(later, plies - 1):
                return False
        return True
