"""Pieces that are numbers, of which each is placed once."""

from string import ascii_uppercase

from ..model import Piece, Supply
from .schema import Rules

MOST_NUMBERS = 10
"""For each player. So there is a letter for each that is no digit, short of using O or X."""
_LETTERS = ascii_uppercase.replace("O", "").replace("X", "")


def numbered_pieces(rules: Rules) -> list[Piece]:
    """The smallest first. A number above 9 has a letter for its symbol, from A upwards."""
    owners = {number: player for player, moves in rules.moves.items() for number in moves.numbers}
    letters, pieces = iter(_LETTERS), []
    for number, owner in sorted(owners.items()):
        name = str(number)
        symbol = name if len(name) == 1 else next(letters)
        piece = Piece(symbol, name, symbol.lower(), symbol, number=number, supply=Supply(owner, 1))
        pieces.append(piece if symbol == name else piece._replace(spelling=name))
    return pieces
