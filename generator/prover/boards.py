"""Numbers a board so that its turns, mirror images and shuffles all have the same number."""

from browser_engine.model import EMPTY, Mark
from browser_engine.solving import Bitboards, bits, index


class BoardNumbers:
    """A board's number is O's cells above X's cells, in the orientation that makes it least."""

    def __init__(self, bitboards: Bitboards) -> None:
        self._size = size = bitboards.game.topology.size
        self._cells = bitboards.cells
        self._images = [
            [1 << shift + symmetry[cell] for symmetry in bitboards.symmetries]
            for shift in (0, size)
            for cell in range(size)
        ]
        """For each bit of a number, where each symmetry takes it."""

    def number(self, noughts: int, empty: int) -> int:
        crosses = self._cells ^ noughts ^ empty
        images = (self._images[index(mark)] for mark in bits(noughts << self._size | crosses))
        return min(map(sum, zip(*images, strict=True)))

    def noughts(self, number: int) -> int:
        return number >> self._size

    def board(self, number: int) -> str:
        marks = dict.fromkeys(bits(number), Mark.CROSS)
        marks |= dict.fromkeys(bits(self.noughts(number)), Mark.NOUGHT)
        return "".join(marks.get(1 << cell, EMPTY) for cell in range(self._size))
