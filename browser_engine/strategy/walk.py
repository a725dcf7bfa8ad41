"""Plays a list of rules against every defence, and finds where it goes wrong."""

import sys
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from ..model import Payoff
from .graph import Graph, Turn, Wait
from .options import MoveSet, one_of
from .terms import Rule

Diagrams = Mapping[Turn, MoveSet]


class Limits(NamedTuple):
    width: int = sys.maxsize
    """How many positions to follow at each move, besides those that lead to known mistakes."""
    mistakes: int = sys.maxsize
    """Stop at the move that finds more than this."""
    work: int = sys.maxsize
    """Stop once the graph has counted more than this."""


class Walk:
    """Follows the rules a move at a time. Where they allow a mistake, it goes on by a best move."""

    def __init__(
        self, graph: Graph, rules: Sequence[Rule], diagrams: Diagrams, limits: Limits
    ) -> None:
        self.played: dict[Turn, MoveSet] = {}
        """The moves that were followed from each turn that was met, the earliest first."""
        self.mistakes: list[Turn] = []
        self.skipped = 0
        """How many positions the limits left unfollowed."""
        self.sound_moves = 0
        """How many of the side's first moves it has shown to keep the result against anything."""
        self._graph, self._rules, self._diagrams, self._limits = graph, rules, diagrams, limits
        self._came_from: dict[Turn | Wait, Turn | Wait] = {}
        turns = graph.first_turns()
        while turns:
            waits = self._play(turns)
            if not self.mistakes and not self.skipped:
                self.sound_moves += 1
            turns = self._reply(self._chosen(waits))

    def allowed(self, turn: Turn) -> MoveSet:
        return 1 if turn.all == 1 else self._diagrams.get(turn) or turn.chosen(self._rules)[1]

    def _play(self, turns: list[Turn]) -> list[Wait]:
        graph, came_from, waits = self._graph, self._came_from, []
        for turn in turns:
            moves = self.allowed(turn)
            if moves & ~turn.good:
                self.mistakes.append(turn)
                moves = one_of(moves & turn.best or turn.best)
            self.played[turn] = moves
            for wait in graph.waits_after(turn, moves):
                if wait not in came_from:
                    came_from[wait] = turn
                    waits.append(wait)
        graph.work += len(turns) * (2 + len(self._rules) // 2)
        return waits

    def _chosen(self, waits: list[Wait]) -> list[Wait]:
        chosen, width = waits, self._limits.width
        if len(self.mistakes) > self._limits.mistakes:
            chosen = []
        elif len(waits) > width:
            others = sorted((w for w in waits if not w.leads_to_mistake), key=lambda w: w.rank)
            chosen = [wait for wait in waits if wait.leads_to_mistake] + others[:width]
        self.skipped += len(waits) - len(chosen)
        return chosen

    def _reply(self, waits: list[Wait]) -> list[Turn]:
        graph, came_from, turns = self._graph, self._came_from, []
        for wait in waits:
            if graph.work > self._limits.work:
                self.skipped += len(waits)
                return []
            for turn in graph.turns_after(wait):
                if turn not in came_from and turn not in self.played:
                    came_from[turn] = wait
                    turns.append(turn)
        return turns

    def loop(self) -> list[Turn]:
        """Turns that the opponent could keep a side going round, when it is meant to win."""
        graph = self._graph
        if graph.secures is not Payoff.WIN or not graph.game.traits.can_repeat:
            return []
        following = {
            turn: [later for wait in graph.waits_after(turn, moves) for later in wait.turns or ()]
            for turn, moves in self.played.items()
        }
        graph.work += 10 * len(following)
        try:
            TopologicalSorter(following).prepare()
        except CycleError as error:
            return list(error.args[1][:0:-1])
        return []

    def positions(self) -> int:
        """How many positions the side had to move in."""
        steps = (self._graph.opening_wait(), *self._came_from)
        waits = [step for step in steps if isinstance(step, Wait)]
        won = (move.apply(wait.position.board) for wait in waits for move in wait.blunders)
        return len(self.played) + len(set(map(self._graph.shape, won)))

    def way_to(self, turn: Turn) -> list[Turn | Wait]:
        """The steps of a shortest way there, from the side's first turn."""
        way: list[Turn | Wait] = [turn]
        while way[-1] in self._came_from:
            way.append(self._came_from[way[-1]])
        return way[::-1]
