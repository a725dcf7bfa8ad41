"""Any game, played on its boards by its own rules."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from ...game import Game
from ...model import EMPTY, PLAYERS, Cause, Move, Outcome, Player, State
from ..solution import Lookahead
from .tree import Tree

_STEPS_A_POSITION = 60
"""A step is about what it takes to look at one line. Counting them makes budgets repeat."""


@lru_cache(maxsize=32)
def _steps_a_board(game: Game) -> int:
    if game.nesting or game.pieces.can_pile:  # Nearly all of their moves are ruled out at a stroke.
        return _STEPS_A_POSITION
    moves = max(game.all_moves.values(), key=len)
    guards = {guard for move in moves for guard in move.guards}
    return 40 + len(game.lines) + 4 * len(guards) + len(moves) // 8


def _need_a_full_board(game: Game) -> set[Player]:
    """The players who can win in no other way."""
    others = [end for end in game.endings if end.cause is not Cause.FULL_BOARD or game.nesting]
    return set(PLAYERS) - {end.result(turn).winner for end in others for turn in PLAYERS}


class BoardTree(Tree[State]):
    free_plies = 0

    def __init__(self, game: Game) -> None:
        self.game, self.symmetries = game, game.symmetries
        self._outcome = lru_cache(maxsize=1 << 14)(self._find_outcome)
        self._steps_a_board = _steps_a_board(game)
        self._need_a_full_board = _need_a_full_board(game)
        self._steps = 0
        self._successes: Counter[str] = Counter()
        """How often each move has settled a search. It often does so again."""

    def cost(self) -> int:
        positions, self._steps = divmod(self._steps, _STEPS_A_POSITION)
        return 1 + positions

    def _find_outcome(self, node: State) -> Outcome | None:
        self._steps += self._steps_a_board
        return self.game.outcome(node)

    def node(self, position: State) -> State:
        return position

    def after(self, node: State, move: Move) -> State:
        return self.game.play(node, move)

    def is_over(self, node: State) -> bool:
        return self._outcome(node) is not None

    def look_ahead(self, position: State) -> Lookahead:
        later = [(move, self.after(position, move)) for move in self.game.moves(position)]
        return Lookahead(
            wins=[move for move, after in later if self.loses_at_sight(after, 0)],
            safe=[move for move, after in later if not self.wins_at_sight(after, 1)],
        )

    def likeliest_first(self, node: State, moves: list[Move]) -> list[Move]:
        through = self.game.topology.lines_through
        return sorted(moves, key=lambda m: (-self._successes[m.code], -len(through[m.cell])))

    def wins_at_sight(self, node: State, plies: float) -> bool | None:
        if outcome := self._outcome(node):
            return outcome.result is node.turn.win
        if self._is_too_soon(node, node.turn, plies):
            return False
        if plies >= 1 and self._wins_at_once(node):
            return True
        return None if plies > self.game.traits.plies_between_wins else False

    def _is_too_soon(self, node: State, winner: Player, plies: float) -> bool:
        gaps = node.board.count(EMPTY) - len(self.game.topology.missing)
        return plies < gaps and winner in self._need_a_full_board

    def _wins_at_once(self, node: State) -> bool:
        game = self.game
        if not game.traits.mover_can_win:
            return False
        if game.winning_moves(node):
            return True
        later = () if game.traits.only_lines_win else self._might_end_with_no_line(node)
        return any(self.loses_at_sight(after, 0) for after in later)

    def _might_end_with_no_line(self, node: State) -> Iterator[State]:
        """Where moves lead, unless the board is not full and some reply is quickly seen to fit."""
        game = self.game
        moves, replies = game.open_moves(node), game.open_moves(node.passed)
        has_room = not game.nesting and node.board.count(EMPTY) > 1 + len(game.topology.missing)
        likely = replies[:1] + replies[-1:] if has_room else []
        self._steps += 8 * len(moves)
        for move in moves:
            board = move.apply(node.board)
            if not any(reply.fits(board) for reply in likely):
                yield game.play(node, move)

    def loses_at_sight(self, node: State, plies: float) -> bool | None:
        if outcome := self._outcome(node):
            return outcome.result is node.turn.other.win
        return None if plies >= 1 and not self._is_too_soon(node, node.turn.other, plies) else False

    def attacks(self, node: State, plies: float) -> Iterator[State]:
        moves = self.game.open_moves(node)
        self._steps += 2 * len(moves)
        for move in self.likeliest_first(node, moves):
            # The search asks for no more once a move succeeds, so only a failure takes this back.
            self._successes[move.code] += 1
            yield self.game.play(node, move)
            self._successes[move.code] -= 1

    defences = attacks

    def pass_if_harmless(self, node: State, plies: float) -> None:
        return None
