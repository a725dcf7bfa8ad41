"""Pieces that come in sizes. A pile of them fills one cell, so it counts as one piece."""

from collections.abc import Iterator
from itertools import product

from ..model import MARKS, Mark, Piece, Supply
from .schema import Rules

SIZES = ("small", "medium", "large")
SIZE_CODES = "sml"

_Contents = tuple[Mark | None, ...]
"""Whose piece of each size is in a cell, the smallest first."""

_SYMBOLS = "SMLACDFGHJKNP"
"""For what has an O on top, single pieces first. With the marks swapped, each is in lower case."""
_LETTERS = {Mark.NOUGHT: "acdefghijknop", Mark.CROSS: "smlqrtuvwxyz0"}


def piles(rules: Rules) -> list[Piece]:
    """Every single piece and every pile, whether or not these rules have its sizes."""
    contents = [each for each in product((None, *MARKS), repeat=len(SIZES)) if any(each)]
    o_on_top = sorted(
        (each for each in contents if _top(each) is Mark.NOUGHT),
        key=lambda each: (-each.count(None), [mark or "" for mark in each[::-1]]),
    )
    made: dict[_Contents, Piece] = {}
    for number, held in enumerate(o_on_top):
        for each in (held, tuple(mark and mark.other for mark in held)):
            made[each] = _piece(rules, each, number, made)
    return sorted(made.values(), key=lambda piece: (bool(piece.pile), piece.mark))


def _top(contents: _Contents) -> Mark:
    return next(filter(None, reversed(contents)))


def _piece(rules: Rules, contents: _Contents, number: int, made: dict[_Contents, Piece]) -> Piece:
    mark, sizes = _top(contents), [size for size, held in enumerate(contents) if held]
    symbol = _SYMBOLS[number] if mark is Mark.NOUGHT else _SYMBOLS[number].lower()
    name = " over a ".join(f"{SIZES[size]} {contents[size]}" for size in reversed(sizes))
    spelling = "".join(f"{contents[size]}{SIZE_CODES[size]}" for size in sizes)
    piece = Piece(symbol, name, _LETTERS[mark][number], symbol.swapcase(), mark)
    piece = piece._replace(size=sizes[-1], spelling=spelling)
    if len(sizes) > 1:
        singles = (
            tuple(held if n == size else None for n, held in enumerate(contents)) for size in sizes
        )
        return piece._replace(pile=tuple(made[each] for each in singles))
    count = dict(enumerate(rules.moves[mark.player].sizes)).get(sizes[0])
    return piece._replace(supply=Supply(mark.player, count) if count else None)


def piles_in_play(rules: Rules) -> list[Piece]:
    return [each for each in piles(rules) if all(p.supply for p in each.pile or (each,))]


def coverings(pieces: tuple[Piece, ...], top: Piece) -> Iterator[tuple[str, str]]:
    """What a cell may hold before a piece is put on it, and what it then holds.

    A piece with no size goes only in an empty cell.
    """
    by_pile = {each.pile or (each,): each.symbol for each in pieces}
    for pile, symbol in by_pile.items():
        if pile[-1] == top:
            yield by_pile.get(pile[:-1], pieces[0].symbol), symbol
