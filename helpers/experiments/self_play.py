"""Measures choices in a game of nested boards, by seeded games that are played out at random.

A player in those games takes a win if there is one, and otherwise any move.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from browser_engine import Game
from browser_engine.model import EMPTY, PLAYERS, SENT, Player, State
from browser_engine.solving.playouts import Batch, Style, Turn, wire_turn

GAMES_AN_OPENING, POSITIONS, GAMES_TO_CHOOSE, GAMES_TO_JUDGE = 8_000, 40, 48, 300
_GAMES_A_BATCH = 30_000
MIDDLE_GAME = range(20, 41)

_Choices = tuple[list[State], list[State]]
"""Where two sets of moves lead, from one position."""


class Measure(NamedTuple):
    """In percentage points, with a 95% margin."""

    value: float
    margin: float

    def __str__(self) -> str:
        return f"{self.value:+z.0f} ± {self.margin:.0f}".replace("-", "−")


def _mean(samples: Sequence[float]) -> Measure:
    return Measure(100 * fmean(samples), 196 * stdev(samples) / len(samples) ** 0.5)


@cache
def _turns(game: Game) -> dict[Player, Turn]:
    return {player: wire_turn(game, game.all_moves, player, Style.KEEN) for player in PLAYERS}


def _edges(game: Game, positions: Sequence[State], games: int, chance: Random) -> list[float]:
    """For the player who has just moved: the share of games won, less the share lost."""
    edges, step = [], max(1, _GAMES_A_BATCH // games)
    for some in (positions[at : at + step] for at in range(0, len(positions), step)):
        batch = Batch(game, _turns(game), some, games)
        while batch.playing:
            batch.step(chance)
        for number, (_, turn) in enumerate(some):
            lead = batch.count(turn.other.win, number) - batch.count(turn.win, number)
            edges.append(lead / games)
    return edges


def _children(game: Game, position: State) -> list[State]:
    return [game.play(position, move) for move in game.moves(position)]


def _best_of_each(game: Game, choices: list[list[State]], chance: Random) -> list[float]:
    """The best is judged by fresh games, as those that picked it would flatter it."""
    every = [position for choice in choices for position in choice]
    trial = dict(zip(every, _edges(game, every, GAMES_TO_CHOOSE, chance), strict=True))
    best = [max(choice, key=trial.__getitem__) for choice in choices]
    return _edges(game, best, GAMES_TO_JUDGE, chance)


def _gain(game: Game, choices: Iterable[_Choices], chance: Random) -> Measure:
    """How much better it is to choose among the first of each pair than among the second."""
    pairs = islice(filter(all, choices), POSITIONS)
    ones, others = (_best_of_each(game, list(side), chance) for side in zip(*pairs, strict=True))
    return _mean([one - other for one, other in zip(ones, others, strict=True)])


def _middle_games(game: Game, chance: Random) -> Iterator[State]:
    """One position from each random game. Its player has been sent to a board."""
    while True:
        position = game.start
        for _ in range(chance.choice(MIDDLE_GAME)):
            if moves := game.moves(position):
                position = game.play(position, chance.choice(moves))
        if SENT in position.board and game.moves(position):
            yield position


def openings(game: Game) -> list[tuple[str, Measure]]:
    """The code and the edge of each first move up to symmetry, the best first."""
    moves = game.moves(game.start)
    codes = {game.canonical(game.play(game.start, move)): move.code for move in moves[::-1]}
    margin = 196 / GAMES_AN_OPENING**0.5  # It is no more than this, as a game scores -1, 0 or 1.
    edges = _edges(game, list(codes), GAMES_AN_OPENING, Random(0))
    ranked = sorted(zip(edges, codes.values(), strict=True), reverse=True)
    return [(code, Measure(100 * edge, margin)) for edge, code in ranked]


def worth_of_a_free_move(game: Game) -> Measure:
    chance = Random(0)

    def choices(position: State) -> _Choices:
        free = State(position.board.replace(SENT, EMPTY), position.turn)
        return _children(game, free), _children(game, position)

    return _gain(game, map(choices, _middle_games(game, chance)), chance)


def _board_won(game: Game, before: State, after: State) -> int | None:
    """The number, from 1, of the small board that the player wins by this move."""
    assert game.nesting
    old, new = (game.nesting.summary(each.board) for each in (before, after))
    return next((n + 1 for n, was in enumerate(old) if was != new[n] == before.turn.mark), None)


def _board_offered(game: Game, position: State) -> int | None:
    """A small board that the player to move can win at once."""
    won = (_board_won(game, position, later) for later in _children(game, position))
    return next(filter(None, won), None)


def worth_of_taking(game: Game, boards: Sequence[int], gives_a_board: bool) -> Measure:
    """Of winning one of these boards, numbered from 1, against the best move that does not.

    `gives_a_board` is whether the opponent can then win a board in return, at once.
    """
    chance = Random(0)

    def choices(position: State) -> _Choices:
        later = _children(game, position)
        taking = [each for each in later if _board_won(game, position, each) in boards]
        others = [each for each in later if each not in taking]
        return [n for n in taking if bool(_board_offered(game, n)) == gives_a_board], others

    return _gain(game, map(choices, _middle_games(game, chance)), chance)
