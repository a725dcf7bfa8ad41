"""Plays out a win that the exact search has proven, mostly from what that search remembers."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf
from typing import Generic

from ...model import Move, State, Value
from ..budget import Budget, Effort, OutOfBudget
from .exact import ExactSearch
from .tree import Node

_FOR_AN_UNPROVEN_LENGTH = Effort(positions=3_000)
_SHORT_WINS = range(1, 6)


class Retracing(Generic[Node]):
    """Of equally good moves it takes the first on the board, or `by_promise` the likeliest."""

    def __init__(self, exact: ExactSearch[Node], value: Value, by_promise: bool) -> None:
        effort = _FOR_AN_UNPROVEN_LENGTH if value.length_unproven else Effort()
        self._exact, self._tree = exact.with_budget(Budget(effort)), exact.tree
        self._value, self._by_promise = value, by_promise or value.length_unproven

    def best_play(self, position: State, node: Node) -> Iterator[Move]:
        """From a position of the value given. If its length is not proven, this may stop short."""
        game, plies = self._tree.game, inf if self._value.plies is None else self._value.plies
        with suppress(OutOfBudget):
            while not self._tree.is_over(node):
                is_winner = position.turn is self._value.winner
                choose = self._fastest_win if is_winner else self._longest_defence
                yield (move := choose(node, game.open_moves(position), plies))
                position, node = game.play(position, move), self._tree.after(node, move)
                plies -= 1

    def _fastest_win(self, node: Node, moves: list[Move], plies: float) -> Move:
        return next(
            move
            for depth in ([*_SHORT_WINS, inf] if plies == inf else [plies])
            for move in (self._worth_trying(node, moves) if depth > 1 else moves)
            if self._exact.loses_within(self._tree.after(node, move), depth - 1)
        )

    def _longest_defence(self, node: Node, moves: list[Move], plies: float) -> Move:
        moves = self._worth_trying(node, moves)
        sooner = 1 if plies == inf else plies - 1 - self._tree.game.traits.plies_between_wins
        if sooner < 0:
            return moves[0]
        later = (m for m in moves if not self._exact.wins_within(self._tree.after(node, m), sooner))
        return next(later, moves[0])

    def _worth_trying(self, node: Node, moves: list[Move]) -> list[Move]:
        moves = self._tree.blocks(node, moves) or moves
        return self._tree.likeliest_first(node, moves) if self._by_promise else moves
