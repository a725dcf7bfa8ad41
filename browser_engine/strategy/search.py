"""Looks for the list of rules that leaves least to learn, by simulated annealing.

Any list is a complete strategy once each of its mistakes has a diagram, so the search always has an
answer to improve on. It tries most lists on a sample of the positions that they meet, and proves
only one that would be the best so far. It counts its work and never reads a clock, so every
machine finds the same list.
"""

import sys
from random import Random

from .changes import Editor
from .graph import Graph, Wait
from .terms import Part
from .trial import DIAGRAM, Rules, Trial, effort, try_rules
from .walk import Limits

SEARCH_WORK = 3_500_000
PROOF_WORK = 7_000_000
"""The first proof may take the count this far."""
_TO_SIMPLIFY = 300_000
_SAMPLE, _WIDE_SAMPLE = 32, 400
_HEAT = 30
"""The most that one accepted change may add to the cost."""
_RESTART, _PATIENCE = 250, 4000
"""After so many changes with no gain, it starts again from some of its best rules; and it stops."""


class Search:
    def __init__(self, graph: Graph) -> None:
        self._graph, self._random = graph, Random(0)
        self._editor = Editor(graph, self._random)
        self._proven: Trial | None = None
        self._idle = 0
        self._costs: dict[Rules, int] = {}
        """At least what each list costs, of those that have been tried."""

    def run(self) -> Trial:
        """The best list that it has proven, or failing that the best on a sample."""
        start = self._first_list()
        if not start.rules and not start.diagrams and start.is_proven:
            return start
        best = self._anneal(start)
        while self._goes_on():
            kept = self._random.choice([0, 0.5, 0.8])
            rules = tuple(rule for rule in best.rules if self._random.random() < kept)
            best = min(self._anneal(self._sampled(rules)), best, key=lambda trial: trial.cost)
        if best.cost < self._cost_to_beat:
            best = self._prove(best, spare_diagrams=sys.maxsize // 2)
        while self._proven and self._simplify(self._proven):
            pass
        return self._proven or best

    def _simplify(self, trial: Trial) -> bool:
        """Prove the list without some rule or term, if that can be done at less cost."""
        for rules in self._editor.simpler(trial.rules):
            simpler = self._sampled(rules, trial.cost)
            if simpler.cost < trial.cost and self._prove(simpler, 0) is self._proven:
                return True
        return False

    def _first_list(self) -> Trial:
        """The finest ranking of moves that holds up: in a large game, few others can be proven."""
        best = self._sampled(())
        if best.is_proven:
            return best
        rankings = [((term,),) for term in self._editor.terms if term.part is Part.MOST]
        for trial in map(self._sampled, sorted(rankings, key=effort, reverse=True)):
            if not trial.diagrams:
                return trial
            best = min(best, trial, key=lambda each: len(each.diagrams))
        return best

    def _goes_on(self) -> bool:
        is_settled = self._proven and self._idle > _PATIENCE * (1 + len(self._proven.diagrams))
        return self._graph.work < SEARCH_WORK and not is_settled

    def _anneal(self, trial: Trial) -> Trial:
        """Change a list until that stops helping, and give the best that it became."""
        best, stale = trial, 0
        while stale < _RESTART * (2 if best.diagrams else 1) and self._graph.work < SEARCH_WORK:
            if trial.cost < self._cost_to_beat and (trial.is_proven or len(trial.diagrams) < 2):
                was_best = trial is best
                trial = self._prove(trial, spare_diagrams=0)
                best = trial if was_best else best
            trial = self._changed(trial)
            stale, self._idle = stale + 1, self._idle + 1
            if trial.cost < best.cost:
                best, stale = trial, 0
            self._graph.report()
        return best

    def _changed(self, trial: Trial) -> Trial:
        self._graph.work += 60
        chance = self._random.random()
        most = trial.cost + int(_HEAT * chance * chance * chance)
        rules = self._editor.changed(trial)
        if len(rules) < len(trial.rules) and self._random.random() < 0.4:
            shorter = self._sampled(rules, most + 6 * DIAGRAM)
            rules = self._editor.mended(shorter) if shorter.diagrams else rules
        if rules == trial.rules or self._costs.get(rules, effort(rules)) > most:
            return trial
        changed = self._sampled(rules, most)
        self._costs[rules] = changed.cost
        return changed if changed.cost <= most else trial

    def _sampled(self, rules: Rules, most_cost: int = sys.maxsize) -> Trial:
        most_mistakes = (most_cost - effort(rules)) // DIAGRAM
        return try_rules(self._graph, rules, Limits(_SAMPLE, most_mistakes, PROOF_WORK))

    def _prove(self, trial: Trial, spare_diagrams: int) -> Trial:
        """Try a list on more and more positions. Later samples include the mistakes found."""
        most_mistakes = len(trial.diagrams) + spare_diagrams
        most_work = SEARCH_WORK + _TO_SIMPLIFY if self._proven else PROOF_WORK
        for width in (_WIDE_SAMPLE, sys.maxsize):
            if not trial.is_proven and len(trial.diagrams) <= most_mistakes:
                trial = try_rules(self._graph, trial.rules, Limits(width, most_mistakes, most_work))
        for turn in list(trial.diagrams)[:8]:
            for step in trial.walk.way_to(turn):
                if isinstance(step, Wait):
                    step.leads_to_mistake = True
        if trial.is_proven and trial.cost < self._cost_to_beat:
            self._proven, self._idle = trial, 0
        return trial

    @property
    def _cost_to_beat(self) -> int:
        return self._proven.cost if self._proven else sys.maxsize
