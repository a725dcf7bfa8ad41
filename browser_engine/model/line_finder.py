"""Finds the lines that are filled, or nearly, on one board at a time."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from .endings import Pattern
from .nesting import CLOSED
from .pieces import EMPTY, PieceSet
from .topology import Line

_UNFILLED = 100_000
"""What an empty cell adds to a sum. It is more than any full line's."""

Gap = tuple[int, str]
"""A cell, and the pieces of which any would complete a line there."""


class Scan(NamedTuple):
    filled: list[Line]
    last_cells: list[int]
    """The cells that alone keep some other line from being filled."""


class LineFinder:
    """Many boards have one mark in the same cells, so answers are kept by which cells those are."""

    def __init__(self, lines: Sequence[Line], pieces: PieceSet) -> None:
        self._pieces, self._symbols = pieces, pieces.symbols
        self._line_bits = {line: sum(1 << cell for cell in line) for line in lines}
        self._by_number = {p.number: p.symbol for p in pieces.in_play if p.number is not None}
        self._numbers = {EMPTY: _UNFILLED} | {s: n for n, s in self._by_number.items()}
        self._ones_for = cache(self._make_ones_for)
        self._scan = lru_cache(maxsize=1 << 16)(self._scan_ones)

    def scan(self, board: str, symbols: str) -> Scan:
        return self._scan(board.translate(self._ones_for(symbols)))

    def matching(self, board: str, pattern: Pattern) -> list[Line]:
        if pattern.total is not None:
            sums = self._sums(board)
            return [
                line
                for line, held in zip(self._line_bits, sums, strict=True)
                if held == pattern.total
            ]
        if len(pattern.marks) == 1:
            lines = self.scan(board, pattern.allowed).filled
        else:
            by_mark = (self._pieces.counting_as[mark] for mark in pattern.marks)
            lines = [line for symbols in by_mark for line in self.scan(board, symbols).filled]
        if pattern.within:
            lines = list(filter(pattern.covers, lines))
        if lines and pattern.needed:
            return [line for line in lines if any(board[cell] in pattern.needed for cell in line)]
        return lines

    def gaps(self, board: str, total: int | None) -> list[Gap]:
        """Where one piece would complete a line of one mark, or else a line with this `total`."""
        if total is None:
            return [
                (cell, symbols)
                for symbols in self._pieces.counting_as.values()
                for cell in self.scan(board, symbols).last_cells
            ]
        return [
            (next(cell for cell in line if board[cell] == EMPTY), symbol)
            for line, held in zip(self._line_bits, self._sums(board), strict=True)
            if (symbol := self._by_number.get(total - held + _UNFILLED))
        ]

    def _sums(self, board: str) -> list[int]:
        numbers = [self._numbers[symbol] for symbol in board]
        return [sum(map(numbers.__getitem__, line)) for line in self._line_bits]

    def _make_ones_for(self, symbols: str) -> dict[int, str]:
        """A translation of these symbols to 1, and all others to 0."""
        return {ord(each): "1" if each in symbols else "0" for each in self._symbols + CLOSED}

    def _scan_ones(self, ones: str) -> Scan:
        absent = ~int(ones[::-1], 2)
        gaps = {line: bits & absent for line, bits in self._line_bits.items()}
        last_cells = {gap.bit_length() - 1 for gap in gaps.values() if gap.bit_count() == 1}
        return Scan([line for line, gap in gaps.items() if not gap], sorted(last_cells))
