"""Finds puzzles in a solution, and grades them."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from .moves import Move
from .position import Position
from .solution import Solution

KINDS = ("win", "save")
LEVELS = ("easy", "medium", "hard")


class Effort(NamedTuple):
    per_level: int
    games: int
    """How many games to look through."""


_SWEPT, _SEARCHED = Effort(20, 250), Effort(4, 40)


class Puzzle(NamedTuple):
    """For "win", every move must win as fast as possible. For "save", it must keep the result."""

    kind: str
    position: Position


def answers(solution: Solution, kind: str, position: Position) -> list[Move]:
    """Every move that is right, at the start of a puzzle or on the way through it."""
    now = solution.value(position)
    values = solution.move_values(position)
    if kind == "win" and now.plies is not None:
        return [move for move, value in values if value == now]
    return [move for move, value in values if value.result == now.result]


@lru_cache(maxsize=32)
def graded_puzzles(solution: Solution, kind: str) -> dict[str, list[Puzzle]]:
    """A fixed set for each level. Levels are thirds of what this game offers, easiest first."""
    effort = _SEARCHED if solution.positions is None else _SWEPT
    found: dict[Position, tuple[int, float]] = {}
    for position in _likely_positions(solution, effort.games):
        if difficulty := _difficulty(solution, kind, position):
            found[position] = difficulty
        if solution.positions is None and len(found) == effort.per_level * len(LEVELS):
            break
    ranked = [Puzzle(kind, position) for position in sorted(found, key=found.__getitem__)]
    levels = {}
    for n, level in enumerate(LEVELS):
        third = ranked[n * len(ranked) // len(LEVELS) : (n + 1) * len(ranked) // len(LEVELS)]
        levels[level] = third[:: max(1, len(third) // effort.per_level)][: effort.per_level]
    return levels


def _likely_positions(solution: Solution, games: int) -> Iterator[Position]:
    """The positions of seeded games that put off their end, each once up to symmetry."""
    game, chance, seen = solution.game, Random(0), set()
    for _ in range(games):
        position = game.start
        for _ in range(3 * game.grid.size):
            wins, safe = solution.glance(position)
            if not (moves := [move for move in safe if move not in wins]):
                break
            position = game.play(position, chance.choice(moves))
            if (shape := game.canonical(position)) not in seen:
                seen.add(shape)
                yield position
                if solution.positions is None and solution.value(position).winner is not None:
                    break  # A searched game has only one puzzle worth its cost.


def _difficulty(solution: Solution, kind: str, position: Position) -> tuple[int, float] | None:
    """How many plies one must see, then the share of moves that fail; None if it is no puzzle."""
    game, turn = solution.game, position.turn
    now, moves = solution.value(position), solution.moves(position)
    if len(moves) < 3 or now.score(turn) < 0 or now.plies == 1 or now.result == "unknown":
        return None
    if kind == "win":
        if now.score(turn) == 0:
            return None
        if solution.positions is None:
            return len(solution.best_line(position)), 0
        right = answers(solution, kind, position)
        share = 1 - len(right) / len(moves)
        return (now.plies or 0, share) if share >= 0.5 else None
    losses = {
        move: value for move, value in solution.move_values(position) if value.score(turn) < 0
    }
    saves = {game.canonical(game.play(position, move)) for move in moves if move not in losses}
    if len(saves) != 1 or not losses:
        return None
    return max(value.plies or 0 for value in losses.values()), len(losses) / len(moves)
