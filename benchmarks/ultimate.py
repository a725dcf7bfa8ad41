"""Ultimate against OpenSpiel: the same rules, and a match with its C++ tree search."""

import random
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean, stdev
from time import process_time
from typing import Any, NamedTuple

from benchmarks.measure import Row
from browser_engine import load_game
from browser_engine.model import PLAYERS, Move, Payoff, Player, State
from browser_engine.play import OPPONENTS
from browser_engine.solving import REPEATABLE_EFFORT, solution_for

_GAMES, _GAMES_AT_EQUAL_TIME, _RANDOM_GAMES = 100, 20, 1_000
_SIMULATIONS, _EXPLORATION, _MEGABYTES = 10_000, 2, 1_000
_SCORES = {Payoff.WIN: 1, Payoff.DRAW: 0.5, Payoff.LOSS: 0}
_BOARDS = 9


class Played(NamedTuple):
    payoff: Payoff
    our_times: list[float]
    their_times: list[float]


class _TwoBoards:
    """One game, kept by both programs. OpenSpiel takes an action of its own to pick a board."""

    def __init__(self) -> None:
        import pyspiel

        self.game, self.theirs = load_game("ultimate"), pyspiel.load_game("ultimate_tic_tac_toe")
        self.position: State = self.game.start
        self.state: Any = self.theirs.new_initial_state()

    def their_cells(self) -> dict[int, list[int]]:
        """Each cell that OpenSpiel allows, and the actions that play it."""
        if (sent := self._sent_to()) is not None:
            return {sent * _BOARDS + cell: [cell] for cell in self.state.legal_actions()}
        return {
            board * _BOARDS + cell: [board, cell]
            for board in self.state.legal_actions()
            for cell in self.state.child(board).legal_actions()
        }

    def _sent_to(self) -> int | None:
        assert self.game.nesting
        return self.game.nesting.sent_to(self.position.board)

    def play(self, move: Move) -> None:
        for action in self.their_cells()[move.cell]:
            self.state.apply_action(action)
        self.position = self.game.play(self.position, move)

    def asked(self, bot: Any) -> Move:
        sent = self._sent_to()
        board = bot.step(self.state) if sent is None else sent
        cell = bot.step(self.state.child(board) if sent is None else self.state)
        return next(m for m in self.game.moves(self.position) if m.cell == board * _BOARDS + cell)

    def agree(self) -> bool:
        if not (outcome := self.game.outcome(self.position)):
            cells = {move.cell for move in self.game.moves(self.position)}
            return not self.state.is_terminal() and cells == set(self.their_cells())
        score = 2 * _SCORES[outcome.result.payoff(Player.FIRST)] - 1
        return bool(self.state.is_terminal() and self.state.returns()[0] == score)


def _rules_agree(seed: int) -> bool:
    both, chance = _TwoBoards(), random.Random(seed)
    while both.agree() and (moves := both.game.moves(both.position)):
        both.play(chance.choice(moves))
    return both.agree()


def _play(simulations: int, seed: int) -> Played:
    import pyspiel

    both, side, chance = _TwoBoards(), PLAYERS[seed % 2], random.Random(seed)
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(
        both.theirs, evaluator, _EXPLORATION, simulations, _MEGABYTES, True, seed, False
    )
    solution = solution_for(both.game).with_effort(REPEATABLE_EFFORT)
    times: dict[Player, list[float]] = {player: [] for player in PLAYERS}
    while not (outcome := both.game.outcome(position := both.position)):
        began = process_time()
        if position.turn is side:
            move = chance.choice(OPPONENTS["perfect"](solution, position))
        else:
            move = both.asked(bot)
        times[position.turn].append(process_time() - began)
        both.play(move)
    return Played(outcome.result.payoff(side), times[side], times[side.other])


def _match(simulations: int, games: int) -> tuple[Row, float]:
    """Also, how many times as long our moves took."""
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(partial(_play, simulations), range(games)))
    tally, scores = Counter(p.payoff for p in played), [_SCORES[p.payoff] for p in played]
    ours = [seconds for each in played for seconds in each.our_times]
    theirs = fmean(seconds for each in played for seconds in each.their_times)
    note = (
        f"scored {fmean(scores):.0%} ± {196 * stdev(scores) / games**0.5:.0f}: "
        + ", ".join(f"{payoff} {tally[payoff]}" for payoff in _SCORES)
        + f"; CPU a move: ours {fmean(ours):.2f} s, at most {max(ours):.2f}; theirs {theirs:.2f}"
    )
    work = f"{games} games of Ultimate against {simulations:,} simulations"
    return Row(work, None, note=note), fmean(ours) / theirs


def ultimate(scratch: Path) -> Iterator[Row]:
    if not find_spec("pyspiel"):
        yield Row("Ultimate", None, "OpenSpiel")
        return
    agreed = sum(map(_rules_agree, range(_RANDOM_GAMES)))
    yield Row("Ultimate's rules", None, note=f"agree in {agreed:,} of {_RANDOM_GAMES:,} games")
    row, ratio = _match(_SIMULATIONS, _GAMES)
    yield row
    yield _match(int(round(_SIMULATIONS * ratio, -3)), _GAMES_AT_EQUAL_TIME)[0]
