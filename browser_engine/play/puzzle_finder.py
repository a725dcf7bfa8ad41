"""Finds puzzles in a solution, and grades them."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from heapq import nlargest
from itertools import chain, islice, zip_longest
from random import Random
from typing import NamedTuple

from ..model import UNKNOWN, Move, Payoff, State
from ..solving import Effort, Progress, Solution
from .mistakes import holding_moves

_AT_A_GLANCE = Effort(positions=1_500)
"""A puzzle that is proven so cheaply is proven again in time, even on a slow phone."""


class PuzzleKind(StrEnum):
    WIN = "win"
    """Every move must win as fast as possible."""
    SAVE = "save"
    """Every move must keep the result, a win or a draw, and at first only one does."""
    MISTAKES = "mistakes"
    """The reader once went wrong here, and must now keep the result."""


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def answers(solution: Solution, kind: PuzzleKind, position: State) -> list[Move]:
    """Every move that is right, at the start of a puzzle or on the way through it."""
    now = solution.value(position)
    values = solution.move_values(position)
    if kind is PuzzleKind.WIN and now.plies is not None:
        return [move for move, value in values if value == now]
    return [move for move, value in values if value.result == now.result]


def has_one_save(solution: Solution, position: State) -> bool:
    """Whether some move loses, and only one does not, counting mirror images as one."""
    game, saving = solution.game, holding_moves(solution, position)
    shapes = {game.canonical(game.play(position, move)) for move in saving}
    return len(shapes) == 1 and len(saving) < len(solution.move_values(position))


def graded_puzzles(
    solution: Solution, kind: PuzzleKind, progress: Progress | None = None
) -> dict[Level, list[State]]:
    """A fixed set for each level. Levels are thirds of what this game offers, easiest first."""
    return _finder(solution, kind).graded(progress)


@lru_cache(maxsize=32)
def _finder(solution: Solution, kind: PuzzleKind) -> "_Finder":
    game = solution.game
    if not solution.is_searched:
        return _Finder(solution, kind)
    if game.traits.is_positional and not game.topology.is_flat:
        return _ThreatFinder(solution, kind)
    return _EndgameFinder(solution.with_effort(_AT_A_GLANCE), kind)


def shuffled_puzzles(solution: Solution, level: Level, seed: int) -> list[tuple[PuzzleKind, State]]:
    """The puzzles of a level, wins and saves by turns, with no position twice."""
    chance, piles = Random(seed), []
    for kind in (PuzzleKind.WIN, PuzzleKind.SAVE):
        # Unlike `shuffle`, `random` is promised to give the same in every version of Python.
        positions = sorted(graded_puzzles(solution, kind)[level], key=lambda _: chance.random())
        piles.append([(kind, position) for position in positions])
    by_shape: dict[State, tuple[PuzzleKind, State]] = {}
    for kind, position in filter(None, chain.from_iterable(zip_longest(*piles))):
        by_shape.setdefault(solution.game.canonical(position), (kind, position))
    puzzles = list(by_shape.values())
    if level is Level.HARD:  # A small game has so few deep saves that its hardest third has these.
        puzzles.sort(key=lambda puzzle: _is_plain_block(solution, *puzzle))
    return puzzles


def dealt_puzzles(
    solution: Solution, level: Level, hand: int, size: int
) -> list[tuple[PuzzleKind, State]]:
    """One of the hands that are dealt in turn from a pack, which then starts again from the top.

    So a puzzle comes up a second time only after all the others have come up once.
    """
    pack = shuffled_puzzles(solution, level, seed=1)
    if level is Level.HARD:  # The plain blocks are last, and are kept only to make up two hands.
        deep = sum(not _is_plain_block(solution, *puzzle) for puzzle in pack)
        pack = pack[: max(deep, 2 * size)]
    if len(pack) <= size:
        return pack
    return [pack[n % len(pack)] for n in range((hand - 1) * size, hand * size)]


def _is_plain_block(solution: Solution, kind: PuzzleKind, position: State) -> bool:
    """Whether this is a save in which every wrong move loses at once."""
    return kind is PuzzleKind.SAVE and len(solution.look_ahead(position).safe) == len(
        holding_moves(solution, position)
    )


class _Difficulty(NamedTuple):
    plies_to_see: int
    share_that_fail: float


class _Finder:
    """Looks for puzzles of one kind among the positions of seeded random games."""

    GAMES, PER_LEVEL = 250, 20

    def __init__(self, solution: Solution, kind: PuzzleKind) -> None:
        self._solution, self._game, self._kind = solution, solution.game, kind
        self._seen: set[State] = set()
        self._levels: dict[Level, list[State]] = {}

    def graded(self, progress: Progress | None) -> dict[Level, list[State]]:
        self._levels = self._levels or self._find_levels(progress)
        return self._levels

    def _find_levels(self, progress: Progress | None) -> dict[Level, list[State]]:
        found: dict[State, _Difficulty] = {}
        self._seen.clear()
        for seed in range(self.GAMES):
            if progress and self._solution.is_searched:
                progress("Finding puzzles", seed / self.GAMES)
            found.update(self._puzzles_in(seed))
        ranked = sorted(found, key=found.__getitem__)
        levels = {}
        for n, level in enumerate(Level):
            third = ranked[n * len(ranked) // len(Level) : (n + 1) * len(ranked) // len(Level)]
            levels[level] = third[:: max(1, len(third) // self.PER_LEVEL)][: self.PER_LEVEL]
        return levels

    def _puzzles_in(self, seed: int) -> Iterator[tuple[State, _Difficulty]]:
        for position in self._drawn_out_game(seed):
            if (shape := self._game.canonical(position)) not in self._seen:
                self._seen.add(shape)
                if difficulty := self._difficulty(position):
                    yield position, difficulty

    def _drawn_out_game(self, seed: int) -> Iterator[State]:
        """The positions of a random game between players who put off its end."""
        position, chance = self._game.start, Random(seed)
        for _ in range(3 * self._game.topology.size):
            wins, safe = self._solution.look_ahead(position)
            if not (moves := [move for move in safe if move not in wins]):
                return
            position = self._game.play(position, chance.choice(moves))
            yield position

    def _difficulty(self, position: State) -> _Difficulty | None:
        """None if the position is no puzzle."""
        now = self._solution.value(position)
        if len(self._solution.moves(position)) < 3 or now.plies == 1:
            return None
        payoff = now.payoff(position.turn)
        if self._kind is PuzzleKind.WIN:
            return self._of_winning(position) if payoff is Payoff.WIN else None
        return self._of_saving(position) if payoff in (Payoff.WIN, Payoff.DRAW) else None

    def _of_winning(self, position: State) -> _Difficulty | None:
        right = answers(self._solution, PuzzleKind.WIN, position)
        share = 1 - len(right) / len(self._solution.moves(position))
        plies = self._solution.value(position).plies
        return _Difficulty(plies, share) if plies and share >= 0.5 else None

    def _of_saving(self, position: State) -> _Difficulty | None:
        if not has_one_save(self._solution, position):
            return None
        values = dict(self._solution.move_values(position))
        losing = [move for move in values if values[move].winner is position.turn.other]
        longest = max(values[move].plies or 0 for move in losing)
        return _Difficulty(longest, len(losing) / len(values))


class _EndgameFinder(_Finder):
    """Works back from the end of each game, for as long as a small search proves anything."""

    GAMES, PER_LEVEL = 15, 5
    _MOST_UNKNOWN, _MOST_ASKED = 2, 5

    def _puzzles_in(self, seed: int) -> Iterator[tuple[State, _Difficulty]]:
        """The one with most to see, as the others would repeat it."""
        return iter(nlargest(1, super()._puzzles_in(seed), key=lambda puzzle: puzzle[1]))

    def _drawn_out_game(self, seed: int) -> Iterator[State]:
        unknown = 0
        for position in self._played_out(Random(seed))[::-1][: self._MOST_ASKED]:
            if self._solution.value(position) != UNKNOWN:
                yield position
            elif (unknown := unknown + 1) == self._MOST_UNKNOWN:
                return

    def _played_out(self, chance: Random) -> list[State]:
        """Each move is the first that is found to put off the end, as there may be hundreds."""
        game, positions = self._game, [self._game.start]
        for _ in range(2 * game.topology.size):
            moves = sorted(game.moves(positions[-1]), key=lambda _: chance.random())
            later = (game.play(positions[-1], move) for move in moves)
            going_on = (p for p in later if not game.outcome(p) and not game.winning_moves(p))
            if not (position := next(going_on, None)):
                break
            positions.append(position)
        return positions


class _ThreatFinder(_Finder):
    """On a board of several layers, runs of threats win early, and are quickly found."""

    GAMES, PER_LEVEL = 24, 8

    def _puzzles_in(self, seed: int) -> Iterator[tuple[State, _Difficulty]]:
        return islice(super()._puzzles_in(seed), 1)  # Later positions would repeat the same win.

    def _drawn_out_game(self, seed: int) -> Iterator[State]:
        return islice(super()._drawn_out_game(seed), 1 + seed % 5, None)

    def _difficulty(self, position: State) -> _Difficulty | None:
        is_futile = self._kind is PuzzleKind.SAVE and not self._solution.proves_draws
        return None if is_futile else super()._difficulty(position)

    def _of_winning(self, position: State) -> _Difficulty | None:
        if self._solution.rests_on_proof(position):  # No reader could work that out.
            return None
        return _Difficulty(len(self._solution.best_play(position)), 0)
