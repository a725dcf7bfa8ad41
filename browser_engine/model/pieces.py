"""What can stand on a cell."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .players import MARKS, Mark, Player


class Piece(NamedTuple):
    symbol: str
    """The character that stands for it in a board string."""
    name: str
    letter: str
    """Stands for it in file names and move codes, which have neither dots nor capitals."""
    swapped: str
    """The symbol of the same piece in the other mark, for a reader whose game X started."""
    mark: Mark | None = None
    """What it counts as in a line. It belongs to that mark's player."""
    adjective: str = ""
    """What sets it apart from a plain mark, if anything does. It is then drawn in a frame."""
    lasts: int | None = None
    """For a piece that will vanish, how many more of its player's marks it takes to make it."""
    size: int | None = None
    """From 0, for a piece that may cover any smaller one."""
    pile: tuple["Piece", ...] = ()
    """If this stands for one piece on top of others, all of them from the bottom up."""
    number: int | None = None
    """What it adds to a line, in a game of sums."""
    supply: "Supply | None" = None
    """For a piece that a player chooses from their hand."""
    spelling: str = ""
    """How people write it, where its symbol would mean nothing to them."""

    @property
    def top(self) -> "Piece":
        return self.pile[-1] if self.pile else self

    @property
    def is_block(self) -> bool:
        return self.mark is None and self.number is None and self.symbol not in VACANT

    @property
    def indefinite_name(self) -> str:
        return f"a {self.name}" if self.is_block or self.size is not None else self.name

    @property
    def plural_name(self) -> str:
        return f"{self.name}s" if self.is_block else self.name


class Supply(NamedTuple):
    owner: Player
    pieces: int


EMPTY = "."
SENT = "@"
"""An empty cell of the board to which the player has been sent."""
VACANT = EMPTY + SENT
NO_PIECE = Piece(EMPTY, "empty", "-", EMPTY)
SENT_HERE = Piece(SENT, "empty, on the board to play in", "a", SENT)


@dataclass(frozen=True)
class PieceSet:
    """The pieces of one game. An empty cell counts as holding one, so that every cell does."""

    in_play: tuple[Piece, ...]
    """Those that can appear when O starts, `NO_PIECE` first."""
    writable: tuple[Piece, ...]
    """Those that a reader may write, whoever started."""

    def __getitem__(self, symbol: str) -> Piece:
        return self._by_symbol[symbol]

    @cached_property
    def _by_symbol(self) -> dict[str, Piece]:
        return {piece.symbol: piece for piece in self.writable}

    @cached_property
    def symbols(self) -> str:
        return "".join(piece.symbol for piece in self.in_play)

    @cached_property
    def counting_as(self) -> dict[Mark, str]:
        """The symbols of the pieces in play that count as each mark."""
        return {
            mark: "".join(piece.symbol for piece in self.in_play if piece.mark is mark)
            for mark in MARKS
        }

    def on(self, board: str) -> list[Piece]:
        """The piece on each cell."""
        return list(map(self._by_symbol.__getitem__, board))

    @cached_property
    def can_pile(self) -> bool:
        return any(piece.pile for piece in self.in_play)

    @cached_property
    def has_hands(self) -> bool:
        """Whether players choose among pieces of their own, of which each has a few."""
        return any(piece.supply for piece in self.in_play)

    def holding(self, piece: Piece) -> str:
        """The symbols of a piece, and of every pile that it can be in."""
        return "".join(each.symbol for each in self.in_play if piece in (each, *each.pile))

    def in_hand(self, board: str, player: Player) -> list[Piece]:
        """What a player has left, in a game where they choose among pieces of their own."""
        return [
            piece
            for piece in self.in_play
            if piece.supply and piece.supply.owner is player
            for _ in range(piece.supply.pieces - sum(map(board.count, self.holding(piece))))
        ]

    def can_make(self, board: str) -> bool:
        """Whether the board holds only pieces that are in play."""
        return not board.strip(self.symbols)

    def swap_marks(self, board: str) -> str:
        return board.translate(self._swaps)

    @cached_property
    def _swaps(self) -> dict[int, str]:
        return {ord(piece.symbol): piece.swapped for piece in self.writable}
