"""The exact chances of a game between opponents, where `census.can_count_games` allows."""

from fractions import Fraction
from functools import cache, lru_cache

from ..model.players import Player, Result
from ..model.position import Position
from ..play.opponents import Opponent
from ..solving.solution import Solution, SweptSolution
from .graph import graph


@lru_cache(maxsize=64)
def exact_odds(solution: SweptSolution, first: Opponent, second: Opponent) -> dict[Result, float]:
    """The chance of each result. Opponents treat symmetric positions alike."""
    nodes = graph(solution)
    chances = [1.0] + [0.0] * (len(nodes) - 1)
    odds = {Result.FIRST: 0.0, Result.DRAW: 0.0, Result.SECOND: 0.0}
    opponents = {Player.FIRST: first, Player.SECOND: second}
    for number, (position, value, moves, children) in enumerate(nodes):
        if not (chance := chances[number]):
            continue
        if not moves:
            odds[value.result] += chance
            continue
        chosen = opponents[position.turn](solution, position)
        for move in chosen:
            chances[children[moves.index(move)]] += chance / len(chosen)
    return odds


def best_chance(
    solution: Solution, start: Position, player: Player, opponent: Opponent
) -> Fraction:
    """How often `player` can win from `start`, knowing how the opponent chooses."""
    game = solution.game

    @cache
    def chance(position: Position) -> Fraction:
        if not (moves := solution.moves(position)):
            return Fraction(solution.value(position).winner == player)
        if position.turn != player:
            moves = opponent(solution, position)
        chances = [chance(game.canonical(game.play(position, move))) for move in moves]
        return max(chances) if position.turn == player else sum(chances, Fraction()) / len(chances)

    return chance(start)
