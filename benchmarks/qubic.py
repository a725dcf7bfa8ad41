"""The strength and speed of the Qubic search."""

from collections.abc import Iterator
from contextlib import suppress
from math import inf
from pathlib import Path
from random import Random

from benchmarks.measure import Row, timed
from browser_engine import load_game, solve
from browser_engine.play.opponents import careful, perfect
from browser_engine.solving import REPEATABLE_EFFORT, Effort
from browser_engine.solving.budget import Budget, OutOfBudget
from browser_engine.solving.search.bitboards import Bitboards, BitState, bits, index
from browser_engine.solving.search.threats import ThreatSearch
from browser_engine.stats import play_games
from generator.site.workers import run_in_workers

GAME = load_game("qubic")
BITBOARDS = Bitboards(GAME)
_LINE_WORTH = (64, 16, 4, 1)
"""An open line's worth to the alpha-beta player, by the marks that it needs."""
_WON = 1_000_000


def _worth(ladder: int) -> int:
    rows = (ladder >> n * BITBOARDS.width & BITBOARDS.row for n in range(len(_LINE_WORTH)))
    return sum(worth * row.bit_count() for worth, row in zip(_LINE_WORTH, rows, strict=True))


def _negamax(state: BitState, plies: int, alpha: float, beta: float) -> float:
    if not plies or not state.empty:
        return _worth(state.mine) - _worth(state.theirs)
    if state.mine & BITBOARDS.row:
        return _WON + plies
    for cell in _ordered(state):
        alpha = max(alpha, -_negamax(BITBOARDS.play(state, cell), plies - 1, -beta, -alpha))
        if alpha >= beta:
            break
    return alpha


def _ordered(state: BitState) -> list[int]:
    return sorted(bits(state.empty), key=lambda cell: -BITBOARDS.promise(state, cell))


def alpha_beta(solution, position):
    """Looks three plies ahead, scoring open lines, and chooses at random among equals."""
    if wins := solution.look_ahead(position).wins:
        return wins
    state, best, scores = BITBOARDS.state(position), -inf, {}
    for cell in _ordered(state):
        scores[cell] = -_negamax(BITBOARDS.play(state, cell), 2, -inf, 1 - best)
        best = max(best, scores[cell])
    return [GAME.all_moves[position.turn][index(cell)] for cell in scores if scores[cell] == best]


def _wins(rival, seed: int) -> bool:
    solution = solve(GAME).with_effort(REPEATABLE_EFFORT)
    players = (rival, perfect) if seed % 2 else (perfect, rival)
    return next(play_games(solution, *players, 1, seed)) == ("second" if seed % 2 else "first")


def qubic(scratch: Path) -> Iterator[Row]:
    for rival in (careful, alpha_beta):
        won = list(run_in_workers(_wins, rival, range(100)))
        note = f"won {sum(won)} of 100: {sum(won[::2])} moving first, {sum(won[1::2])} second"
        yield Row(f"Qubic against {rival.__name__}", None, note=note)

    chance, states = Random(0), []
    while len(states) < 2000:
        state = BITBOARDS.state(GAME.start)
        while not state.mine & BITBOARDS.row and state.empty:
            states.append(state)
            cells = BITBOARDS.gaps(state.theirs, state.empty) or state.empty
            state = BITBOARDS.play(state, chance.choice(list(bits(cells))))
    budget = Budget(Effort())

    def search() -> None:
        for state in states:
            budget.allow(REPEATABLE_EFFORT.positions)
            with suppress(OutOfBudget):
                ThreatSearch(BITBOARDS, budget).forced_win(state)

    seconds = timed(search)
    yield Row("Threat search", None, note=f"{budget.positions / seconds:,.0f} positions a second")
