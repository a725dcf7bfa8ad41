"""A searched solution that also has a proof: a stored strategy that wins for the first player."""

from collections.abc import Callable

from ...game import Game
from ...model import UNKNOWN, Move, Player, Result, State, Value
from ..budget import DEFAULT_EFFORT, Effort
from .solution import SearchedSolution
from .stored_strategy import Plan, StoredStrategy

_WON = Value(Result.FIRST)


class ProvenSolution(SearchedSolution):
    """The search is still asked first, since it alone can prove how soon a win comes."""

    def __init__(
        self,
        game: Game,
        read_proof: Callable[[], str],
        effort: Effort = DEFAULT_EFFORT,
        like: "ProvenSolution | None" = None,
    ) -> None:
        super().__init__(game, effort, like)
        assert self.searches.bitboards
        self.bitboards, self._read_proof = self.searches.bitboards, read_proof
        self.strategy: StoredStrategy = (
            like.strategy if like else StoredStrategy(self.bitboards, read_proof)
        )

    def _sibling(self, effort: Effort) -> "ProvenSolution":
        if effort == self.effort:
            return self
        return ProvenSolution(self.game, self._read_proof, effort, self)

    def _move(self, cell: int, turn: Player) -> Move:
        return self.bitboards.moves(cell, turn)[0]

    def _plans(self, position: State) -> list[Plan]:
        return [] if self.is_over(position) else self.strategy.plans(position)

    def rests_on_proof(self, position: State) -> bool:
        return bool(self._plans(position)) and self.search(position).value == UNKNOWN

    def is_listed(self, position: State) -> bool:
        return self.strategy.lists(position)

    def _find_value(self, position: State) -> Value:
        return _WON if self.rests_on_proof(position) else super()._find_value(position)

    def move_values(self, position: State) -> list[tuple[Move, Value]]:
        return [
            (move, _WON if value == UNKNOWN and self._stays_within(position, move) else value)
            for move, value in super().move_values(position)
        ]

    def _stays_within(self, position: State, move: Move) -> bool:
        plans = self.strategy.plans(position)
        if position.turn is Player.SECOND:
            return bool(plans)
        return any(plan[0] == 1 << move.cell for plan in plans)

    def _shows_strategy(self, position: State) -> bool:
        """Whether best play is the strategy's. For O it is, unless the shortest win is known."""
        if position.turn is Player.SECOND:
            return self.rests_on_proof(position)
        return bool(self._plans(position)) and self.value(position) == _WON

    def _first_best_move(self, position: State) -> Move | None:
        if not self._shows_strategy(position):
            return super()._first_best_move(position)
        if position.turn is Player.FIRST:
            return self.strongest_moves(position)[0]
        values = dict(self.move_values(position))
        defences = (self._move(cell, position.turn) for cell in self.strategy.defences(position))
        return max(defences, key=lambda move: values[move].merit(position.turn))

    def _find_play(self, position: State) -> list[tuple[Move, State]]:
        if self._shows_strategy(position) and (move := self.best_move(position)):
            return [(move, self.game.play(position, move)), *self._strategy_after(position, move)]
        return super()._find_play(position)

    def play_after(self, position: State, move: Move) -> list[tuple[Move, State]]:
        if self._strategy_answers(position, move):
            return self._strategy_after(position, move)
        return super().play_after(position, move)

    def refutations(self, position: State, move: Move) -> list[Move]:
        if self._strategy_answers(position, move):
            return self.strongest_moves(self.game.play(position, move))[:1]
        return super().refutations(position, move)

    def _strategy_answers(self, position: State, move: Move) -> bool:
        """Whether play after a move is the strategy's, as no shortest win is known."""
        searched = self.search(position).move_values()[move]
        return searched.plies is None and self._stays_within(position, move)

    def _strategy_after(self, position: State, move: Move) -> list[tuple[Move, State]]:
        after = self.game.play(position, move)
        if not self._plans(after):  # X has left a forced win by failing to block.
            return self.best_play(after)
        turns = (after.turn, position.turn)
        line = enumerate(self.strategy.line(after))
        return self._played(after, (self._move(cell, turns[n % 2]) for n, cell in line))

    def strongest_moves(self, position: State) -> list[Move]:
        """O keeps to the strategy, from which no lack of time can make it stray."""
        plans = self._plans(position) if position.turn is Player.FIRST else []
        cells = dict.fromkeys(plan[0] for plan in plans if len(plan) == len(plans[0]))
        return [self._move(c, position.turn) for c in cells] or super().strongest_moves(position)
