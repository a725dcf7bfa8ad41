"""What a game's proof is made of."""

from collections import Counter
from typing import NamedTuple

from browser_engine import Game
from browser_engine.analysis import best_steps
from browser_engine.model import EMPTY, Mark
from browser_engine.solving import TABLE_HEADING, Bitboards, proof_name, proof_text
from generator.chapters.example import Example
from generator.errors import ChapterError


class ListedMove(NamedTuple):
    number: int
    """Which of O's moves it is, from 1."""
    lines: int
    """How many pass through its cell."""
    pairs: int
    """How many of those it leaves with two O and no X."""


def _rows(game: Game) -> list[list[str]]:
    if not (name := proof_name(game)):
        raise ChapterError(f"no proof comes with {game.name}")
    return [line.split() for line in proof_text(name).splitlines() if line != TABLE_HEADING]


def listed_codes(game: Game) -> list[str]:
    """The move of each row, in a proof that is a table."""
    return [code for _, _, code, _ in _rows(game)]


def listed_moves(game: Game) -> list[ListedMove]:
    moves = []
    for board, cell in _rows(game):
        lines = [line for line in game.lines if int(cell) - 1 in line]
        marks = ["".join(board[each] for each in line).replace(EMPTY, "") for line in lines]
        moves.append(ListedMove(board.count(Mark.NOUGHT) + 1, len(lines), marks.count(Mark.NOUGHT)))
    return moves


def by_number(moves: list[ListedMove]) -> list[tuple[int, int]]:
    return sorted(Counter(move.number for move in moves).items())


def step_captions(example: Example) -> list[str]:
    return [step.caption(example.analysis.names) for step in best_steps(example.analysis)]


def symmetries(game: Game) -> int:
    """How many shuffles of the cells keep every line."""
    return len(Bitboards(game).symmetries)
