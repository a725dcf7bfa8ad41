"""Boards with numbers: cells that hold their own number, and numbers that stand for marks."""

import re
from typing import NamedTuple

from ..english import listed
from ..errors import MalformedBoardError
from ..game import Game
from ..model import EMPTY, Mark
from .layouts import cells_in
from .symbols import with_symbols

_WHOLE_NUMBER = re.compile(r"(-[01]\b|\d{1,3})(?:\.0*(?=[\s,;|\]]|$))?")
"""NumPy prints 1 as `1.`, and Python as `1.0`."""
_SINGLE_DIGIT = re.compile(r"(-1|\d)")
_STAND_IN_FOR_ZERO = 0xE001
"""While the layout is worked out, each number is one character of the private use area."""
_CODES = {0: EMPTY, 1: Mark.CROSS, -1: Mark.NOUGHT, 2: Mark.NOUGHT}

_Cell = str | int


class Spelt(NamedTuple):
    """The cells that some text spells."""

    cells: str
    remark: str = ""
    """How numbers were read as marks, if they were. Those who write so mostly start with X."""


def read_numbers(text: str, game: Game) -> set[Spelt]:
    """Every board that text with symbols and numbers spells. Refuses it if there is none."""
    spellings = [pattern.sub(_stand_in, text) for pattern in (_WHOLE_NUMBER, _SINGLE_DIGIT)]
    boards, refusals = set(), []
    for stand_ins in sorted(cells_in(spellings, game.topology)):
        cells = [_cell(character) for character in stand_ins]
        for read in (_numbered, _coded):
            try:
                if board := read(cells, game):
                    boards.add(board)
            except MalformedBoardError as refusal:
                refusals.append(refusal)
    if not boards:
        raise refusals[-1]
    return boards


def _stand_in(number: re.Match[str]) -> str:
    return chr(_STAND_IN_FOR_ZERO + int(number[1]))


def _cell(character: str) -> _Cell:
    return character if character.isascii() else ord(character) - _STAND_IN_FOR_ZERO


def _numbered(cells: list[_Cell], game: Game) -> Spelt:
    """Every empty cell holds its own number, counting throughout from 0 or from 1."""
    numbers = {index: cell for index, cell in enumerate(cells) if isinstance(cell, int)}
    misfits = [[i for i, number in numbers.items() if number != first + i] for first in (0, 1)]
    if fewest := min(misfits, key=len):
        raise MalformedBoardError(
            f"Cell {fewest[0] + 1} holds the number {numbers[fewest[0]]}, which is neither a mark "
            "nor its own number. Write . for an empty cell."
        )
    if EMPTY in cells:
        raise MalformedBoardError(
            f"Cell {min(numbers) + 1} holds a number, but other empty cells do not. "
            "Write . for every empty cell, or number them all."
        )
    return Spelt("".join(EMPTY if isinstance(cell, int) else cell for cell in cells))


def _coded(cells: list[_Cell], game: Game) -> Spelt | None:
    """Every cell is 0, 1, and -1 or 2. None if this is plainly not what the writer meant."""
    numbers = [cell for cell in cells if isinstance(cell, int) and cell in _CODES]
    if len(numbers) < len(cells):
        return None
    if -1 in numbers and 2 in numbers:
        raise MalformedBoardError("This has both -1 and 2, and only one of them can stand for O.")
    board = with_symbols("".join(_CODES[number] for number in numbers), game)
    meanings = [f"{n} as {mark}" for n, mark in _CODES.items() if n and n in numbers]
    return Spelt(board, f"The numbers were read with {listed(['0 as empty', *meanings])}.")
