"""Keeps the value of every board of one head, in a few bits for each."""

from collections.abc import Sequence
from functools import cached_property

from .board_sets import BoardNumbering

UNREACHABLE = 0
"""The code of every board that is given no other."""


class Table:
    """A code for each tail.

    One head has few of a game's codes, so it lists its own, and stores each tail's place in that
    list. Each binary digit of those places has a *plane*: the chunk of tails that have it set.
    """

    def __init__(self, numbering: BoardNumbering) -> None:
        self._numbering = numbering
        self.codes = [UNREACHABLE]
        self._growing: list[int] = []

    def add(self, code: int, chunk: int) -> None:
        """Give these tails a new code. All must be added before any is read."""
        place, planes = len(self.codes), self._growing
        self.codes.append(code)
        if place.bit_length() > len(planes):
            planes.append(chunk)
            return
        for bit in range(len(planes)):
            if place >> bit & 1:
                planes[bit] |= chunk

    @cached_property
    def _planes(self) -> list[bytes]:
        """Highest first. They replace the integers, which must be copied to read one bit."""
        planes, self._growing = self._growing, []
        return [self._numbering.as_bytes(plane) for plane in reversed(planes)]

    def code_at(self, tail: int) -> int:
        byte, bit, place = tail >> 3, tail & 7, 0
        for plane in self._planes:
            place += place + (plane[byte] >> bit & 1)
        return self.codes[place]

    def chunk_of(self, code: int) -> int:
        """The tails that have this code."""
        if code not in self.codes:
            return 0
        place, chunk = self.codes.index(code), self._numbering.everything
        for bit, plane in enumerate(reversed(self._integers())):
            held = chunk & plane
            chunk = held if place >> bit & 1 else chunk ^ held
        return chunk

    def every_code(self) -> bytes:
        """`code_at` for every tail at once, a byte each. The codes must fit in one."""
        tails = self._numbering.chunk_bits
        lowest_bits, places = int.from_bytes(b"\1" * tails), 0
        for plane in self._integers():  # As text a chunk has a byte for each tail, and "1" is odd.
            places = places << 1 | int.from_bytes(f"{plane:b}".encode()) & lowest_bits
        return places.to_bytes(tails, "little").translate(bytes(self.codes).ljust(256))

    def _integers(self) -> Sequence[int]:
        return [int.from_bytes(plane, "little") for plane in self._planes]
