"""Puts the exact search's questions to the moves of one position, and records what it proves."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from math import inf
from typing import Generic

from ...model import DRAW, UNKNOWN, Move, Player, State, Value
from ..budget import Budget, OutOfBudget
from .exact import ExactSearch
from .findings import Findings
from .retracing import Retracing
from .tree import Node, Tree

_FIRST_SHARE = 1_000
_LONGEST_WIN = 250
"""In plies. It keeps the search within Python's limit on nested calls."""


class MoveProver(Generic[Node]):
    """Of moves that a symmetry of the board makes alike, it searches only the first."""

    def __init__(self, tree: Tree[Node], position: State, budget: Budget) -> None:
        self._tree, self._root, self._exact = tree, tree.node(position), ExactSearch(tree, budget)
        self._position, self._turn, self._budget = position, position.turn, budget
        self.findings = Findings(position.turn, tree.game.open_moves(position))
        self._alike = _alike(tree, position, list(self.findings.values))
        self._after = {move: tree.after(self._root, move) for move in self._alike}

    def record_endings(self) -> None:
        """Value the moves that end the game. This costs no budget."""
        for move, after in self._after.items():
            if self._tree.loses_at_sight(after, 0):
                self._record(move, Value(self._turn.win, 1))
            elif self._tree.is_over(after):
                loses = self._tree.wins_at_sight(after, 0)
                self._record(move, Value(self._turn.other.win, 1) if loses else DRAW)

    def find_short_wins(self, every_move: bool, budget: Budget, most: int = _LONGEST_WIN) -> None:
        """Look for a win after each move, for either player, a ply further each time."""

        def is_open(move: Move, winner: Player) -> bool:
            value = self.findings.values[move]
            return value == UNKNOWN or value == Value(winner.win)

        self._deepen(self._exact.with_budget(budget), is_open, every_move, most=most)

    def find_lengths(self, every_move: bool) -> None:
        """Find how soon the wins come that are already proven."""
        values, is_won = self.findings.values, self.findings.value == Value(self._turn.win)

        def is_open(move: Move, winner: Player) -> bool:
            # An unknown move might win sooner than the proven one, and must be ruled out.
            may_be_faster = is_won and winner is self._turn and values[move] == UNKNOWN
            return may_be_faster or values[move] == Value(winner.win)

        def is_needed() -> bool:
            return any(value.length_unproven for value in values.values())

        self._deepen(self._exact, is_open, every_move, is_needed)

    def _deepen(
        self,
        exact: ExactSearch[Node],
        is_open: Callable[[Move, Player], bool],
        every_move: bool,
        is_needed: Callable[[], bool] = lambda: True,
        most: int = _LONGEST_WIN,
    ) -> None:
        """Every move is tried at one depth before the next, so a length that it finds is least."""
        questions = {self._turn: exact.loses_within, self._turn.other: exact.wins_within}
        with suppress(OutOfBudget):
            for plies in range(2, min(most, _LONGEST_WIN, self._tree.game.traits.longest_game) + 1):
                if not is_needed() or (self.findings.value.plies and not every_move):
                    return
                found = {
                    move: Value(winner.win, plies)
                    for winner in self._could_win_in(plies)
                    for move, after in self._after.items()
                    if is_open(move, winner) and questions[winner](after, plies - 1)
                }
                for move, value in found.items():
                    self._record(move, value)

    def _could_win_in(self, plies: int) -> list[Player]:
        last_mover = self._turn if plies % 2 else self._turn.other
        only_mover_wins = self._tree.game.traits.plies_between_wins == 2
        return [last_mover] if only_mover_wins else [last_mover, last_mover.other]

    def search_to_the_end(self, every_move: bool) -> None:
        """Each move gets a small budget, then a larger, so that no hard one starves the rest."""
        findings = self.findings
        likeliest = self._tree.likeliest_first(self._root, list(self._after))
        for share in (_FIRST_SHARE * 3**n for n in count()):
            pending = [move for move in likeliest if findings.values[move] == UNKNOWN]
            for move in self._still_needed(pending, every_move):
                self._budget.allow(share)
                with suppress(OutOfBudget):
                    self._decide(move, every_move)
            if self._budget.spent or not pending or (findings.is_settled and not every_move):
                return

    def _still_needed(self, moves: list[Move], every_move: bool) -> Iterator[Move]:
        return (move for move in moves if every_move or not self.findings.is_settled)

    def _decide(self, move: Move, every_move: bool) -> None:
        findings, after = self.findings, self._after[move]
        if move not in findings.cannot_win:
            if self._exact.loses_within(after, inf):
                self._record(move, Value(self._turn.win))
                return
            findings.cannot_win.update(self._alike[move])
        if every_move or not findings.worth(DRAW):
            loses = self._exact.wins_within(after, inf)
            self._record(move, Value(self._turn.other.win) if loses else DRAW)

    def play_after(self, move: Move, by_promise: bool) -> Iterator[Move]:
        """Best play after a move, if it is decided."""
        line, (result, plies) = self.findings.lines.get(move), self.findings.values[move]
        if line and plies in (None, len(line)):
            return iter(line[1:])
        if result.winner is None:
            return iter(())
        retracing = Retracing(self._exact, Value(result, plies and plies - 1), by_promise)
        after = self._tree.game.play(self._position, move)
        return retracing.best_play(after, self._tree.after(self._root, move))

    def _record(self, move: Move, value: Value) -> None:
        self.findings.values |= dict.fromkeys(self._alike[move], value)


def _alike(tree: Tree[Node], position: State, moves: list[Move]) -> dict[Move, list[Move]]:
    """The moves in sets that the board's own symmetries make alike, each under its first."""
    board = position.board
    mirrors = [
        each for each in tree.symmetries if all(map(str.__eq__, _turned(board, each), board))
    ]
    groups: dict[object, list[Move]] = {}
    for move in moves:
        source = move.cell if move.source is None else move.source
        cells = min((mirror[move.cell], mirror[source]) for mirror in mirrors)
        groups.setdefault((cells, move.piece), []).append(move)
    return {group[0]: group for group in groups.values()}


def _turned(board: str, symmetry: tuple[int, ...]) -> Iterator[str]:
    return map(board.__getitem__, symmetry)
