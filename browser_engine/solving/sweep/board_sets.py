"""Sets of boards as big integers. All of the solver's bit tricks are here.

Number the pieces (`.` 0, `O` 1, `X` 2) and read a board as a number in that base. A set of
boards is then one integer, whose bit n is set when board n is in the set. With two cells:

    board          XX XO X. OX OO O. .X .O ..
    bit             8  7  6  5  4  3  2  1  0
    left is empty   0  0  0  0  0  0  1  1  1     a mask
    some set        0  0  0  1  0  0  1  0  1     {OX, .X, ..}
    set & mask      0  0  0  0  0  0  1  0  1     {.X, ..}: where "O on the left" is legal
    ... << 3        0  0  0  1  0  1  0  0  0     {OX, O.}: that move, played on all at once

Playing O on the left adds 1 * 3 to a board's number, whatever else is on it, so the move is one
AND and one shift, run in C, however many boards the set holds. Shifting back undoes it.

One integer for a large game would be slow and mostly zeros. So a board's number is split into
a *head* (the first cells) and a *tail* (the rest), and a set is a dict from each head to a
*chunk*: an integer over the tails. Chunks stay in the processor's cache, empty ones are left
out, and a move on a head cell merely names another chunk.
"""

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import product
from operator import and_, or_
from typing import NamedTuple

from ...game import Game
from ...model import EMPTY, Change, Guard, Move, Pattern, Player

BoardSet = dict[int, int]
"""A chunk for each head that has any boards."""

MAX_CHUNK_BITS = 200_000


class Step(NamedTuple):
    """One move, as it acts on the chunk of one head."""

    head: int
    """The head that the move leads to."""
    mask: int
    """The tails on which the move is legal, or -1 for all of them."""
    shift: int
    """What the move adds to a tail's number."""

    def forwards(self, chunk: int) -> int:
        """The tails reached by playing the move on `chunk`."""
        return _shifted(chunk if self.mask < 0 else chunk & self.mask, self.shift)

    def backwards(self, chunk: int) -> int:
        """The tails from which the move leads into `chunk`."""
        earlier = _shifted(chunk, -self.shift)
        return earlier if self.mask < 0 else earlier & self.mask


def _shifted(chunk: int, by: int) -> int:
    if by == 0:  # Shifting by nothing would still copy the chunk.
        return chunk
    return chunk << by if by > 0 else chunk >> -by


def without(chunk: int, other: int) -> int:
    """`chunk & ~other`, avoiding the slow arithmetic of negative big integers."""
    return chunk ^ (chunk & other) if other else chunk


def add(boards: BoardSet, head: int, chunk: int) -> None:
    if chunk:
        boards[head] = boards[head] | chunk if head in boards else chunk


def size(boards: BoardSet) -> int:
    return sum(chunk.bit_count() for chunk in boards.values())


class BoardNumbering:
    """The numbering of one game's boards, and its moves and endings as masks."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._symbols = game.pieces.symbols
        self.base = len(self._symbols)
        cells = game.topology.cells  # A missing cell has no digit.
        in_tail = max(n for n in range(len(cells) + 1) if self.base**n <= MAX_CHUNK_BITS)
        self.heads: int = self.base ** (len(cells) - in_tail)
        self._tail_cells = cells[len(cells) - in_tail :]
        self._tail_start = self._tail_cells[0]
        self.chunk_bits: int = self.base**in_tail
        self.everything: int = (1 << self.chunk_bits) - 1
        self._weights: dict[int, int] = {
            cell: self.base**power for power, cell in enumerate(reversed(cells))
        }
        self._digits = str.maketrans({piece: str(n) for n, piece in enumerate(self._symbols)})
        self._head_changes = {
            player: [
                (move, [change for change in move.changes if change.cell < self._tail_start])
                for move in moves
            ]
            for player, moves in game.all_moves.items()
        }
        # Masks are shared by every head that needs them, and freed with the numbering.
        self._holding = cache(self._find_holding)
        self._filled = cache(self._find_filled)
        self._counts = cache(self._find_counts)
        self._tail_step = cache(self._find_tail_step)
        self.steps = cache(self._find_steps)

    def locate(self, board: str) -> tuple[int, int]:
        """A board's head and tail."""
        if self.game.topology.missing:
            board = "".join([board[cell] for cell in self.game.topology.cells])
        return divmod(int(board.translate(self._digits), self.base), self.chunk_bits)

    def board(self, head: int, tail: int) -> str:
        number = head * self.chunk_bits + tail
        board = [EMPTY] * self.game.topology.size
        for cell, weight in self._weights.items():
            board[cell] = self._symbols[number // weight % self.base]
        return "".join(board)

    def boards(self, head: int, chunk: int) -> Iterator[str]:
        bits = f"{chunk:b}"[::-1]
        tail = -1
        while (tail := bits.find("1", tail + 1)) >= 0:
            yield self.board(head, tail)

    # Moves

    def _find_steps(self, head: int, player: Player) -> list[Step]:
        """The moves of `player` that the pieces in `head` allow."""
        pieces = self.board(head, 0)[: self._tail_start]
        steps = []
        for move, in_head in self._head_changes[player]:
            if all(pieces[cell] == before for cell, before, _ in in_head):
                counted = tuple(guard.count_on(pieces) for guard in move.guards)
                mask, shift = self._tail_step(move, counted)
                if mask:
                    steps.append(Step(head + self._change(in_head) // self.chunk_bits, mask, shift))
        return steps

    def _find_tail_step(self, move: Move, counted_in_head: tuple[int, ...]) -> tuple[int, int]:
        """A move's mask and shift, given how many of each guard's pieces are in the head."""
        in_tail = [change for change in move.changes if change.cell >= self._tail_start]
        masks = [self._holding(cell, before) for cell, before, _ in in_tail]
        masks += map(self._allowed_by, move.guards, counted_in_head)
        return reduce(and_, masks) if masks else -1, self._change(in_tail)

    def _change(self, changes: Sequence[Change]) -> int:
        """What rewriting these cells adds to a board's number."""
        digit = self._symbols.index
        return sum((digit(new) - digit(old)) * self._weights[cell] for cell, old, new in changes)

    # Masks

    def with_pattern(self, head: int, pattern: Pattern) -> int:
        """The tails that, with `head`, have a line of this pattern."""
        pieces = self.board(head, 0)[: self._tail_start]
        lines = filter(pattern.covers, self.game.lines)
        found = 0
        for line, mark in product(lines, pattern.marks):
            allowed = "".join(s for s in self.game.pieces.counting_as[mark] if s in pattern.allowed)
            in_head = "".join(pieces[cell] for cell in line if cell < self._tail_start)
            if not in_head.strip(allowed):
                in_tail = line[len(in_head) :]
                filled = self._filled(in_tail, allowed)
                if pattern.needed and not set(pattern.needed) & set(in_head):  # The tail must.
                    others = "".join(symbol for symbol in allowed if symbol not in pattern.needed)
                    filled ^= self._filled(in_tail, others)
                found |= filled
        return found

    def full(self, head: int) -> int:
        """The tails that, with `head`, leave no cell empty."""
        board = self.board(head, 0)
        if any(board[cell] == EMPTY for cell in self._weights if cell < self._tail_start):
            return 0
        return self._filled(self._tail_cells, self._symbols.replace(EMPTY, ""))

    def _find_filled(self, cells: tuple[int, ...], pieces: str) -> int:
        return reduce(and_, (self._holding(cell, pieces) for cell in cells), self.everything)

    def _find_holding(self, cell: int, pieces: str) -> int:
        """The tails with one of `pieces` at `cell`: runs of ones that repeat."""
        run = self._weights[cell]
        digits = (digit for digit, piece in enumerate(self._symbols) if piece in pieces)
        mask, period = sum((1 << run) - 1 << digit * run for digit in digits), run * self.base
        while period < self.chunk_bits:
            mask, period = mask | mask << period, 2 * period
        return mask & self.everything

    def _allowed_by(self, guard: Guard, counted_in_head: int) -> int:
        cells = tuple(c for c in self._tail_cells if guard.cells is None or c in guard.cells)
        counted = counted_in_head
        if EMPTY in guard.symbols and guard.cells is None:  # Missing cells are always empty.
            counted += sum(cell >= self._tail_start for cell in self.game.topology.missing)
        by_count = enumerate(self._counts(cells, guard.symbols), counted)
        return reduce(or_, (tails for count, tails in by_count if count in guard.counts), 0)

    def _find_counts(self, cells: tuple[int, ...], pieces: str) -> list[int]:
        """Entry n is the tails that hold exactly n of `pieces` on these cells."""
        counts = [self.everything]
        for cell in cells:
            holding = self._holding(cell, pieces)
            counts = [
                without(same, holding) | (fewer & holding)
                for same, fewer in zip([*counts, 0], [0, *counts], strict=True)
            ]
        return counts

    # Probing

    def as_bytes(self, chunk: int) -> bytes:
        """A chunk in the form that `number_at` reads. Shifting a big integer would copy it."""
        return chunk.to_bytes(self.chunk_bits // 8 + 1, "little")


def number_at(tail: int, planes: Sequence[bytes]) -> int:
    """The number whose binary digits, highest first, say whether each chunk holds `tail`."""
    byte, bit, number = tail >> 3, tail & 7, 0
    for plane in planes:
        number += number + (plane[byte] >> bit & 1)
    return number
