"""Players of graded skill and their exact odds, from the plain solver alone."""

from collections import Counter
from functools import cache

from tests import plain_solver
from tests.plain_solver import PLAYERS


class PlainOdds:
    def __init__(self, toml):
        self.rules = plain_solver.Rules(toml)
        self.values = plain_solver.solve(self.rules)
        self.odds = cache(self._odds)

    def choices(self, position, sees):
        """The positions that a player who sees so many plies may move to."""
        board, turn = position
        later = [(each, 1 - turn) for each in self.rules.moves(board, turn)]
        seen = {each: self.values[each] for each in later}
        seen = {
            each: (r, plies) for each, (r, plies) in seen.items() if r != "draw" and plies < sees
        }
        wins = {each: plies for each, (result, plies) in seen.items() if result == PLAYERS[turn]}
        if wins:
            return [each for each in wins if wins[each] == min(wins.values())]
        return [each for each in later if each not in seen] or later

    def _odds(self, position, sights):
        """The chance of each result, and under "plies" the mean length of the rest of the game."""
        if result := self.rules.ending(*position):
            return Counter({result: 1})
        later, total = self.choices(position, sights[position[1]]), Counter(plies=1)
        for each in later:
            total.update({key: n / len(later) for key, n in self.odds(each, sights).items()})
        return total
