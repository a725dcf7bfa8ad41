"""Estimates how many positions a game can reach, in a moment, and alike on every machine."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import factorial, isqrt, prod
from random import Random

from ..game import Game
from ..model import EMPTY, State

_WALKERS, _FEWER_WALKERS = 40, 8
_MANY_MOVES = 2_000
"""With more, each walker is slow, and few are needed as the game grows so fast."""
_NEARBY_PLIES = 50
"""Coming back to a position within this many says little about the size of the game."""
_ENOUGH_RETURNS = 20
_CAUTION = 4
"""Returns come in bunches, so a walk may be lucky. Its estimate is divided by this."""


@lru_cache(maxsize=4)
def estimate_positions(game: Game, enough: int) -> int:
    """Roughly how many there are. It stops counting once there are more than `enough`."""
    has_bound = not (game.pieces.can_pile or game.traits.sends)  # Counts do not show those.
    if has_bound and (bound := _sum_until(enough, _arrangements(game))) <= enough:
        return bound
    by_plies = _sum_until(enough, _new_at_each_ply(game))
    if by_plies <= enough and game.traits.can_repeat:
        return max(by_plies, _by_returns(game, enough))
    return by_plies


def _sum_until(enough: int, parts: Iterator[float]) -> int:
    total = 0.0
    for part in parts:
        if (total := total + part) > enough:
            break
    return round(total)


def _arrangements(game: Game) -> Iterator[int]:
    """The ways to lay out each count of pieces. Together they are an upper bound."""
    for counts, _ in game.traits.counts:
        pieces = counts.replace(EMPTY, "", len(game.topology.missing))
        yield factorial(len(pieces)) // prod(factorial(pieces.count(each)) for each in set(pieces))


def _new_at_each_ply(game: Game) -> Iterator[float]:
    """Follow a few walkers, which at each ply are a fair sample of the positions there.

    If a typical position has 6 moves, and what they lead to has 2 ways in, then the next ply has 3
    times as many positions. Some of those ways in may start where play never goes, and only the
    first ply to have a count of pieces is added, so this errs on the low side.
    """
    chance, count_game = Random(0), game.traits.counts
    has_many_moves = max(map(len, game.all_moves.values())) > _MANY_MOVES
    sample = _FEWER_WALKERS if has_many_moves else _WALKERS
    walkers, size, moves_of = [game.start] * sample, 1.0, cache(game.moves)
    counts_now, counts_met = {count_game.start}, {count_game.start}
    yield size
    while steps := [(each, moves) for each in walkers if (moves := moves_of(each))]:
        later = [game.play(each, chance.choices(moves)[0]) for each, moves in steps]
        ways_in = {each: _ways_in(game, each, counts_now) for each in set(later)}
        growths = [
            len(moves) / ways_in[each] for (_, moves), each in zip(steps, later, strict=True)
        ]
        counts_now = {each for counts in counts_now for each in count_game.following(counts)}
        if counts_now <= counts_met:
            return
        new = (
            g
            for each, g in zip(later, growths, strict=True)
            if count_game.of(each) not in counts_met
        )
        yield size * sum(new) / sample
        size *= sum(growths) / sample
        counts_met |= counts_now
        walkers = chance.choices(later, growths, k=sample)


def _by_returns(game: Game, enough: int) -> int:
    """For pieces that move about: the more positions there are, the less one long walk repeats.

    Among n positions, two moments of the walk are the same one time in n, or more often.
    """
    chance, position, returns = Random(0), game.start, 0
    plies = isqrt(8 * _CAUTION * enough)
    first_met: dict[State, int] = {}
    moves = game.moves(position)
    for ply in range(plies if moves else 0):
        later = game.play(position, chance.choices(moves)[0])
        if later_moves := game.moves(later):  # The walk takes back a move that ends the game.
            position, moves = later, later_moves
        returns += ply - first_met.setdefault(position, ply) > _NEARBY_PLIES
        if returns > _ENOUGH_RETURNS:
            break
    return len(first_met) ** 2 // 2 // (_CAUTION * (returns + 1))


def _ways_in(game: Game, position: State, earlier_counts: set[State]) -> int:
    board, mover = position.board, position.turn.other
    return sum(
        game.traits.counts.of(State(earlier, mover)) in earlier_counts
        and not game.traits.has_floating_piece(earlier)
        for move in game.all_moves[mover]
        if board[move.cell] == move.piece
        for earlier in move.undo(board)
    )
