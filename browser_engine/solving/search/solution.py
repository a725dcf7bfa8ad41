"""A solution that is worked out one position at a time."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import islice
from math import inf

from ...game import Game
from ...model import DRAW, UNKNOWN, Move, Result, State, Value
from ..budget import DEFAULT_EFFORT, Budget, Effort
from ..sight import Sight
from ..solution import Lookahead, Solution
from .guesser import Guesser
from .move_prover import MoveProver
from .position_search import PositionSearch
from .reaching import Reaching
from .searches import Searches

_FOR_A_GUESS = Effort(seconds=0.5, positions=30_000)
"""More than this makes the opponent slower, but little stronger."""


class SearchedSolution(Solution):
    effort: Effort

    def __init__(
        self,
        game: Game,
        effort: Effort = DEFAULT_EFFORT,
        like: "SearchedSolution | None" = None,
        read_table: Callable[[], str] | None = None,
    ) -> None:
        super().__init__(game)
        self.searches: Searches = like.searches if like else Searches(game, read_table)
        self.effort, self.proves_draws = effort, self.searches.is_small
        self._may_reach: Callable[[State], bool] = (
            like._may_reach if like else lru_cache(maxsize=1 << 12)(Reaching(game).may_reach)
        )
        self._with_effort: Callable[[Effort], SearchedSolution] = (
            like._with_effort if like else cache(self._sibling)
        )
        self._tree = self.searches.tree()
        # A search keeps its tables, which are large if it had long.
        kept = 256 if effort.positions < 100_000 else 4
        self.search = lru_cache(maxsize=kept)(self._new_search)
        self._value = lru_cache(maxsize=1 << 14)(self._find_value)
        self._estimates = lru_cache(maxsize=256)(self._find_estimates)
        self._estimates_from = lru_cache(maxsize=256)(self._find_estimates_from)
        self._play = lru_cache(maxsize=64)(self._find_play)

    def _sibling(self, effort: Effort) -> "SearchedSolution":
        return self if effort == self.effort else SearchedSolution(self.game, effort, self)

    def with_effort(self, effort: Effort) -> "SearchedSolution":
        return self._with_effort(effort)

    def _new_search(self, position: State) -> PositionSearch:
        return PositionSearch(self.searches, position, self.effort)

    def reaches(self, position: State) -> bool:
        return self._may_reach(position)

    def value(self, position: State) -> Value:
        return self._value(position)

    def _find_value(self, position: State) -> Value:
        if outcome := self.game.outcome(position):
            return DRAW if outcome.result is Result.DRAW else Value(outcome.result, 0)
        return self.search(position).value

    def move_values(self, position: State) -> list[tuple[Move, Value]]:
        return [] if self.is_over(position) else list(self.search(position).move_values().items())

    def _first_best_move(self, position: State) -> Move | None:
        return None if self.is_over(position) else self.search(position).best_move

    def best_play(self, position: State) -> list[tuple[Move, State]]:
        """A win is played out from the position's own search, so it is the very proof."""
        if self.value(position).winner is None:
            return super().best_play(position)
        return self._play(position)

    def _find_play(self, position: State) -> list[tuple[Move, State]]:
        if self.is_over(position) or not (best := self.search(position).best_move):
            return []
        return self._played(position, [best, *self.search(position).play_after(best)])

    def play_after(self, position: State, move: Move) -> list[tuple[Move, State]]:
        self.move_values(position)
        if move == self.best_move(position):
            return self.best_play(position)[1:]
        # A page asks this of every move, and ruling out unlikely replies first would be slow.
        moves = self.search(position).play_after(move, by_promise=True)
        return self._played(self.game.play(position, move), moves)

    def _played(self, position: State, moves: Iterable[Move]) -> list[tuple[Move, State]]:
        return [(move, position := self.game.play(position, move)) for move in moves]

    def refutations(self, position: State, move: Move) -> list[Move]:
        self.move_values(position)
        return list(islice(self.search(position).play_after(move, by_promise=True), 1))

    def rests_on_proof(self, position: State) -> bool:
        return self.value(position).length_unproven and self.is_listed(position)

    def is_listed(self, position: State) -> bool:
        return bool(self.searches.table and self.searches.table.listed(position))

    def look_ahead(self, position: State) -> Lookahead:
        return self._tree.look_ahead(position)

    def moves_by_sight(self, position: State, sight: Sight) -> list[Move]:
        """If the effort runs out, the player sees only as many plies as were finished."""
        with Budget(self.effort) as budget:
            prover = MoveProver(self.searches.tree(), position, budget)
            prover.record_endings()
            prover.find_short_wins(every_move=False, budget=budget, most=max(sight))
        return sight.choose(prover.findings.values, position.turn)

    def estimates(self, position: State) -> Mapping[Move, float]:
        return self._estimates(position)

    def quick_estimate(self, position: State, move: Move) -> float | None:
        from .estimator import estimates

        seconds, positions = self._effort_for_a_guess
        return estimates(self.game, position, [move], Effort(seconds, positions / 5)).get(move)

    def _find_estimates(self, position: State) -> Mapping[Move, float]:
        """A board has the same estimates however it is turned, and they are found once."""
        unknown = [move for move, value in self.move_values(position) if value == UNKNOWN]
        later = {move: self._canonical_after(position, move) for move in unknown}
        found = self._estimates_from(self.game.canonical(position), frozenset(later.values()))
        return {move: found[each] for move, each in later.items() if each in found}

    def _find_estimates_from(self, position: State, wanted: frozenset[State]) -> dict[State, float]:
        way_to = {self._canonical_after(position, move): move for move in self.game.moves(position)}
        found = self._estimate(position, [way_to[each] for each in way_to if each in wanted])
        return {each: found[move] for each, move in way_to.items() if move in found}

    def _canonical_after(self, position: State, move: Move) -> State:
        return self.game.canonical(self.game.play(position, move))

    def _estimate(self, position: State, moves: list[Move]) -> dict[Move, float]:
        from .estimator import estimates  # Most lookups never need it.

        return estimates(self.game, position, moves, self._effort_for_a_guess)

    @property
    def _effort_for_a_guess(self) -> Effort:
        """An effort with no clock gets none here either, so that its guesses always repeat."""
        seconds, positions = self.effort
        seconds = min(seconds, _FOR_A_GUESS.seconds) if seconds < inf else inf
        return Effort(seconds, min(positions, _FOR_A_GUESS.positions))

    def strongest_moves(self, position: State) -> list[Move]:
        table = self.searches.table
        if table and (moves := table.winning_moves(position)):
            return moves
        search = self.search(position)
        values = search.known_values()
        if table and not search.value.winner and (moves := table.holding_moves(position)):
            return moves
        if best := search.best_move:
            is_exact = not search.value.length_unproven
            return [move for move in values if values[move] == search.value] if is_exact else [best]
        if self.game.traits.is_positional and (bitboards := self.searches.bitboards):
            cells = Guesser(bitboards, self._effort_for_a_guess).choose(bitboards.state(position))
            return [move for cell in cells for move in bitboards.moves(cell, position.turn)]
        hopes = {move: 0.0 for move, value in values.items() if value in (UNKNOWN, DRAW)}
        if len(hopes) > 1:
            hopes |= self._estimate(position, [move for move in hopes if values[move] == UNKNOWN])
        return [move for move in hopes if hopes[move] == max(hopes.values())]
