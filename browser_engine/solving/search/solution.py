"""A solution that is worked out one position at a time."""

from collections.abc import Callable
from functools import cache, lru_cache

from ...game import Game
from ...model import DRAW, Mark, Move, Player, Position, Result, Value
from ..budget import DEFAULT_EFFORT, Effort
from ..solution import Lookahead, Solution
from .bitboards import Bitboards, bits, index
from .guesser import Guesser
from .position_search import PositionSearch, is_small

_MOST_FOR_A_GUESS = 25_000
"""More positions than this make the opponent slower, but little stronger."""


class SearchedSolution(Solution):
    effort: Effort

    def __init__(
        self, game: Game, effort: Effort = DEFAULT_EFFORT, like: "SearchedSolution | None" = None
    ) -> None:
        super().__init__(game)
        self.effort, self.proves_draws = effort, is_small(game)
        self.bitboards: Bitboards = like.bitboards if like else Bitboards(game)
        self._with_effort: Callable[[Effort], SearchedSolution] = (
            like._with_effort if like else cache(self._sibling)
        )
        self.search = lru_cache(maxsize=256)(self._new_search)
        self._value = lru_cache(maxsize=1 << 14)(self._find_value)
        self._play = lru_cache(maxsize=64)(self._find_play)

    def _sibling(self, effort: Effort) -> "SearchedSolution":
        return self if effort == self.effort else SearchedSolution(self.game, effort, self)

    def with_effort(self, effort: Effort) -> "SearchedSolution":
        return self._with_effort(effort)

    def _new_search(self, position: Position) -> PositionSearch:
        return PositionSearch(self.bitboards, position, self.effort)

    def _move(self, cell: int, turn: Player) -> Move:
        return self.game.all_moves[turn][index(cell)]

    def _moves(self, cells: int, turn: Player) -> list[Move]:
        return [self._move(cell, turn) for cell in bits(cells)]

    def reaches(self, position: Position) -> bool:
        """Marks can be placed in any order, so only the counts and the last move matter."""
        board, turn = position
        lead = 0 if turn is Player.FIRST else 1
        if board.count(Mark.NOUGHT) - board.count(Mark.CROSS) != lead:
            return False
        waiting, moved = (self.game.lines_of(board, p.mark) for p in (turn, turn.other))
        return not waiting and (not moved or bool(set.intersection(*map(set, moved))))

    def value(self, position: Position) -> Value:
        return self._value(position)

    def _find_value(self, position: Position) -> Value:
        if outcome := self.game.outcome(position):
            return DRAW if outcome.result is Result.DRAW else Value(outcome.result, 0)
        return self.search(position).value

    def move_values(self, position: Position) -> list[tuple[Move, Value]]:
        values = {} if self.is_over(position) else self.search(position).move_values
        return [(self._move(cell, position.turn), value) for cell, value in values.items()]

    def _first_best_move(self, position: Position) -> Move | None:
        cell = None if self.is_over(position) else self.search(position).best_cell
        return self._move(cell, position.turn) if cell else None

    def best_play(self, position: Position) -> list[tuple[Move, Position]]:
        """A win is played out from the position's own search, so it is the very proof."""
        if self.value(position).winner is None:
            return super().best_play(position)
        return self._play(position)

    def _find_play(self, position: Position) -> list[tuple[Move, Position]]:
        if self.is_over(position):
            return []
        search = self.search(position)
        best = search.best_cell
        return self._played(position, search.play_after(best)) if best else []

    def play_after(self, position: Position, move: Move) -> list[tuple[Move, Position]]:
        self.move_values(position)
        if move == self.best_move(position):
            return self.best_play(position)[1:]
        cells = self.search(position).play_after(1 << move.cell, likeliest_first=True)
        return self._played(position, cells)[1:]

    def _played(self, position: Position, cells: list[int]) -> list[tuple[Move, Position]]:
        played = []
        for cell in cells:
            move = self._move(cell, position.turn)
            played.append((move, position := self.game.play(position, move)))
        return played

    def refutation(self, position: Position, move: Move) -> Move | None:
        self.move_values(position)
        reply = self.search(position).reply_to(1 << move.cell)
        return self._move(reply, position.turn.other) if reply else None

    def look_ahead(self, position: Position) -> Lookahead:
        state = self.bitboards.state(position)
        wins, dangers = (self.bitboards.gaps(ladder, state.empty) for ladder in state[:2])
        can_be_blocked = dangers.bit_count() <= 1
        safe = (dangers or state.empty) if can_be_blocked else 0
        return Lookahead(self._moves(wins, position.turn), self._moves(wins | safe, position.turn))

    def strongest_moves(self, position: Position) -> list[Move]:
        search = self.search(position)
        if best := search.best_cell:
            is_exact = search.value.plies is not None or search.value == DRAW
            cells = search.cells_worth(search.value) if is_exact else [best]
            return [self._move(cell, position.turn) for cell in cells]
        state = self.bitboards.state(position)
        effort = Effort(self.effort.seconds, min(self.effort.positions, _MOST_FOR_A_GUESS))
        return [self._move(c, position.turn) for c in Guesser(self.bitboards, effort).choose(state)]
