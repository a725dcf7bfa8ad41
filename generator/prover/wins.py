"""Finds a table of winning moves, for any rules.

The winner is given an allowance, from which a threat takes little and any other move more. The
allowance is raised until it is enough. Every listed move leads to positions that need less, so
play cannot go round for ever.
"""

from collections import Counter, deque
from collections.abc import Iterator
from functools import lru_cache

from browser_engine import Game
from browser_engine.model import Move, Player, State
from browser_engine.solving import SHORT_WIN

_THREAT, QUIET_MOVE = 1, 3
_FOR_A_SHORT_WIN = QUIET_MOVE * (SHORT_WIN // 2)


class WinFinder:
    """Positions are kept in their canonical form."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._too_little: dict[State, int] = {}
        self._enough: dict[State, tuple[int, Move]] = {}
        self._refuted: Counter[str] = Counter()
        self._worked: Counter[str] = Counter()
        """How often each move has held out, and how often each has won. It often does so again."""
        self._at_sight = lru_cache(maxsize=1 << 20)(self._find_winner_at_sight)

    def _find_winner_at_sight(self, position: State) -> Player | bool:
        """Who has won or wins at once. Otherwise, whether the game is drawn."""
        game = self._game
        if outcome := game.outcome(position):
            return outcome.result.winner or True
        if game.traits.only_lines_win:
            return position.turn if game.winning_moves(position) else False
        outcomes = (game.outcome(game.play(position, move)) for move in game.open_moves(position))
        return any(each and each.result is position.turn.win for each in outcomes) and position.turn

    def wins(self, position: State, allowance: int) -> bool:
        """Whether the player to move can force a win."""
        if winner := self._at_sight(position):
            return winner is position.turn
        if allowance < _THREAT:
            return False
        position = self._game.canonical(position)
        if self._too_little.get(position, 0) >= allowance:
            return False
        if position in self._enough and self._enough[position][0] <= allowance:
            return True
        for cost, move, after in self._attacks(position, allowance):
            if self.loses(after, allowance - cost):
                self._enough[position] = allowance, move
                self._worked[move.code] += 1
                return True
        self._too_little[position] = allowance
        return False

    def loses(self, position: State, allowance: int) -> bool:
        """Whether the other player can force a win, whatever is played now."""
        game = self._game
        if winner := self._at_sight(position):
            return winner is position.turn.other
        for move in sorted(game.open_moves(position), key=lambda move: -self._refuted[move.code]):
            if not self.wins(game.play(position, move), allowance):
                self._refuted[move.code] += 1
                return False
        return True

    def _attacks(self, position: State, allowance: int) -> Iterator[tuple[int, Move, State]]:
        """Threats come first. Each move comes with its cost, and where it leads."""
        game, quiet = self._game, []
        for move in sorted(game.open_moves(position), key=lambda move: -self._worked[move.code]):
            after = game.play(position, move)
            if game.winning_moves(after.passed):
                yield _THREAT, move, after
            elif allowance >= QUIET_MOVE:
                quiet.append((QUIET_MOVE, move, after))
        yield from quiet

    def table(self, won: list[State]) -> Iterator[tuple[State, Move]]:
        """The moves that win these positions, each of which `wins` has found to be won."""
        game, seen = self._game, set()
        waiting = deque(map(game.canonical, won))
        while waiting:
            if (position := waiting.popleft()) in seen or self._is_short_win(position):
                continue
            seen.add(position)
            # A quicker win usually has fewer positions to list.
            next(n for n in range(self._enough[position][0] + 1) if self.wins(position, n))
            yield position, (move := self._enough[position][1])
            waiting += map(game.canonical, replies(game, game.play(position, move)))

    def _is_short_win(self, position: State) -> bool:
        if self._at_sight(position):
            return True
        attacks = self._attacks(position, _FOR_A_SHORT_WIN)
        return any(self.loses(after, 0) for _, _, after in attacks)


def replies(game: Game, position: State) -> list[State]:
    return [game.play(position, move) for move in game.moves(position)]
