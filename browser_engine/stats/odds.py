"""The exact chances of a game between opponents, where `census.can_count_games` allows."""

from collections import defaultdict
from fractions import Fraction
from functools import cache, lru_cache

from ..model import Player, Result, State
from ..play import OPPONENTS, Opponent
from ..solving import CompleteSolution, Solution
from .graph import graph_of


@lru_cache(maxsize=64)
def exact_odds(
    solution: CompleteSolution, first: Opponent, second: Opponent
) -> dict[Result, float]:
    """The chance of each result. Opponents treat symmetric positions alike."""
    if first is second and (quick := quick_odds(solution, first)):
        return quick
    nodes = graph_of(solution)
    odds = {Result.FIRST: 0.0, Result.DRAW: 0.0, Result.SECOND: 0.0}
    opponents = {Player.FIRST: first, Player.SECOND: second}
    chances = {0: 1.0}  # Of being at each node, after each ply in turn.
    while chances:
        later: defaultdict[int, float] = defaultdict(float)
        for number, chance in sorted(chances.items()):
            position, value, moves, children = nodes[number]
            if not moves:
                odds[value.result] += chance
                continue
            chosen = opponents[position.turn](solution, position)
            for move in chosen:
                later[children[moves.index(move)]] += chance / len(chosen)
        chances = later
    return odds


@lru_cache(maxsize=64)
def quick_odds(solution: CompleteSolution, both: Opponent) -> dict[Result, float] | None:
    """`exact_odds` with no graph, where the solution and the opponent are simple enough."""
    if both not in (OPPONENTS["random"], OPPONENTS["careful"]):
        return None
    return solution.quick_odds(careful=both is OPPONENTS["careful"])


def best_chance(solution: Solution, start: State, player: Player, opponent: Opponent) -> Fraction:
    """How often `player` can win from `start`, knowing how the opponent chooses."""
    game = solution.game

    @cache
    def chance(position: State) -> Fraction:
        if not (moves := solution.moves(position)):
            return Fraction(solution.value(position).winner == player)
        if position.turn != player:
            moves = opponent(solution, position)
        chances = [chance(game.canonical(game.play(position, move))) for move in moves]
        return max(chances) if position.turn == player else sum(chances, Fraction()) / len(chances)

    return chance(start)
