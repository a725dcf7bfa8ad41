"""A position as three integers, and the masks that act on them.

A *cell* here is one bit, and `empty` is the set of empty cells. Each player has a *ladder*: a row
of bits, one to a line, for each number of marks that a line could still need. A line that the
other player has spoilt is on no row. With three lines a, b and c:

    needs 3    needs 2    needs 1
    c b a      c b a      c b a
    1 0 0      0 0 1      0 0 0       a needs two more marks, b is spoilt, and c needs three

Playing a cell takes its lines down one row of the mover's ladder, and off the other player's. Both
take a mask and a shift, and a player's threats are then simply the lowest row.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ...game import Game
from ...model import EMPTY, Move, Player, State, Symmetry


class BitState(NamedTuple):
    mine: int
    """The ladder of the player to move."""
    theirs: int
    empty: int

    @property
    def passed(self) -> "BitState":
        return BitState(self.theirs, self.mine, self.empty)


def bits(number: int) -> Iterator[int]:
    while number:
        yield (lowest := number & -number)
        number ^= lowest


def index(cell: int) -> int:
    return cell.bit_length() - 1


class Bitboards:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.cells = sum(1 << cell for cell in game.topology.cells)
        self.width = len(game.lines)
        self.row = (1 << self.width) - 1
        self.rows = max(map(len, game.lines))
        self.cells_of = {1 << n: sum(1 << c for c in line) for n, line in enumerate(game.lines)}
        """Each line's cells, by the line's bit."""
        repeat = sum(1 << row * self.width for row in range(self.rows))
        self.through = {
            1 << cell: repeat * sum(1 << n for n, line in enumerate(game.lines) if cell in line)
            for cell in range(game.topology.size)
        }
        """The lines through each cell, on every row."""
        everything = repeat * self.row
        self.clear_of = {cell: everything ^ lines for cell, lines in self.through.items()}
        self._moves = {
            player: {1 << move.cell: move for move in moves}
            for player, moves in game.all_moves.items()
        }
        self._cells_by_drop: dict[int, int] = {}
        """Under gravity, the cells that have another below them, by how much later it comes."""
        for move in game.all_moves[game.start.turn]:
            if below := [cell for guard in move.guards for cell in guard.cells or ()]:
                drop = min(below) - move.cell
                self._cells_by_drop[drop] = self._cells_by_drop.get(drop, 0) | 1 << move.cell
        self.has_gravity = bool(self._cells_by_drop)

    def moves(self, cells: int, turn: Player) -> list[Move]:
        return [self._moves[turn][cell] for cell in bits(cells)]

    def playable(self, empty: int) -> int:
        playable = empty
        for drop, cells in self._cells_by_drop.items():
            playable &= ~(empty >> drop & cells)
        return playable

    def under(self, cells: int) -> int:
        """The cells that would make these playable."""
        under = 0
        for drop, held_up in self._cells_by_drop.items():
            under |= (cells & held_up) << drop
        return under

    def state(self, position: State) -> BitState:
        """For a position with no complete line."""
        ladder = sum(
            1 << (len(line) - 1) * self.width + n for n, line in enumerate(self.game.lines)
        )
        state = BitState(ladder, ladder, self.cells)
        for cell, piece in enumerate(position.board):
            if piece == position.turn.mark:
                state = self.play(state, 1 << cell).passed
            elif piece != EMPTY:
                state = self.play(state.passed, 1 << cell)
        return state

    def play(self, state: BitState, cell: int) -> BitState:
        """The state after a move that does not win, seen by the other player."""
        mine, theirs, empty = state
        hit = mine & self.through[cell]
        return BitState(theirs & self.clear_of[cell], mine ^ hit | hit >> self.width, empty ^ cell)

    def blocked(self, state: BitState) -> BitState:
        """The state after the player to move blocks a threat: the first, if there are several."""
        cells = self.gaps(state.theirs, state.empty)
        return self.play(state, cells & -cells)

    def gaps(self, ladder: int, empty: int, needs: int = 1) -> int:
        """The empty cells of the lines that need this many marks."""
        cells = 0
        for line in bits(ladder >> (needs - 1) * self.width & self.row):
            cells |= self.cells_of[line]
        return cells & empty

    def count(self, ladder: int, needs: int) -> int:
        """How many lines need this many marks."""
        return (ladder >> (needs - 1) * self.width & self.row).bit_count()

    def promise(self, state: BitState, cell: int) -> int:
        """A guess at a move's worth: the lines that it builds or spoils, the nearest done most."""
        through, worth = self.through[cell], 0
        mine, theirs = state.mine & through, state.theirs & through
        for _ in range(self.rows):
            worth = (
                3 * worth + 5 * (mine & self.row).bit_count() + 4 * (theirs & self.row).bit_count()
            )
            mine, theirs = mine >> self.width, theirs >> self.width
        return worth

    def by_promise(self, mine: int, theirs: int, cells: int) -> list[int]:
        state = BitState(mine, theirs, cells)
        return sorted(bits(cells), key=lambda cell: -self.promise(state, cell))

    def can_be_stopped(self, ladder: int) -> bool:
        """Whether every line can be blocked, even with their player to move.

        By Erdős and Selfridge they can, if halving each for every mark it needs leaves under 1/2.
        """
        total = 0
        for _ in range(self.rows):
            total = 2 * total + (ladder & self.row).bit_count()
            ladder >>= self.width
        return 2 * total < 1 << self.rows

    @cached_property
    def symmetries(self) -> list[Symmetry]:
        """The game's, alone and combined with each of the board's shuffles."""
        turns, topology = self.game.symmetries, self.game.topology
        shuffles = [] if self.has_gravity else topology.keeping_lines(topology.shuffles())
        combined = (tuple(shuffle[cell] for cell in turn) for shuffle in shuffles for turn in turns)
        return list(dict.fromkeys([*turns, *combined]))

    def symmetries_of(self, board: str) -> list[Symmetry]:
        """Those that leave this board as it is, less the identity."""
        filled = [cell for cell, piece in enumerate(board) if piece != EMPTY]
        return [s for s in self.symmetries[1:] if all(board[s[c]] == board[c] for c in filled)]

    def mirrors_of(self, board: str) -> int:
        """The same, as a bit for each by its place in `symmetries`."""
        kept = set(self.symmetries_of(board))
        return sum(1 << n for n, each in enumerate(self.symmetries) if each in kept) if kept else 0

    @cached_property
    def mirrors_fixing(self) -> dict[int, int]:
        """For each cell, those that leave it where it is."""
        return {
            1 << cell: sum(1 << n for n, each in enumerate(self.symmetries) if each[cell] == cell)
            for cell in range(self.game.topology.size)
        }
