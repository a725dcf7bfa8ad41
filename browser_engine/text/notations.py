"""What written cells stand for: pieces, their own numbers, or numbers in place of marks."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ..english import listed, quoted
from ..errors import MalformedBoardError
from ..game import Game
from ..model import EMPTY, Mark, Piece
from .cells import Cells, value_of

MARK_NUMBERS = {1: Mark.CROSS, -1: Mark.NOUGHT, 2: Mark.NOUGHT}
_NUMBER = re.compile(r"(-?[0-9]+)(\.0*)?")


class Notation(Enum):
    MARKS = auto()
    NUMBERS = auto()
    """They stand for the marks. Those who write so mostly start with X."""
    LABELS = auto()
    """They say what each player holds, and not in which mark."""


class Spelt(NamedTuple):
    """The cells that some text spells."""

    cells: str
    notation: Notation = Notation.MARKS
    remark: str = ""
    """How they were read, if that is not obvious."""


def boards_of(cells: Cells, game: Game) -> set[Spelt]:
    """Every board that the cells spell. Refuses them if there is none."""
    values, symbols = list(map(value_of, cells)), symbols_of(game)
    if "0" not in values and symbols.keys() >= set(values):
        return {Spelt("".join(map(symbols.__getitem__, values)))}
    if game.traits.line_sum is not None:  # Numbers are then the pieces, and stand for nothing else.
        whole = (found[1] if (found := _NUMBER.fullmatch(v)) else v for v in values)
        return {Spelt("".join(piece_of(value, game) for value in whole))}
    numbers = {n: int(found[1]) for n, v in enumerate(values) if (found := _NUMBER.fullmatch(v))}
    pieces = {n: piece_of(value, game) for n, value in enumerate(values) if n not in numbers}
    if not numbers or (pieces and _zeros_are_noughts(cells, numbers, pieces)):
        boards = {Spelt("".join(piece_of(value, game) for value in values))}
        # The 0 of a writer who has a letter for O may be the number of the one empty cell.
        if list(numbers) == [0] and {"O", "o"} & set(values) and EMPTY not in pieces.values():
            boards.add(_numbered(numbers, pieces))
        return boards
    codes = {*MARK_NUMBERS} if pieces else {0, *MARK_NUMBERS}
    if codes.issuperset(numbers.values()) and not any(values[n] for n in pieces):
        return {_numbers_for_marks(numbers, game)}
    return {_numbered(numbers, pieces)}


def _zeros_are_noughts(cells: Cells, numbers: dict[int, int], pieces: dict[int, str]) -> bool:
    """A 0 is an O, but not beside other numbers, nor in `["X", 0, ...]` or `[None, 0, ...]`."""
    if any(value_of(cells[n]) != "0" for n in numbers):
        return False
    has_quotes = any(cells[n].startswith('"') for n in pieces)
    has_only_words = all(cells[n].isalpha() and not value_of(cells[n]) for n in pieces)
    return "0" not in cells or not (has_quotes or has_only_words)


def _numbered(numbers: dict[int, int], pieces: dict[int, str]) -> Spelt:
    """Every empty cell holds its own number, counting throughout from 0 or from 1."""
    misfits = [[n for n, number in numbers.items() if number != first + n] for first in (0, 1)]
    if fewest := min(misfits, key=len):
        raise MalformedBoardError(
            f"Cell {fewest[0] + 1} holds the number {numbers[fewest[0]]}, which is neither a mark "
            "nor its own number. Write . for an empty cell."
        )
    if EMPTY in pieces.values():
        raise MalformedBoardError(
            f"Cell {min(numbers) + 1} holds a number, but other empty cells do not. "
            "Write . for every empty cell, or number them all."
        )
    return Spelt("".join(pieces.get(n, EMPTY) for n in range(len(numbers) + len(pieces))))


def _numbers_for_marks(numbers: dict[int, int], game: Game) -> Spelt:
    """1 is X, and -1 or 2 is O. An empty cell is 0 throughout, or else nothing throughout."""
    used = set(numbers.values())
    if {-1, 2} <= used:
        raise MalformedBoardError("This has both -1 and 2, and only one of them can stand for O.")
    marks = (MARK_NUMBERS.get(numbers.get(n, 0), EMPTY) for n in range(game.topology.size))
    meanings = ["0 as empty"] if len(numbers) == game.topology.size else []
    meanings += [f"{number} as {mark}" for number, mark in MARK_NUMBERS.items() if number in used]
    board = "".join(piece_of(mark, game) for mark in marks)
    return Spelt(board, Notation.NUMBERS, f"The numbers were read with {listed(meanings)}.")


def piece_of(value: str, game: Game) -> str:
    """The symbol of the piece that is written so. Refuses anything else."""
    if symbol := symbols_of(game).get(value):
        return symbol
    if value in ("b", "B"):
        piece = next(piece for piece in game.pieces.in_play if piece.letter == "b")
        raise MalformedBoardError(
            f"{quoted(value)} could mean a blank or {piece.indefinite_name}. Write . for an "
            f"empty cell and {piece.symbol} for {piece.indefinite_name}."
        )
    pieces = listed(
        each.spelling or each.symbol for each in game.pieces.in_play[1:] if not each.pile
    )
    raise MalformedBoardError(
        f"{quoted(value)} is not a piece in this game. Use {pieces}, with . for an empty cell."
    )


@lru_cache(maxsize=64)
def symbols_of(game: Game) -> dict[str, str]:
    """Each way to write a piece or an empty cell, and its symbol."""
    symbols = {piece.symbol: piece.symbol for piece in game.pieces.writable}
    if not any(symbol.islower() for symbol in game.pieces.symbols):
        symbols |= {symbol.lower(): symbol for symbol in symbols}
    if game.traits.line_sum is not None:
        symbols = {"0": EMPTY} | symbols | {p.name: p.symbol for p in game.pieces.in_play[1:]}
    if Mark.NOUGHT in symbols:
        symbols["0"] = symbols[Mark.NOUGHT]
    blanks = "-_eE" if any(piece.letter == "b" for piece in game.pieces.in_play) else "-_eEbB"
    return dict.fromkeys(["", *blanks], EMPTY) | symbols


def _lower_case_piece(game: Game) -> Piece | None:
    return next((piece for piece in game.pieces.in_play if piece.adjective), None)


class CaseSlip(NamedTuple):
    """A board is all in lower case, perhaps because its writer did not know that case matters."""

    meaning: str
    """What lower case says of a piece."""
    upper_case: str


def case_slip(board: str, game: Game) -> CaseSlip | None:
    piece = _lower_case_piece(game) if board.islower() else None
    return CaseSlip(piece.adjective, board.upper()) if piece else None
