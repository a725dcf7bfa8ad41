"""Applies the standing rules, and then any others, to the moves of one position."""

from collections.abc import Sequence

from ..model import State
from .candidate import Candidate
from .foresight import Foresight
from .terms import Part, Rule, Term

MoveSet = int
"""Some of the moves in `Options`, with a bit for each."""


class Options:
    """The moves that the standing rules leave: any wins, or else the safe moves, or else all."""

    def __init__(self, foresight: Foresight, position: State) -> None:
        wins, safe = foresight.look_ahead(position)
        self.position, self.can_win = position, bool(wins)
        self.moves = wins or safe or foresight.game.moves(position)
        self._candidates = [Candidate(foresight, position, move) for move in self.moves]
        self.all: MoveSet = (1 << len(self.moves)) - 1
        self._holding: dict[Term, MoveSet] = {}
        self._ranked: dict[Term, list[MoveSet]] = {}

    def chosen(self, rules: Sequence[Rule]) -> tuple[int, MoveSet]:
        """The index of the first rule that fits, and its moves. If none does, any move will do."""
        for index, rule in enumerate(rules):
            if moves := self.fitting(rule):
                return index, moves
        return len(rules), self.all

    def fitting(self, rule: Rule) -> MoveSet:
        moves = self.all
        for term in rule:
            held = self._holding.get(term)
            moves &= self._narrowed(term, moves) if held is None else held
            if not moves:
                break
        return moves

    def _narrowed(self, term: Term, moves: MoveSet) -> MoveSet:
        if term.ranks:
            return next((rank for rank in self._ranks(term) if rank & moves), 0)
        if term.denies:
            held = self.all ^ self.fitting((term.denies,))
        else:
            held = sum(1 << n for n, holds in enumerate(self._facts(term)) if holds)
        self._holding[term] = held
        return held

    def _ranks(self, term: Term) -> list[MoveSet]:
        """The moves that score alike, the best first."""
        if term not in self._ranked:
            by_score: dict[int, MoveSet] = {}
            for n, score in enumerate(self._facts(term)):
                if score or term.part is Part.FEWEST:
                    by_score[score] = by_score.get(score, 0) | 1 << n
            scores = sorted(by_score, reverse=term.part is Part.MOST)
            self._ranked[term] = [by_score[score] for score in scores]
        return self._ranked[term]

    def _facts(self, term: Term) -> list[int]:
        return list(map(term.fact, self._candidates))

    def members(self, moves: MoveSet) -> list[Candidate]:
        return [each for n, each in enumerate(self._candidates) if moves >> n & 1]


def one_of(moves: MoveSet) -> MoveSet:
    return moves & -moves


def each_of(moves: MoveSet) -> list[MoveSet]:
    return [1 << n for n in range(moves.bit_length()) if moves >> n & 1]
