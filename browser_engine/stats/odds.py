"""The exact chances of a game between opponents, where `census.can_count_games` allows."""

from collections import defaultdict
from fractions import Fraction
from functools import cache, lru_cache
from weakref import WeakKeyDictionary

from ..model import Player, Result, State
from ..play import OPPONENTS, Opponent, sight_of
from ..solving import CompleteSolution, Odds, Solution
from .graph import graph_of

LEVELS = (0, 2, 4, 6)
"""How many plies the players see, at each level of skill at which games are compared."""
STRONGER, WEAKER = OPPONENTS["sees-4"], OPPONENTS["sees-2"]
EQUALS = [OPPONENTS[f"sees-{level}"] for level in LEVELS]
_USUAL = [
    *((each, each) for each in (*EQUALS, OPPONENTS["careful"])),
    (STRONGER, WEAKER),
    (WEAKER, STRONGER),
]
"""Whoever asks about one of these usually wants others, and one pass gives them all."""

_Players = tuple[Opponent, Opponent]
_found: WeakKeyDictionary[Solution, dict[_Players, Odds | None]] = WeakKeyDictionary()


@lru_cache(maxsize=64)
def exact_odds(
    solution: CompleteSolution, first: Opponent, second: Opponent
) -> dict[Result, float]:
    """The chance of each result. Opponents treat symmetric positions alike."""
    return (quick_odds(solution, first, second) or odds_on_graph(solution, first, second)).chances


def odds_on_graph(solution: CompleteSolution, first: Opponent, second: Opponent) -> Odds:
    nodes = graph_of(solution)
    odds, plies = {Result.FIRST: 0.0, Result.DRAW: 0.0, Result.SECOND: 0.0}, 0.0
    opponents = {Player.FIRST: first, Player.SECOND: second}
    chances = {0: 1.0}  # Of being at each node, after each ply in turn.
    while chances:
        later: defaultdict[int, float] = defaultdict(float)
        for number, chance in sorted(chances.items()):
            position, value, moves, children = nodes[number]
            if not moves:
                odds[value.result] += chance
                continue
            chosen, plies = opponents[position.turn](solution, position), plies + chance
            for move in chosen:
                later[children[moves.index(move)]] += chance / len(chosen)
        chances = later
    return Odds(odds, plies)


def quick_odds(solution: CompleteSolution, first: Opponent, second: Opponent) -> Odds | None:
    """With no graph, where the solution and the opponents are simple enough."""
    found, asked = _found.setdefault(solution, {}), (first, second)
    if asked not in found:
        wanted = _USUAL if asked in _USUAL else [asked]
        sights = [(sight_of(one), sight_of(other)) for one, other in wanted]
        pairings = [(one, other) for one, other in sights if one and other]
        odds = solution.quick_odds(pairings) if pairings else None
        found.update(zip(wanted, odds, strict=True) if odds else dict.fromkeys(wanted))
    return found[asked]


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
