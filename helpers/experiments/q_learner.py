"""Learns to play second at noughts and crosses by trial and error, and is graded as it goes.

This is the lesson's program. It needs OXO Guide, for the rules and for the grades.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from browser_engine import Position, SideGrade, grade

CHECKPOINTS = (0, 1_000, 3_000, 6_000, 12_000, 20_000)
EXPLORING, LEARNING_RATE = 0.3, 0.3
REWARDS = {"second": 1.0, "draw": 0.0, "first": -1.0}
START = Position.start("classic")

Table = defaultdict[tuple[str, str], float]
"""A score for each board and move. All begin at 0."""


@cache
def options(position: Position) -> dict[str, Position]:
    """The position after each move."""
    return {move: position.play(move) for move in position.legal_moves}


def best_moves(table: Table, position: Position) -> list[str]:
    scores = {move: table[position.board, move] for move in options(position)}
    top = max(scores.values())
    return [move for move in scores if scores[move] == top]


def worth(table: Table, position: Position) -> float:
    if position.outcome:
        return REWARDS[position.outcome]
    return max(table[position.board, move] for move in options(position))


def practise(table: Table, dice: random.Random) -> None:
    """One game as X, against an O that moves at random."""
    position = dice.choice(list(options(START).values()))
    while moves := list(options(position)):
        is_exploring = dice.random() < EXPLORING
        move = dice.choice(moves if is_exploring else best_moves(table, position))
        later = options(position)[move]
        if replies := list(options(later).values()):
            later = dice.choice(replies)
        surprise = worth(table, later) - table[position.board, move]
        table[position.board, move] += LEARNING_RATE * surprise
        position = later


def graded(table: Table) -> SideGrade:
    result = grade(lambda position: best_moves(table, position), "classic", side="second")
    return result.sides["second"]


def train() -> Iterator[tuple[int, SideGrade]]:
    """The grade at each checkpoint."""
    table, dice = Table(float), random.Random(1)
    for games in range(CHECKPOINTS[-1] + 1):
        if games in CHECKPOINTS:
            yield games, graded(table)
        practise(table, dice)


@cache
def history() -> dict[int, SideGrade]:
    return dict(train())


if __name__ == "__main__":
    for games, side in train():
        print(f"{games:6} games: accuracy {side.accuracy:.1%}, beaten by {side.example}")
