"""What can stand on a cell."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from .players import MARKS, Mark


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

    @property
    def indefinite_name(self) -> str:
        return self.name if self.mark else f"a {self.name}"

    @property
    def plural_name(self) -> str:
        return self.name if self.mark else f"{self.name}s"


EMPTY = "."
NO_PIECE = Piece(EMPTY, "empty", "-", EMPTY)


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

    def can_make(self, board: str) -> bool:
        """Whether the board holds only pieces that are in play."""
        return not board.strip(self.symbols)

    def swap_marks(self, board: str) -> str:
        return board.translate(self._swaps)

    @cached_property
    def _swaps(self) -> dict[int, str]:
        return {ord(piece.symbol): piece.swapped for piece in self.writable}
