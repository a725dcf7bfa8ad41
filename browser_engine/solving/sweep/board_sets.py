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

Under gravity most boards have a piece in mid-air, and need no number either. So a digit really
belongs to a *stack* of cells, which fills from the bottom. With two kinds of piece, the cells of a
stack weigh 1, 2, 4 and so on, which numbers its contents with no gaps:

    bottom, top    .. O. X. OO XO OX XX
    digit           0  1  2  3  4  5  6

A move still adds the same to every board that it fits. Without gravity, each stack is one cell.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, reduce
from itertools import product
from math import prod
from operator import and_, itemgetter, mul, or_
from typing import NamedTuple

from ...game import Game
from ...model import EMPTY, Change, Guard, Move, Pattern, Player, Stack

BoardSet = dict[int, int]
"""A chunk for each head that has any boards."""

MAX_CHUNK_BITS = 260_000
_MAX_STACK_CONTENTS = 512
"""A stack with more is numbered as several shorter ones."""
_IN_TAIL = "?"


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
        self._symbols = symbols = game.pieces.symbols
        self.base = len(symbols)
        self.stacks = _short_stacks(game)
        """What each stack may hold, in order of digit. A missing cell is in none."""
        fits_one_chunk = prod(map(len, self.stacks.values())) <= MAX_CHUNK_BITS
        has_tall_stack = len(self.stacks) < len(game.topology.cells)
        self._digit_sums = None if fits_one_chunk or has_tall_stack else _digit_sums(game)
        numbered = list(self.stacks)
        self.tail_cells = numbered.pop() if self._digit_sums else ()
        self.weights = [0] * game.topology.size
        """What 1 in each cell adds to a board's number."""
        self.boards_numbered = self.chunk_bits = 1
        for stack in reversed(numbered):
            for height, cell in enumerate(stack):
                self.weights[cell] = self.boards_numbered * (self.base - 1) ** height
            self.boards_numbered *= len(self.stacks[stack])
            if self.boards_numbered <= MAX_CHUNK_BITS:
                self.chunk_bits, self.tail_cells = self.boards_numbered, stack + self.tail_cells
        self.heads = self.boards_numbered // self.chunk_bits
        self.everything: int = (1 << self.chunk_bits) - 1
        self._digits = bytes.maketrans(symbols.encode(), bytes(range(self.base)))
        self._places = [(self.weights[stack[0]], self.stacks[stack]) for stack in numbered]
        in_stacks = [*game.topology.missing, *(cell for stack in self.stacks for cell in stack)]
        self._reading_order = itemgetter(*sorted(range(len(in_stacks)), key=in_stacks.__getitem__))
        self._head_changes = {
            player: [(move, self._in_head(move)) for move in moves]
            for player, moves in game.all_moves.items()
        }
        changes = (each for moves in self._head_changes.values() for _, each in moves)
        self.furthest_back = -min([0, *map(self.added_by, changes)]) // self.chunk_bits
        """The most that any move takes from a head."""
        # Masks are shared by every head that needs them.
        self.holding = cache(self._find_holding)
        sums = range(self.base) if self._digit_sums else [None]
        self._masks = [TailMasks(self, digit_sum) for digit_sum in sums]
        self.steps = cache(self._find_steps)

    def forget_masks(self) -> None:
        """Free those that no step uses."""
        self.holding.cache_clear()
        for masks in self._masks:
            masks.forget()

    def locate(self, board: str, turn: Player) -> tuple[int, int]:
        """A board's head and tail. If it has no number, the head is far from any set's."""
        digits = board.encode().translate(self._digits)
        if self._digit_sums:
            if (sum(digits) - self._digit_sums[turn]) % self.base:
                return 2 * self.heads, 0
        elif self.game.traits.has_floating_piece(board):
            return 2 * self.heads, 0
        return divmod(sum(map(mul, digits, self.weights)), self.chunk_bits)

    def boards(self, head: int, chunk: int, turn: Player) -> Iterator[str]:
        bits = f"{chunk:b}"[::-1]
        tail = -1
        while (tail := bits.find("1", tail + 1)) >= 0:
            yield self._board(head * self.chunk_bits + tail, turn)

    def _board(self, number: int, turn: Player) -> str:
        pieces = "".join([held[number // weight % len(held)] for weight, held in self._places])
        if self._digit_sums:
            pieces += self._symbols[(self._digit_sums[turn] - self._digit_sum(pieces)) % self.base]
        return self.board_of(pieces)

    def board_of(self, pieces: str) -> str:
        """The board whose stacks, one after another, hold these pieces."""
        return "".join(self._reading_order(EMPTY * len(self.game.topology.missing) + pieces))

    def _digit_sum(self, pieces: str) -> int:
        return sum(pieces.encode().translate(self._digits))

    def head_pieces(self, head: int) -> str:
        """What every board with this head has in common, with _IN_TAIL in the other cells."""
        board = self._board(head * self.chunk_bits, Player.FIRST)
        return "".join([_IN_TAIL if n in self.tail_cells else each for n, each in enumerate(board)])

    def _in_head(self, move: Move) -> list[Change]:
        return [change for change in move.changes if change.cell not in self.tail_cells]

    def masks(self, head_pieces: str, turn: Player) -> "TailMasks":
        if not self._digit_sums:
            return self._masks[0]
        in_head = self._digit_sum(head_pieces.replace(_IN_TAIL, EMPTY))
        return self._masks[(self._digit_sums[turn] - in_head) % self.base]

    def _find_holding(self, cell: int, pieces: str) -> int:
        """The tails with one of `pieces` at a numbered cell: runs of ones that repeat."""
        stack, contents = next(each for each in self.stacks.items() if cell in each[0])
        run, height = self.weights[stack[0]], stack.index(cell)
        digits = (digit for digit, held in enumerate(contents) if held[height] in pieces)
        mask, period = sum((1 << run) - 1 << digit * run for digit in digits), run * len(contents)
        while period < self.chunk_bits:
            mask, period = mask | mask << period, 2 * period
        return mask & self.everything

    def offset(self, move: Move) -> tuple[int, int]:
        """What a move adds to the head and to the tail of a board that it fits."""
        in_head = self.added_by(self._in_head(move))
        return in_head // self.chunk_bits, self.added_by(move.changes) - in_head

    def added_by(self, changes: Iterable[Change]) -> int:
        """What rewriting these cells adds to a board's number."""
        digit = self._symbols.index
        return sum((digit(new) - digit(old)) * self.weights[cell] for cell, old, new in changes)

    def open_moves(self, player: Player) -> Callable[[str], Sequence[tuple[Move, int]]]:
        """A function from a board to the moves that fit, each with what it adds to its number."""
        moves = [(move, self.added_by(move.changes)) for move in self.game.all_moves[player]]
        return self.game.move_finders[player].selector(moves)

    def _find_steps(self, head: int, player: Player) -> list[Step]:
        """The moves of `player` that the pieces in `head` allow."""
        pieces = self.head_pieces(head)
        masks, steps = self.masks(pieces, player), []
        for move, in_head in self._head_changes[player]:
            if all(pieces[cell] == before for cell, before, _ in in_head):
                counted = tuple(guard.count_on(pieces) for guard in move.guards)
                mask, shift = masks.for_move(move, counted)
                if mask:
                    later_head = head + self.added_by(in_head) // self.chunk_bits
                    steps.append(Step(later_head, mask, shift))
        return steps

    def as_bytes(self, chunk: int) -> bytes:
        """A chunk in a form whose bits can be read. Shifting a big integer would copy it."""
        return chunk.to_bytes(self.chunk_bits // 8 + 1, "little")


def _short_stacks(game: Game) -> dict[Stack, list[str]]:
    """The game's stacks, cut up if they are too tall, each with what it may hold."""
    pieces = game.pieces.symbols.replace(EMPTY, "")
    by_height = [[""]]
    while len(by_height) <= max(map(len, game.traits.stacks)):
        filled = [piece + above for above in by_height[-1] for piece in pieces]
        if len(filled) >= _MAX_STACK_CONTENTS:
            break
        by_height.append([EMPTY * len(by_height), *filled])
    most = len(by_height) - 1
    cut = (each[n : n + most] for each in game.traits.stacks for n in range(0, len(each), most))
    return {stack: by_height[len(stack)] for stack in cut}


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

    def forget(self) -> None:
        for kept in (self._holding, self._filled, self._counts):
            kept.cache_clear()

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
            in_head = "".join([head_pieces[cell] for cell in line])
            if not in_head.strip(allowed + _IN_TAIL):
                in_tail = tuple(cell for cell in line if head_pieces[cell] == _IN_TAIL)
                filled = self._filled(in_tail, allowed)
                if pattern.needed and not set(pattern.needed) & set(in_head):  # The tail must.
                    others = "".join(symbol for symbol in allowed if symbol not in pattern.needed)
                    filled ^= self._filled(in_tail, others)
                found |= filled
        return found

    def full(self, head_pieces: str) -> int:
        """The tails that, after these pieces, leave no cell empty."""
        if head_pieces.count(EMPTY) > len(self._game.topology.missing):
            return 0
        return self._filled(self._cells, self._symbols.replace(EMPTY, ""))

    def _find_filled(self, cells: tuple[int, ...], pieces: str) -> int:
        return reduce(and_, (self._holding(cell, pieces) for cell in cells), self._everything)

    def _find_holding(self, cell: int, pieces: str) -> int:
        """The tails with one of `pieces` at `cell`, which may be the check digit."""
        if self._digit_sum is None or cell != self._cells[-1]:
            return self._numbering.holding(cell, pieces)
        base = self._numbering.base
        by_sum = _by_digit_sum(base, self._numbering.chunk_bits)
        digits = (digit for digit, piece in enumerate(self._symbols) if piece in pieces)
        return sum(by_sum[(self._digit_sum - digit) % base] for digit in digits)

    def _allowed_by(self, guard: Guard, counted_in_head: int) -> int:
        cells = tuple(c for c in self._cells if guard.cells is None or c in guard.cells)
        by_count = enumerate(self._counts(cells, guard.symbols), counted_in_head)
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
