"""What moving first is worth between equals: the share of games won, less the share lost."""

from typing import NamedTuple

from ..english import points
from ..model import Result
from ..play import Opponent
from ..solving import CompleteSolution, Odds, Solution
from .odds import odds_on_graph, quick_odds


class Reach(NamedTuple):
    """The most positions, up to symmetry, for each way to exact odds."""

    on_a_graph: int
    in_one_pass: int


QUICKLY = Reach(30_000, 200_000)
"""Each takes about a second."""


def odds_within(solution: Solution, first: Opponent, second: Opponent, reach: Reach) -> Odds | None:
    # Where play can go round, the chance of a draw by repetition depends on the whole game so far.
    if not isinstance(solution, CompleteSolution) or solution.game.traits.can_repeat:
        return None
    shapes = solution.positions / len(solution.game.symmetries)
    if shapes <= reach.in_one_pass and (odds := quick_odds(solution, first, second)):
        return odds
    return odds_on_graph(solution, first, second) if shapes <= reach.on_a_graph else None


def first_players_edge(solution: Solution, opponent: Opponent) -> str:
    """In percentage points: "+15.9" where it is exact, and "+14 ± 2" where it is sampled.

    Chapters and the lab both ask here, so the choice must never depend on the machine.
    """
    if odds := odds_within(solution, opponent, opponent, QUICKLY):
        return points(odds.chances[Result.FIRST] - odds.chances[Result.SECOND], places=1)
    from .sampling import sample_games  # Few pages need it, and a browser is slow to load it.

    tally = sample_games(solution, opponent)
    return tally.edge_text if tally else "Too slow to sample"
