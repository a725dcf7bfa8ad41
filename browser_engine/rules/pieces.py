"""Every piece that a rule file can bring into play."""

from ..model import MARKS, Mark, Piece

PLAIN = {mark: Piece(str(mark), str(mark), mark.lower(), str(mark.other), mark) for mark in MARKS}
CORRUPTED = {
    Mark.NOUGHT: Piece("o", "corrupted O", "q", "x", Mark.NOUGHT, "corrupted"),
    Mark.CROSS: Piece("x", "corrupted X", "y", "o", Mark.CROSS, "corrupted"),
}
"""By the mark that each now counts as, which is not the one that it was placed as."""
BLOCK = Piece("#", "block", "b", "#")

_BY_AGE = {Mark.NOUGHT: "OPQRST", Mark.CROSS: "XYZUVW"}
"""A mark that will vanish moves on a letter each time that its player places another."""
MOST_KEPT = len(_BY_AGE[Mark.NOUGHT])


def ageing(mark: Mark, keep: int) -> list[Piece]:
    """The pieces of a player who keeps only this many marks, the newest first."""
    pieces = []
    for age, (symbol, swapped) in enumerate(
        zip(_BY_AGE[mark][:keep], _BY_AGE[mark.other], strict=False)
    ):
        lasts = keep - age
        name = f"{mark} that goes next" if lasts == 1 else f"{mark} that lasts {lasts} more moves"
        pieces.append(Piece(symbol, name, symbol.lower(), swapped, mark, lasts=lasts))
    return pieces
