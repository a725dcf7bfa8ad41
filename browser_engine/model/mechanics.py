"""A game's rules once they are compiled."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property

from .endings import Ending
from .moves import Move
from .pieces import PieceSet
from .players import PLAYERS, Player
from .position import State
from .topology import Symmetry, Topology


@dataclass(frozen=True)
class Mechanics:
    """Everything that decides how a game is played. Games that share this share one solution."""

    topology: Topology
    pieces: PieceSet
    start: State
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
        """The symmetries of the board that keep the start and the moves, the identity first."""
        start = self.start.board
        moves = [{_what_it_does(move) for move in self.moves[player]} for player in PLAYERS]
        return [
            symmetry
            for symmetry in self.topology.symmetries
            if all(start[cell] == piece for cell, piece in zip(symmetry, start, strict=True))
            and all(_turned(move, symmetry) in own for own in moves for move in own)
        ]


_Action = frozenset[tuple[frozenset[int], Hashable]]
"""Each change and guard of a move, as the cells that it concerns and all else about it."""


def _what_it_does(move: Move) -> _Action:
    changes = [(frozenset([cell]), (before, after)) for cell, before, after in move.changes]
    guards = [(frozenset(guard.cells or ()), guard[:2]) for guard in move.guards]
    return frozenset([*changes, *guards])


def _turned(action: _Action, symmetry: Symmetry) -> _Action:
    return frozenset([(frozenset([symmetry[c] for c in cells]), rest) for cells, rest in action])
