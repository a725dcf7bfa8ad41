"""A game's rules once they are compiled."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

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
        effects = [_by_cells(self.moves[player]) for player in PLAYERS]
        return [
            symmetry
            for symmetry in self.topology.symmetries
            if all(start[cell] == piece for cell, piece in zip(symmetry, start, strict=True))
            and all(own.get(at.turned(symmetry)) == own[at] for own in effects for at in own)
        ]


class _Cells(NamedTuple):
    """All that a symmetry can change about a move."""

    changed: tuple[int, ...]
    guarded: frozenset[tuple[frozenset[int], Hashable]]
    """The cells that each guard looks at, and what it asks of them."""

    def turned(self, symmetry: Symmetry) -> "_Cells":
        to = symmetry.__getitem__
        guarded = [(frozenset(map(to, cells)), asked) for cells, asked in self.guarded]
        return _Cells(tuple(map(to, self.changed)), frozenset(guarded))


def _by_cells(moves: Iterable[Move]) -> dict[_Cells, set[Hashable]]:
    """What the moves do to the pieces, by the cells that they concern."""
    effects: defaultdict[_Cells, set[Hashable]] = defaultdict(set)
    for move in moves:
        cells, *pieces = zip(*move.changes, strict=True)
        guarded = frozenset([(frozenset(guard.cells or ()), guard[:2]) for guard in move.guards])
        effects[_Cells(cells, guarded)].add(tuple(pieces))
    return effects
