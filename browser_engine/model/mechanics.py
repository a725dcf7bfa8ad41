"""A game's rules once they are compiled."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from .endings import Ending
from .moves import Change, Move
from .pieces import PieceSet
from .players import PLAYERS, Player
from .position import Position
from .topology import Symmetry, Topology


@dataclass(frozen=True)
class Mechanics:
    """Everything that decides how a game is played. Games that share this share one solution."""

    topology: Topology
    pieces: PieceSet
    start: Position
    moves: Mapping[Player, tuple[Move, ...]]
    """Every move that each player could make on some board, in order of cell."""
    endings: tuple[Ending, ...]
    """The first that applies decides: any by a line, then a full board, then having no move."""
    owns_marks: bool
    """Whether each player has a mark to be named by. If so, either mark may start."""

    def __hash__(self) -> int:
        """Every lookup hashes this, so the long lists of moves are left to `==`."""
        return hash((self.start, self.endings, len(self.moves[self.start.turn])))

    @cached_property
    def symmetries(self) -> list[Symmetry]:
        """The symmetries of the board that also keep the moves, the identity first."""
        rewrites = [{frozenset(move.changes) for move in self.moves[each]} for each in PLAYERS]
        return [
            symmetry
            for symmetry in self.topology.symmetries
            if all(_turned(changes, symmetry) in own for own in rewrites for changes in own)
        ]


def _turned(changes: frozenset[Change], symmetry: Symmetry) -> frozenset[Change]:
    return frozenset(Change(symmetry[cell], before, after) for cell, before, after in changes)
