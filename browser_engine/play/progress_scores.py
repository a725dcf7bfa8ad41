"""Two scores that rise as a bot learns, long before it stops losing its worst game."""

from collections import defaultdict
from math import fsum

from ..game import Game
from ..model import Payoff, State
from ..solving import Progress
from .grading import Grading


def accuracy_of(grading: Grading, progress: Progress) -> float | None:
    """Over every position in which its side could go wrong, how often the bot keeps the result.

    Each position counts once, however many moves it lists. None if it lists none for some.
    """
    solution, side, shares = grading.solution, grading.side, []
    for number, position in enumerate(solution.every_position()):
        if position.turn is not side:
            continue
        had, values = solution.value(position).payoff(side), solution.move_values(position)
        sound = {move for move, value in values if value.payoff(side) is had}
        if len(sound) == len(values):
            continue
        progress(f"With the bot moving {side}, measuring its accuracy", number / solution.positions)
        if not (moves := grading.answers.get(position) or grading.bot(solution, position)):
            return None
        shares.append(len(sound.intersection(moves)) / len(moves))
    return fsum(shares) / len(shares) if shares else 1.0


def odds_against_random(grading: Grading) -> dict[Payoff, float] | None:
    """Exact, if the bot picks evenly among the moves that it lists. None if they cannot be."""
    game = grading.solution.game
    if game.traits.can_repeat or grading.inconsistent or grading.unanswered:
        return None
    odds = {Payoff.WIN: 0.0, Payoff.DRAW: 0.0, Payoff.LOSS: 0.0}
    chances = {game.start: 1.0}  # Of being in each position, after each ply in turn.
    while chances:
        later: defaultdict[State, float] = defaultdict(float)
        for position, chance in chances.items():
            moves = grading.moves_in(position)
            for move in moves:
                later[Game.play(position, move)] += chance / len(moves)
            if not moves:
                odds[grading.solution.value(position).payoff(grading.side)] += chance
        chances = later
    return odds
