"""What moving first is worth between equals: the share of games won, less the share lost."""

from ..english import points
from ..model import Result
from ..play import Opponent
from ..solving import CompleteSolution, Solution
from .odds import exact_odds, quick_odds

_MOST_GRAPHED, _MOST_QUICKLY = 30_000, 200_000
"""The positions, up to symmetry, that each way to exact odds takes in about a second."""


def first_players_edge(solution: Solution, opponent: Opponent) -> str:
    """In percentage points: "+15.9" where it is exact, and "+14 ± 2" where it is sampled.

    Chapters and the lab both ask here, so the choice must never depend on the machine.
    """
    # Where play can go round, the chance of a draw by repetition depends on the whole game so far.
    if isinstance(solution, CompleteSolution) and not solution.game.traits.can_repeat:
        shapes = solution.positions / len(solution.game.symmetries)
        if shapes <= _MOST_GRAPHED or (shapes <= _MOST_QUICKLY and quick_odds(solution, opponent)):
            odds = exact_odds(solution, opponent, opponent)
            return points(odds[Result.FIRST] - odds[Result.SECOND], places=1)
    from .sampling import sample_games  # Few pages need it, and a browser is slow to load it.

    tally = sample_games(solution, opponent)
    return tally.edge_text if tally else "Too slow to sample"
