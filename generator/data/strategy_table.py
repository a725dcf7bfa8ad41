"""Writes a strategy as a table of moves, which `oxo grade --table` can check."""

from collections.abc import Iterable, Iterator

from browser_engine import Game
from browser_engine.model import Payoff, State
from browser_engine.solving import Progress
from browser_engine.strategy import Meeting, Strategy, meetings


def table_blocks(strategies: Iterable[Strategy], progress: Progress) -> Iterator[bytes]:
    """A row for each move allowed, in each position met. A side that is lost has none.

    `mark` is O for the first player and X for the second, whichever pieces they place.
    """
    yield b"board,mark,move\n"
    for strategy in strategies:
        if strategy.secures is not Payoff.LOSS:
            for number, meeting in enumerate(meetings(strategy)):
                done = number / strategy.positions if strategy.positions else 0
                progress(f"Writing the {strategy.side} player's moves", done)
                yield "".join(_rows(strategy.game, meeting)).encode()


def _rows(game: Game, meeting: Meeting) -> Iterator[str]:
    """For the position in every orientation."""
    board, turn = meeting.position
    outcomes = zip(*(game.images(move.apply(board)) for move in meeting.advice.moves), strict=True)
    for image, allowed in dict(zip(game.images(board), outcomes, strict=True)).items():
        for move in game.open_moves(State(image, turn)):
            if move.apply(image) in allowed:
                yield f"{image},{turn.mark},{move.code}\n"
