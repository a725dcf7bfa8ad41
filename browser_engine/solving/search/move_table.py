"""Follows a proof that is a table of moves, each of which is known to win or else not to lose.

A table of wins lists a move wherever the winner has no `SHORT_WIN`. A table of draws lists one
wherever finding it would take more than a moment. The checker has passed both.
"""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, lru_cache
from math import inf
from typing import Any

from ...game import Game
from ...model import DRAW, UNKNOWN, Move, Payoff, Player, State, Value
from ..budget import Budget, Effort, OutOfBudget
from ..proofs import SHORT_WIN
from .exact import ExactSearch
from .findings import Findings
from .tree import Tree

_TO_HOLD_A_DRAW = Effort(positions=100_000)
"""Many times what any position needs that the table leads to. It has no clock to run out."""


class MoveTable:
    def __init__(self, game: Game, tree: Callable[[], Tree[Any]], read: Callable[[], str]) -> None:
        """`read` gives the file's text, and is not called until that is needed."""
        self._game, self._tree, self._read = game, tree, read
        self._winning_moves = lru_cache(maxsize=1 << 12)(self._find_winning_moves)

    @cached_property
    def _rows(self) -> dict[State, dict[str, Payoff]]:
        """A stored table has each position in its canonical form."""
        rows: defaultdict[State, dict[str, Payoff]] = defaultdict(dict)
        for board, turn, code, payoff in map(str.split, self._read().splitlines()[1:]):
            rows[State(board, Player(turn))][code] = Payoff(payoff)
        return dict(rows)

    def _leads_to(self, position: State) -> dict[State, Payoff]:
        """Where the moves listed for a position lead, up to symmetry, and what each secures."""
        game = self._game
        if not (listed := self._rows.get(position := game.canonical(position))):
            return {}
        moves = (move for move in game.open_moves(position) if move.code in listed)
        return {game.canonical(game.play(position, move)): listed[move.code] for move in moves}

    def listed(self, position: State) -> dict[Move, Payoff]:
        game, later = self._game, self._leads_to(position)
        moves = game.open_moves(position) if later else []
        after = {move: game.canonical(game.play(position, move)) for move in moves}
        return {move: later[each] for move, each in after.items() if each in later}

    def add_to(self, findings: Findings, position: State) -> None:
        """Records all that the table shows of a position's moves, where nothing is known yet."""
        game, turn, listed = self._game, position.turn, self.listed(position)
        shape = game.canonical(position)
        secured = {self._leads_to(parent).get(shape) for parent in game.parents(position)}
        for move in findings.worth(UNKNOWN):
            theirs = secured.union(self._leads_to(game.play(position, move)).values())
            if Payoff.WIN in theirs:
                findings.values[move] = Value(turn.other.win)
            elif listed.get(move) is Payoff.WIN:
                findings.values[move] = Value(turn.win)
            elif Payoff.DRAW in theirs and move in listed:
                findings.values[move] = DRAW
            elif Payoff.DRAW in theirs:
                findings.cannot_win.add(move)

    def winning_moves(self, position: State) -> list[Move]:
        """A player who keeps to these wins, whatever time they have."""
        return self._winning_moves(position)

    def _find_winning_moves(self, position: State) -> list[Move]:
        tree = self._tree()
        exact, node = ExactSearch(tree, Budget(Effort())), tree.node(position)
        for plies in range(1, SHORT_WIN + 1):
            if exact.wins_within(node, plies):
                moves = self._game.open_moves(position)
                return [m for m in moves if exact.loses_within(tree.after(node, m), plies - 1)]
        return [move for move, payoff in self.listed(position).items() if payoff is Payoff.WIN]

    def holding_moves(self, position: State) -> list[Move]:
        """Some that cannot lose, if this is a table of draws and any can be found."""
        if Payoff.DRAW not in self._leads_to(self._game.start).values():
            return []
        with suppress(OutOfBudget):
            return list(self.listed(position)) or holding_move(
                self._tree(), position, _TO_HOLD_A_DRAW
            )
        return []

    def line(self, position: State, winner: Player) -> list[Move] | None:
        """One way to the win, if the table leads there. The defence is not proven the best."""
        game, line = self._game, []
        while not (outcome := game.outcome(position)):
            if position.turn is not winner:
                line.append(self._toughest_defence(position))
            elif moves := self.winning_moves(position):
                line.append(moves[0])
            else:
                return None
            position = game.play(position, line[-1])
        return line if outcome.result is winner.win else None

    def _toughest_defence(self, position: State) -> Move:
        game = self._game

        def toughness(move: Move) -> tuple[bool, bool]:
            after = game.play(position, move)
            is_safe = not game.outcome(after) and not game.winning_moves(after)
            return game.canonical(after) in self._rows, is_safe

        return max(game.open_moves(position), key=toughness)


def holding_move(tree: Tree[Any], position: State, effort: Effort) -> list[Move]:
    """The likeliest move that cannot lose, if any, in a game that always ends."""
    node = tree.node(position)
    with Budget(effort) as budget:
        exact, safe = ExactSearch(tree, budget), tree.look_ahead(position).safe
        for move in tree.likeliest_first(node, safe):
            after = tree.after(node, move)
            if tree.is_over(after) or not exact.wins_within(after, inf):
                return [move]
    return []
