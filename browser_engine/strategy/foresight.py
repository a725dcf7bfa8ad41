"""The little that a rule may see ahead."""

from functools import lru_cache

from ..analysis import wins_at_once
from ..game import Game
from ..model import Player, State
from ..solving import CompleteSolution, Lookahead

FURTHEST = 3
"""The plies after a move: the reply, a move that cannot save the game, and the win."""


class Foresight:
    """Looks ahead as a person would, by trying moves. It knows only the rules."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.forces = lru_cache(maxsize=1 << 16)(self._forces)

    def look_ahead(self, position: State) -> Lookahead:
        game, turn = self.game, position.turn
        later = [(move, game.play(position, move)) for move in game.moves(position)]
        return Lookahead(
            wins=[move for move, after in later if self.forces(after, turn, 0)],
            safe=[move for move, after in later if not self.forces(after, turn.other, 1)],
        )

    def _forces(self, position: State, winner: Player, plies: int) -> bool:
        """Whether `winner` has won, or can be sure to within this many plies."""
        game = self.game
        if outcome := game.outcome(position):
            return outcome.result is winner.win
        if plies == 0:
            return False
        if plies == 1 and position.turn is winner:
            return bool(wins_at_once(game, position))
        later = (game.play(position, move) for move in game.open_moves(position))
        wins = (self.forces(each, winner, plies - 1) for each in later)
        return any(wins) if position.turn is winner else all(wins)


class QuickForesight(Foresight):
    """Gives the same answers far sooner, for a search that tries thousands of rules.

    It reads them from the solution, and tells nothing of any result that lies further ahead.
    """

    def __init__(self, game: Game, solution: CompleteSolution) -> None:
        super().__init__(game)
        self._solution = solution

    def look_ahead(self, position: State) -> Lookahead:
        return self._solution.look_ahead(position)

    def _forces(self, position: State, winner: Player, plies: int) -> bool:
        assert plies <= FURTHEST
        result, needed = self._solution.value(position)
        return result is winner.win and needed is not None and needed <= plies
