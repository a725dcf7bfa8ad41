"""Finds puzzles in a solution, and grades them."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from ..model.moves import Move
from ..model.players import Result
from ..model.position import Position
from ..solving.search.position_search import is_small
from ..solving.solution import Solution


class PuzzleKind(StrEnum):
    WIN = "win"
    """Every move must win as fast as possible."""
    SAVE = "save"
    """Every move must keep the result, and at first only one does."""
    MISTAKES = "mistakes"
    """The reader once went wrong here, and must now keep the result."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class _Scale(NamedTuple):
    per_level: int
    games: int
    """How many games to look through."""


_SWEPT, _SEARCHED = _Scale(20, 250), _Scale(8, 24)


def answers(solution: Solution, kind: PuzzleKind, position: Position) -> list[Move]:
    """Every move that is right, at the start of a puzzle or on the way through it."""
    now = solution.value(position)
    values = solution.move_values(position)
    if kind is PuzzleKind.WIN and now.plies is not None:
        return [move for move, value in values if value == now]
    return [move for move, value in values if value.result == now.result]


@lru_cache(maxsize=32)
def graded_puzzles(solution: Solution, kind: PuzzleKind) -> dict[Level, list[Position]]:
    """A fixed set for each level. Levels are thirds of what this game offers, easiest first."""
    scale = _SEARCHED if solution.positions is None else _SWEPT
    found: dict[Position, tuple[int, float]] = {}
    seen = set()
    for seed in range(scale.games):
        for position in _drawn_out_game(solution, seed):
            if (shape := solution.game.canonical(position)) in seen:
                continue
            seen.add(shape)
            if difficulty := _difficulty(solution, kind, position):
                found[position] = difficulty
                if solution.positions is None:  # Later positions would repeat the same win.
                    break
    ranked = sorted(found, key=found.__getitem__)
    levels = {}
    for n, level in enumerate(Level):
        third = ranked[n * len(ranked) // len(Level) : (n + 1) * len(ranked) // len(Level)]
        levels[level] = third[:: max(1, len(third) // scale.per_level)][: scale.per_level]
    return levels


def _drawn_out_game(solution: Solution, seed: int) -> Iterator[Position]:
    """The positions of a random game between players who put off its end."""
    game, chance = solution.game, Random(seed)
    position = game.start
    for ply in range(3 * game.topology.size):
        wins, safe = solution.look_ahead(position)
        if not (moves := [move for move in safe if move not in wins]):
            return
        position = game.play(position, chance.choice(moves))
        if solution.positions is not None or ply > seed % 5:
            yield position


def _difficulty(
    solution: Solution, kind: PuzzleKind, position: Position
) -> tuple[int, float] | None:
    """How many plies one must see, then the share of moves that fail; None if it is no puzzle."""
    game, turn = solution.game, position.turn
    if solution.positions is None and kind is not PuzzleKind.WIN and not is_small(game):
        return None  # A search of threats can prove that a move loses, but never that it saves.
    now, moves = solution.value(position), solution.moves(position)
    if len(moves) < 3 or now.winner is turn.other or now.plies == 1 or now.result is Result.UNKNOWN:
        return None
    if kind is PuzzleKind.WIN:
        if now.winner is None:
            return None
        if solution.positions is None:
            return len(solution.best_play(position)), 0
        right = answers(solution, kind, position)
        share = 1 - len(right) / len(moves)
        return (now.plies or 0, share) if share >= 0.5 else None
    losses = {
        move: value for move, value in solution.move_values(position) if value.winner is turn.other
    }
    saves = {game.canonical(game.play(position, move)) for move in moves if move not in losses}
    if len(saves) != 1 or not losses:
        return None
    return max(value.plies or 0 for value in losses.values()), len(losses) / len(moves)
