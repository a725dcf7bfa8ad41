"""Every piece that a rule file can bring into play."""

from ..model import MARKS, NO_PIECE, Mark, Piece

PLAIN = {mark: Piece(str(mark), str(mark), mark.lower(), str(mark.other), mark) for mark in MARKS}
CORRUPTED = {
    Mark.NOUGHT: Piece("o", "corrupted O", "q", "x", Mark.NOUGHT, "corrupted"),
    Mark.CROSS: Piece("x", "corrupted X", "y", "o", Mark.CROSS, "corrupted"),
}
"""By the mark that each now counts as, which is not the one that it was placed as."""
BLOCK = Piece("#", "block", "b", "#")

ALL_PIECES = (NO_PIECE, *PLAIN.values(), *CORRUPTED.values(), BLOCK)
