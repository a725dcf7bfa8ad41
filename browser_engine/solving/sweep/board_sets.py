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

Often the last cell need not be numbered at all. If O always adds 1 to the sum of a board's digits
and X always adds 2, then modulo 3 that sum is 0 on O's turn and 1 on X's. So the last digit follows
from the others, like a check digit, and without it every set is a third of the size:

    on O's turn    XX? XO? X.? OX? OO? O.? .X? .O? ..?
    can only be    XXX XO. X.O OX. OOO O.X .XO .OX ...
    last is empty    0   1   0   1   0   0   0   0   1     a mask like any other

A move on that cell is its mask, and a shift of nothing.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial, reduce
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
    """The numbering of one game's boards, and its moves as steps between chunks."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._symbols = game.pieces.symbols
        self.base = len(self._symbols)
        cells = game.topology.cells  # A missing cell has no digit.
        fits_one_chunk = self.base ** len(cells) <= MAX_CHUNK_BITS
        self._digit_sums = None if fits_one_chunk else _digit_sums(game)
        numbered = cells[:-1] if self._digit_sums else cells
        in_tail = max(n for n in range(len(numbered) + 1) if self.base**n <= MAX_CHUNK_BITS)
        self.heads: int = self.base ** (len(numbered) - in_tail)
        self.tail_cells = cells[len(numbered) - in_tail :]
        self._tail_start = self.tail_cells[0]
        self.chunk_bits: int = self.base**in_tail
        self.everything: int = (1 << self.chunk_bits) - 1
        weights = {cell: self.base**n for n, cell in enumerate(reversed(numbered))}
        self.weights: list[int] = [weights.get(cell, 0) for cell in range(game.topology.size)]
        """What 1 in each cell adds to a board's number."""
        self._digits = str.maketrans({piece: str(n) for n, piece in enumerate(self._symbols)})
        self._head_changes = {
            player: [
                (move, [change for change in move.changes if change.cell < self._tail_start])
                for move in moves
            ]
            for player, moves in game.all_moves.items()
        }
        # Masks are shared by every head that needs them, and freed with the numbering.
        self._masks = cache(partial(TailMasks, self))
        self.steps = cache(self._find_steps)

    def locate(self, board: str, turn: Player) -> tuple[int, int]:
        """A board's head and tail. If its check digit is wrong, the head is far from any set's."""
        if self.game.topology.missing:
            board = "".join([board[cell] for cell in self.game.topology.cells])
        digits = board.translate(self._digits)
        if self._digit_sums:
            if (sum(digits.encode()) - ord("0") * len(digits) - self._digit_sums[turn]) % self.base:
                return 2 * self.heads, 0
            digits = digits[:-1]
        return divmod(int(digits, self.base), self.chunk_bits)

    def boards(self, head: int, chunk: int, turn: Player) -> Iterator[str]:
        bits = f"{chunk:b}"[::-1]
        tail = -1
        while (tail := bits.find("1", tail + 1)) >= 0:
            digits = self._digits_of(head * self.chunk_bits + tail)
            if self._digit_sums:
                digits[self.tail_cells[-1]] = (self._digit_sums[turn] - sum(digits)) % self.base
            yield "".join([self._symbols[digit] for digit in digits])

    def head_pieces(self, head: int) -> str:
        """How every board with this head begins."""
        digits = self._digits_of(head * self.chunk_bits)[: self._tail_start]
        return "".join([self._symbols[digit] for digit in digits])

    def _digits_of(self, number: int) -> list[int]:
        return [number // weight % self.base if weight else 0 for weight in self.weights]

    def masks(self, head: int, turn: Player) -> "TailMasks":
        if not self._digit_sums:
            return self._masks(None)
        in_head = sum(self._digits_of(head * self.chunk_bits))
        return self._masks((self._digit_sums[turn] - in_head) % self.base)

    def offset(self, move: Move) -> tuple[int, int]:
        """What a move adds to the head and to the tail of a board that it fits."""
        in_head = self.added_by(each for each in move.changes if each.cell < self._tail_start)
        return in_head // self.chunk_bits, self.added_by(move.changes) - in_head

    def added_by(self, changes: Iterable[Change]) -> int:
        """What rewriting these cells adds to a board's number."""
        digit = self._symbols.index
        return sum((digit(new) - digit(old)) * self.weights[cell] for cell, old, new in changes)

    def _find_steps(self, head: int, player: Player) -> list[Step]:
        """The moves of `player` that the pieces in `head` allow."""
        pieces, masks = self.head_pieces(head), self.masks(head, player)
        steps = []
        for move, in_head in self._head_changes[player]:
            if all(pieces[cell] == before for cell, before, _ in in_head):
                counted = tuple(guard.count_on(pieces) for guard in move.guards)
                mask, shift = masks.for_move(move, counted)
                if mask:
                    later_head = head + self.added_by(in_head) // self.chunk_bits
                    steps.append(Step(later_head, mask, shift))
        return steps

    def as_bytes(self, chunk: int) -> bytes:
        """A chunk in the form that `number_at` reads. Shifting a big integer would copy it."""
        return chunk.to_bytes(self.chunk_bits // 8 + 1, "little")

    def as_numbers(self, planes: Sequence[int]) -> bytes:
        """`number_at` for every tail at once, a byte each. There may be up to eight planes."""
        lowest_bits, numbers = int.from_bytes(b"\1" * self.chunk_bits), 0
        for plane in planes:  # As text a chunk has a byte for each tail, and "1" is odd.
            numbers = numbers << 1 | int.from_bytes(f"{plane:b}".encode()) & lowest_bits
        return numbers.to_bytes(self.chunk_bits, "little")


def _digit_sums(game: Game) -> dict[Player, int] | None:
    """The sum of a board's digits on each player's turn, modulo the base, if it never varies."""
    digit, base = game.pieces.symbols.index, len(game.pieces.symbols)
    board, starter = game.start
    gains = {
        player: {sum(digit(new) - digit(old) for _, old, new in move.changes) for move in moves}
        for player, moves in game.all_moves.items()
    }
    if {(one + other) % base for one, other in product(*gains.values())} != {0}:
        return None
    at_start = sum(map(digit, board))
    return {starter: at_start, starter.other: at_start + gains[starter].pop()}


class TailMasks:
    """The tails on which a move is legal or a game has ended.

    Where the last cell is a check digit, they are for the tails whose digits add up to `digit_sum`.
    """

    def __init__(self, numbering: BoardNumbering, digit_sum: int | None) -> None:
        self._numbering, self._digit_sum = numbering, digit_sum
        self._game, self._symbols = numbering.game, numbering.game.pieces.symbols
        self._cells, self._everything = numbering.tail_cells, numbering.everything
        self._holding = cache(self._find_holding)
        self._filled = cache(self._find_filled)
        self._counts = cache(self._find_counts)
        self.for_move = cache(self._find_for_move)

    def _find_for_move(self, move: Move, counted_in_head: tuple[int, ...]) -> tuple[int, int]:
        """A move's mask and shift, given how many of each guard's pieces are in the head."""
        in_tail = [change for change in move.changes if change.cell in self._cells]
        masks = [self._holding(cell, before) for cell, before, _ in in_tail]
        masks += map(self._allowed_by, move.guards, counted_in_head)
        return reduce(and_, masks) if masks else -1, self._numbering.added_by(in_tail)

    def with_pattern(self, head_pieces: str, pattern: Pattern) -> int:
        """The tails that, after these pieces, make a line of this pattern."""
        lines = filter(pattern.covers, self._game.lines)
        found = 0
        for line, mark in product(lines, pattern.marks):
            allowed = "".join(
                s for s in self._game.pieces.counting_as[mark] if s in pattern.allowed
            )
            in_head = "".join(head_pieces[cell] for cell in line if cell < len(head_pieces))
            if not in_head.strip(allowed):
                in_tail = line[len(in_head) :]
                filled = self._filled(in_tail, allowed)
                if pattern.needed and not set(pattern.needed) & set(in_head):  # The tail must.
                    others = "".join(symbol for symbol in allowed if symbol not in pattern.needed)
                    filled ^= self._filled(in_tail, others)
                found |= filled
        return found

    def full(self, head_pieces: str) -> int:
        """The tails that, after these pieces, leave no cell empty."""
        in_head = (cell for cell in self._game.topology.cells if cell < len(head_pieces))
        if any(head_pieces[cell] == EMPTY for cell in in_head):
            return 0
        return self._filled(self._cells, self._symbols.replace(EMPTY, ""))

    def _find_filled(self, cells: tuple[int, ...], pieces: str) -> int:
        return reduce(and_, (self._holding(cell, pieces) for cell in cells), self._everything)

    def _find_holding(self, cell: int, pieces: str) -> int:
        """The tails with one of `pieces` at `cell`: runs of ones that repeat."""
        run, base = self._numbering.weights[cell], self._numbering.base
        digits = [digit for digit, piece in enumerate(self._symbols) if piece in pieces]
        if self._digit_sum is not None and cell == self._cells[-1]:
            by_sum = _by_digit_sum(base, self._numbering.chunk_bits)
            return sum(by_sum[(self._digit_sum - digit) % base] for digit in digits)
        mask, period = sum((1 << run) - 1 << digit * run for digit in digits), run * base
        while period < self._numbering.chunk_bits:
            mask, period = mask | mask << period, 2 * period
        return mask & self._everything

    def _allowed_by(self, guard: Guard, counted_in_head: int) -> int:
        cells = tuple(c for c in self._cells if guard.cells is None or c in guard.cells)
        counted = counted_in_head
        if EMPTY in guard.symbols and guard.cells is None:  # Missing cells are always empty.
            counted += sum(cell >= self._cells[0] for cell in self._game.topology.missing)
        by_count = enumerate(self._counts(cells, guard.symbols), counted)
        return reduce(or_, (tails for count, tails in by_count if count in guard.counts), 0)

    def _find_counts(self, cells: tuple[int, ...], pieces: str) -> list[int]:
        """Entry n is the tails that hold exactly n of `pieces` on these cells."""
        counts = [self._everything]
        for cell in cells:
            holding = self._holding(cell, pieces)
            counts = [
                without(same, holding) | (fewer & holding)
                for same, fewer in zip([*counts, 0], [0, *counts], strict=True)
            ]
        return counts


def _by_digit_sum(base: int, limit: int) -> list[int]:
    """Entry n is the numbers below `limit` whose digits add up to n, modulo the base."""
    by_sum, weight = [1] + [0] * (base - 1), 1
    while weight < limit:  # Put each digit in front of the numbers so far.
        by_sum = [
            sum(by_sum[(total - digit) % base] << digit * weight for digit in range(base))
            for total in range(base)
        ]
        weight *= base
    return by_sum


def number_at(tail: int, planes: Sequence[bytes]) -> int:
    """The number whose binary digits, highest first, say whether each chunk holds `tail`."""
    byte, bit, number = tail >> 3, tail & 7, 0
    for plane in planes:
        number += number + (plane[byte] >> bit & 1)
    return number


def leading_into(
    chunks: Mapping[int, bytes], tail: int, moves: Iterable[tuple[Move, int, int]]
) -> list[Move]:
    """The moves, each given with its `offset`, that take one board into a set.

    The set's chunks are named by how far their heads are from the board's.
    """
    return [
        move
        for move, to_head, to_tail in moves
        if chunks[to_head][(later := tail + to_tail) >> 3] >> (later & 7) & 1
    ]
