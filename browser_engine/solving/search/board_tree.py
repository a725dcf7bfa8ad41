"""Any game, played on its boards by its own rules."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ...game import Game
from ...model import Move, Position
from ..solution import Lookahead
from .tree import Tree


class BoardTree(Tree[Position]):
    free_plies = 0

    def __init__(self, game: Game) -> None:
        self.game, self.symmetries = game, game.symmetries
        self.cost = 1 + game.topology.size // 8
        self._outcome = lru_cache(maxsize=1 << 14)(game.outcome)
        self._successes: Counter[str] = Counter()
        """How often each move has settled a search. It often does so again."""

    def node(self, position: Position) -> Position:
        return position

    def after(self, node: Position, move: Move) -> Position:
        return self.game.play(node, move)

    def is_over(self, node: Position) -> bool:
        return self._outcome(node) is not None

    def look_ahead(self, position: Position) -> Lookahead:
        later = [(move, self.after(position, move)) for move in self.game.moves(position)]
        return Lookahead(
            wins=[move for move, after in later if self.loses_at_sight(after, 0)],
            safe=[move for move, after in later if not self.wins_at_sight(after, 1)],
        )

    def likeliest_first(self, node: Position, moves: list[Move]) -> list[Move]:
        through = self.game.topology.lines_through
        return sorted(moves, key=lambda m: (-self._successes[m.code], -len(through[m.cell])))

    def wins_at_sight(self, node: Position, plies: float) -> bool | None:
        if outcome := self._outcome(node):
            return outcome.result is node.turn.win
        if plies >= 1 and self._wins_at_once(node):
            return True
        return None if plies > self.game.traits.plies_between_wins else False

    def _wins_at_once(self, node: Position) -> bool:
        game = self.game
        if not game.traits.mover_can_win:
            return False
        if game.traits.only_lines_win:
            return bool(game.winning_moves(node))
        return any(self.loses_at_sight(game.play(node, m), 0) for m in game.open_moves(node))

    def loses_at_sight(self, node: Position, plies: float) -> bool | None:
        if outcome := self._outcome(node):
            return outcome.result is node.turn.other.win
        return None if plies >= 1 else False

    def attacks(self, node: Position, plies: float) -> Iterator[Position]:
        for move in self.likeliest_first(node, self.game.open_moves(node)):
            # The search asks for no more once a move succeeds, so only a failure takes this back.
            self._successes[move.code] += 1
            yield self.game.play(node, move)
            self._successes[move.code] -= 1

    defences = attacks

    def pass_if_harmless(self, node: Position, plies: float) -> None:
        return None
