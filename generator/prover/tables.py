"""Makes the rows of a proof that is a table of moves."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count

from browser_engine import Game, OxoError
from browser_engine.english import counted
from browser_engine.model import Move, Payoff, State
from browser_engine.solving import Effort, OutOfBudget, Progress, find_holding_move
from generator.prover.prove import NoWinError
from generator.prover.wins import QUIET_MOVE, WinFinder, replies

Row = tuple[State, Move, Payoff]

_IN_A_MOMENT = Effort(positions=8_000)


def table_of_wins(game: Game, openings: Sequence[Move], progress: Progress) -> list[Row]:
    """For whichever player wins after each opening. With none given, the first player must win."""
    finder, won, rows = WinFinder(game), [], []
    for opening in openings or [_winning_opening(game, finder, progress)]:
        after = game.play(game.start, opening)
        for allowance in _allowances(game):
            progress(f"Opening {opening.code}: trying an allowance of {allowance}", 0)
            if finder.loses(after, allowance):
                rows.append((game.start, opening, Payoff.WIN))
                won += replies(game, after)
                break
            if finder.wins(after, allowance - 2 * QUIET_MOVE):  # That is the less likely.
                won.append(after)
                break
        else:
            raise OxoError(f"Neither player can force a win after {opening.code}.")
    progress("Listing the moves", 0)
    return rows + [(position, move, Payoff.WIN) for position, move in finder.table(won)]


def _winning_opening(game: Game, finder: WinFinder, progress: Progress) -> Move:
    for allowance in _allowances(game):
        progress(f"Trying an allowance of {allowance}", 0)
        for opening in _distinct_moves(game, game.start):
            if finder.loses(game.play(game.start, opening), allowance):
                return opening
    raise NoWinError(game)


def _allowances(game: Game) -> Iterator[int]:
    if game.traits.can_repeat:
        return count()
    most_moves = min(game.traits.longest_game, len(game.pieces.symbols) * game.topology.size) // 2
    return iter(range(QUIET_MOVE * (most_moves + 3)))


def _distinct_moves(game: Game, position: State) -> list[Move]:
    later = {game.canonical(game.play(position, move)): move for move in game.moves(position)[::-1]}
    return list(later.values())[::-1]


def table_of_draws(game: Game, progress: Progress) -> list[Row]:
    """Shows that neither player can force a win, and lists each move that is slow to find."""
    if not game.traits.is_positional:
        raise OxoError(
            f"A draw cannot be proven in {game.name}. That needs a game that starts empty, in "
            "which players place their own mark in any empty cell, a line wins and a full board "
            "draws."
        )
    openings = _distinct_moves(game, game.start)
    # In such a game no move is worse than none, so the first player cannot lose by any opening.
    rows = [(game.start, opening, Payoff.DRAW) for opening in openings]
    answered = [game.canonical(game.play(game.start, opening)) for opening in openings]
    later = [game.canonical(each) for opened in answered for each in replies(game, opened)]
    waiting, seen = deque(answered + later), set()
    while waiting:
        if (position := waiting.popleft()) in seen or game.outcome(position):
            continue
        seen.add(position)
        progress(f"{counted(len(rows), 'move')} listed, {len(waiting):,} positions to try", 0)
        if position in answered or _is_slow(game, position):
            if not (move := find_holding_move(game, position, Effort())):
                raise OxoError(f"{game.name} is no draw: {position.board} cannot be held.")
            rows.append((position, move, Payoff.DRAW))
            waiting += map(game.canonical, replies(game, game.play(position, move)))
    return rows


def _is_slow(game: Game, position: State) -> bool:
    try:
        return not find_holding_move(game, position, _IN_A_MOMENT)
    except OutOfBudget:
        return True
