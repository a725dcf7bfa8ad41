"""Which characters stand for the pieces of one game."""

from typing import NamedTuple

from ..english import listed, quoted
from ..errors import MalformedBoardError
from ..game import Game
from ..model import EMPTY, Piece
from .characters import LONG_DASHES, SEPARATORS

_LAYOUT = '-_+=:"' + LONG_DASHES + SEPARATORS


def with_symbols(text: str, game: Game, also_allowed: str = "") -> str:
    """The text with each piece as its own symbol. Anything else but layout is refused."""
    text = as_symbols(text, game)
    allowed = "".join(piece.symbol for piece in game.pieces.writable) + _LAYOUT + also_allowed
    for character in text:
        if character not in allowed:
            raise _bad_character(character, game)
    return text


def as_symbols(text: str, game: Game) -> str:
    if not _lower_case_piece(game):
        letters = "OX" + "".join(piece.symbol for piece in game.pieces.writable)
        text = text.translate(str.maketrans(letters.lower(), letters))
    if not _piece_lettered_b(game):
        text = text.translate(str.maketrans("bB", EMPTY * 2))
    return text


def _bad_character(character: str, game: Game) -> MalformedBoardError:
    if character in "bB" and (piece := _piece_lettered_b(game)):
        return MalformedBoardError(
            f"{quoted(character)} could mean a blank or {piece.indefinite_name}. Write . for an "
            f"empty cell and {piece.symbol} for {piece.indefinite_name}."
        )
    pieces = listed(game.pieces.symbols.replace(EMPTY, ""))
    return MalformedBoardError(
        f"{quoted(character)} is not a piece in this game. Use {pieces}, with . for an empty cell."
    )


def _lower_case_piece(game: Game) -> Piece | None:
    return next((piece for piece in game.pieces.in_play if piece.symbol.islower()), None)


def _piece_lettered_b(game: Game) -> Piece | None:
    return next((piece for piece in game.pieces.in_play if piece.letter == "b"), None)


class CaseSlip(NamedTuple):
    """A board is all in lower case, perhaps because its writer did not know that case matters."""

    meaning: str
    """What lower case says of a piece."""
    upper_case: str


def case_slip(board: str, game: Game) -> CaseSlip | None:
    piece = _lower_case_piece(game) if board.islower() else None
    return CaseSlip(piece.adjective, board.upper()) if piece else None
