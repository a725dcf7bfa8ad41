"""Scores a list of rules by how much there is to learn, a diagram for each mistake included."""

from functools import lru_cache
from typing import NamedTuple

from .graph import Graph, Turn
from .options import MoveSet, one_of
from .terms import Part, Rule
from .walk import Limits, Walk

SHORT_LIST = 6
DIAGRAM = 24
"""A diagram is as much to learn as one very hard rule, or a few easy ones."""
_RULE, _PAST_A_SHORT_LIST, _UNPROVEN = 3, 12, 6
_SKIPPED_FOR_ONE = 48
"""The more that a sample leaves out, the more mistakes it hides, and the longer a proof takes."""

Rules = tuple[Rule, ...]


class Trial(NamedTuple):
    rules: Rules
    diagrams: dict[Turn, MoveSet]
    walk: Walk
    cost: int

    @property
    def is_proven(self) -> bool:
        return not self.walk.skipped


@lru_cache(maxsize=1 << 14)
def _effort(rule: Rule) -> int:
    """Each further thing to hold in mind at once is harder than the last."""
    things = sum(term.part is not Part.ACTION for term in rule)
    return _RULE + sum(term.effort for term in rule) + things * (things - 1)


def effort(rules: Rules) -> int:
    return sum(map(_effort, rules)) + _PAST_A_SHORT_LIST * max(0, len(rules) - SHORT_LIST)


def try_rules(graph: Graph, rules: Rules, limits: Limits) -> Trial:
    """A win that could go round for ever gets diagrams too, which hurry it."""
    hurried: dict[Turn, MoveSet] = {}
    while True:
        walk = Walk(graph, rules, hurried, limits._replace(mistakes=limits.mistakes - len(hurried)))
        if len(walk.mistakes) + len(hurried) > limits.mistakes or not (loop := walk.loop()):
            break
        hurried |= {turn: one_of(turn.best) for turn in loop if walk.played[turn] & ~turn.best}
    needed = {*walk.mistakes, *hurried}
    diagrams = {turn: moves for turn, moves in walk.played.items() if turn in needed}
    size = (len(walk.played) + 8 * walk.skipped).bit_length()  # A narrow path is easier to drill.
    doubt = _UNPROVEN + walk.skipped // _SKIPPED_FOR_ONE if walk.skipped else 0
    cost = effort(rules) + DIAGRAM * len(needed) + size + doubt
    return Trial(rules, diagrams, walk, cost)
