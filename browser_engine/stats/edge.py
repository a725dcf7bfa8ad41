"""What moving first is worth between equals: the share of games won, less the share lost."""

from ..english import points
from ..model import Result
from ..play import Opponent
from ..solving import CompleteSolution, Solution
from .odds import exact_odds
from .simulation import mirror_match

_MOST_FOR_EXACT = 20_000
"""The odds of a game with more positions are sampled."""
_GAMES, _SLOW_GAMES = 2_000, 500
"""Searched games, and games that can go round, are slow to play. The margin shows it."""


def first_players_edge(solution: Solution, opponent: Opponent) -> str:
    """In percentage points: "+30" where it is exact, and "+14 ± 3" where it is sampled."""
    if not isinstance(solution, CompleteSolution) or solution.game.traits.can_repeat:
        return mirror_match(solution, opponent, _SLOW_GAMES).edge_text
    if solution.positions > _MOST_FOR_EXACT:
        return mirror_match(solution, opponent, _GAMES).edge_text
    odds = exact_odds(solution, opponent, opponent)
    return points(odds[Result.FIRST] - odds[Result.SECOND])
