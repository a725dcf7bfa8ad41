"""Suggests small changes to a list of rules, most of them aimed at a place where it goes wrong."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, combinations, islice
from random import Random
from typing import TypeVar

from .graph import Graph, Turn
from .options import MoveSet, each_of
from .rules import objection, rule_of
from .terms import Part, Rule, Term
from .trial import DIAGRAM, Rules, Trial, effort
from .vocabulary import vocabulary_of

_MOST_TERMS = 3
"""Besides the kind of move."""
_DRAFTS = 6
"""So many ways to mend a mistake are compared on a few turns, before one is tried on all."""

Item = TypeVar("Item")


class Editor:
    def __init__(self, graph: Graph, random: Random) -> None:
        self._graph, self._random = graph, random
        self.terms = list(vocabulary_of(graph.game, graph.side).values())
        self._is_clear = cache(self._check_clear)
        self._true_of = cache(self._find_true_of)

    def changed(self, trial: Trial) -> Rules:
        """It may give back the same rules, if the change that it tried came to nothing."""
        if not trial.rules or self._chance(0.55 if trial.diagrams else 0.25):
            return self.mended(trial)
        rules = list(trial.rules)
        index = self._random.randrange(len(rules))
        rule = rules.pop(index)
        if self._chance(0.3):
            return tuple(rules)
        if self._chance(0.25):
            index = self._random.randint(0, len(rules))
        else:
            rule = self._reworded(trial, index)
        return (*rules[:index], rule, *rules[index:]) if self._is_clear(rule) else trial.rules

    def simpler(self, rules: Rules) -> Iterator[Rules]:
        """The list without each rule, and then without each term."""
        for index in range(len(rules)):
            yield rules[:index] + rules[index + 1 :]
        for index, rule in enumerate(rules):
            for shorter in filter(self._is_clear, combinations(rule, len(rule) - 1)):
                yield (*rules[:index], shorter, *rules[index + 1 :])

    def _reworded(self, trial: Trial, index: int) -> Rule:
        """A rule with a term fewer, a term more, or one in place of another."""
        terms = list(trial.rules[index])
        drops = self._chance(0.8)
        if drops:
            terms.pop(self._random.randrange(len(terms)))
        if not drops or not terms or self._chance(0.6):
            early = islice(trial.walk.played, 60)
            if used := [t for t in early if t.all > 1 and t.chosen(trial.rules)[0] == index]:
                turn = self._random.choice(used)
                terms += self._some_terms(turn, self._one_of(turn.good))[:1]
        return rule_of(terms)

    def mended(self, trial: Trial) -> Rules:
        """Rules that avoid one of the mistakes, or that take another way before it."""
        met, wrong = list(trial.walk.played), list(trial.diagrams)
        if wrong and self._chance(0.75):
            turn = self._early(wrong)
            is_slow = turn not in trial.walk.mistakes
            wanted = turn.best if is_slow or self._chance(0.3) else turn.good
        else:
            way = trial.walk.way_to(self._random.choice(wrong)) if wrong else met
            turn = self._early([step for step in way if isinstance(step, Turn)])
            wanted = self._random.choice([turn.good, turn.best, self._one_of(turn.good)])
        if wanted == turn.all:
            return trial.rules
        panel = wrong[:12] + self._random.sample(met, min(len(met), 16))

        def rough_cost(rules: Rules) -> int:
            self._graph.work += len(panel) * len(rules) // 2
            mistakes = sum(bool(each.chosen(rules)[1] & ~each.good) for each in panel)
            return effort(rules) + DIAGRAM * mistakes

        drafts = (self._draft(trial.rules, turn, wanted) for _ in range(_DRAFTS))
        changed = [draft for draft in drafts if draft != trial.rules]
        return min(changed, key=rough_cost, default=trial.rules)

    def _draft(self, rules: Rules, turn: Turn, wanted: MoveSet) -> Rules:
        """Narrow the rule that applies in this turn, or put a new one somewhere before it."""
        index, fitting = turn.chosen(rules)
        unwanted = turn.all ^ turn.good | fitting & ~wanted
        if index < len(rules) and self._chance(0.35):
            if fitting & wanted:
                rule = self._grown(rules[index], turn, self._one_of(fitting & wanted), unwanted)
            else:
                rule = rule_of((*rules[index], self._random.choice(self.terms)))
            later = rules[index + 1 :]
        else:
            rule = self._grown((), turn, self._one_of(wanted), unwanted)
            index = index if self._chance(0.5) else self._random.randint(0, index)
            later = rules[index:]
        if turn.fitting(rule) & unwanted or not self._is_clear(rule):
            return rules
        return (*rules[:index], rule, *later)

    def _grown(self, rule: Rule, turn: Turn, move: MoveSet, unwanted: MoveSet) -> Rule:
        """Add terms that hold of a move, until they tell it from all the unwanted ones.

        Sometimes it adds one more, which may keep the rule from applying elsewhere.
        """
        self._graph.work += 40
        spare = 1 if self._chance(0.3) else 0
        left = turn.fitting(rule) & unwanted
        for term in self._some_terms(turn, move):
            if rule and not left and not spare:
                break
            longer = self._with(rule, term, turn, move)
            fitting = turn.fitting(longer)
            helps = fitting & unwanted != left or not left
            if helps and fitting & move and self._is_clear(longer):
                spare = spare if left else 0
                rule, left = longer, fitting & unwanted
        return rule

    def _with(self, rule: Rule, term: Term, turn: Turn, move: MoveSet) -> Rule:
        """A rule and a further term, and the kind of move too if the sentence then needs it."""
        longer = rule_of((*rule, term))
        if self._graph.game.traits.can_convert and not self._is_clear(longer):
            kinds = [each for each in self._true_of(turn, move)[0] if each.part is Part.ACTION]
            return rule_of((*longer, *kinds[-1:]))
        return longer

    def _some_terms(self, turn: Turn, move: MoveSet) -> list[Term]:
        terms, weights = self._true_of(turn, move)
        return self._random.choices(terms, cum_weights=weights, k=12)

    def _find_true_of(self, turn: Turn, move: MoveSet) -> tuple[list[Term], list[int]]:
        """The terms that may pick out a move, and running weights that favour the easy ones."""
        terms = [term for term in self.terms if term.ranks or turn.fitting((term,)) & move]
        self._graph.work += len(self.terms)
        return terms, list(accumulate(120 // (term.effort + 3) for term in terms))

    def _check_clear(self, rule: Rule) -> bool:
        self._graph.work += 20
        is_short = sum(term.part is not Part.ACTION for term in rule) <= _MOST_TERMS
        return is_short and not objection(self._graph.game, self._graph.side, rule)

    def _chance(self, share: float) -> bool:
        return self._random.random() < share

    def _one_of(self, moves: MoveSet) -> MoveSet:
        return self._random.choice(each_of(moves))

    def _early(self, items: Sequence[Item]) -> Item:
        """Any of them, but more often one near the front."""
        return items[int(len(items) * self._random.random() * self._random.random())]
