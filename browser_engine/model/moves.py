"""Moves as data: each is a rewrite of one cell, or of two for a slide."""

from itertools import combinations
from typing import Literal, NamedTuple

from ..rules.schema import Mechanics
from .players import MARKS, PLAYERS, Player
from .position import BLOCK, CORRUPTED, EMPTY
from .topology import Link, Topology


class Supply(NamedTuple):
    """A condition on a move: that all `size` pieces of a mark are on the board, or are not."""

    pieces: str
    size: int
    used_up: bool

    def allows(self, count: int) -> bool:
        return (count >= self.size) == self.used_up

    def holds(self, board: str) -> bool:
        return self.allows(sum(map(board.count, self.pieces)))


class Move(NamedTuple):
    """Turn `before` into `piece` at `cell`. A slide also empties `source`, which held `piece`."""

    kind: Literal["place", "corrupt", "slide"]
    cell: int
    before: str
    piece: str
    source: int | None = None
    supply: Supply | None = None

    @property
    def changes(self) -> tuple[tuple[int, str, str], ...]:
        """Each cell that the move touches, with its piece before and after."""
        arrival = (self.cell, self.before, self.piece)
        return (arrival,) if self.source is None else (arrival, (self.source, self.piece, EMPTY))

    def fits(self, board: str) -> bool:
        return (
            board[self.cell] == self.before
            and (self.source is None or board[self.source] == self.piece)
            and (self.supply is None or self.supply.holds(board))
        )

    def apply(self, board: str) -> str:
        return self._rewrite(board, self.piece, EMPTY)

    def undo(self, board: str) -> str | None:
        """The board from which this move gives `board`, if there is one."""
        if board[self.cell] != self.piece:
            return None
        earlier = self._rewrite(board, self.before, self.piece)
        return earlier if self.fits(earlier) and self.apply(earlier) == board else None

    def _rewrite(self, board: str, at_cell: str, at_source: str) -> str:
        cell, source = self.cell, self.source
        board = f"{board[:cell]}{at_cell}{board[cell + 1 :]}"
        return board if source is None else f"{board[:source]}{at_source}{board[source + 1 :]}"


def all_moves(mechanics: Mechanics, topology: Topology, player: Player) -> tuple[Move, ...]:
    """Every move that `player` could make on some board, in order of cell."""
    rules = mechanics.moves[PLAYERS.index(player)]
    cells = range(topology.size)
    own = player.mark
    moves = [
        Move("place", cell, EMPTY, piece, supply=_supply(mechanics, piece, used_up=False))
        for piece in _placeable(mechanics, player)
        for cell in cells
    ]
    moves += [
        Move("corrupt", cell, mark, CORRUPTED[mark])
        for mark in _corruptible(mechanics, player)
        for cell in cells
    ]
    made = _placeable(mechanics, Player.FIRST) + _placeable(mechanics, Player.SECOND)
    made += [CORRUPTED[mark] for each in PLAYERS for mark in _corruptible(mechanics, each)]
    moves += [
        Move("slide", cell, EMPTY, piece, source, _supply(mechanics, own, used_up=True))
        for piece in (own, own.lower())
        if piece in made and own in made
        for pair in sorted(set(_neighbours(topology, rules.slide)))
        for source, cell in (pair, pair[::-1])
    ]
    return tuple(sorted(moves, key=lambda move: move.cell))


def _pieces_meant(word: str, player: Player) -> str:
    meanings = {"own": player.mark, "opponent": player.other.mark, "either": "OX", "any": "OX"}
    return {**meanings, "block": BLOCK, "none": "", "O": "O", "X": "X"}[word]


def _placeable(mechanics: Mechanics, player: Player) -> list[str]:
    words = mechanics.moves[PLAYERS.index(player)].place
    return list(dict.fromkeys(piece for word in words for piece in _pieces_meant(word, player)))


def _corruptible(mechanics: Mechanics, player: Player) -> list[str]:
    placed = _placeable(mechanics, Player.FIRST) + _placeable(mechanics, Player.SECOND)
    marks = _pieces_meant(mechanics.moves[PLAYERS.index(player)].corrupt, player)
    return [mark for mark in marks if mark in placed]


def _supply(mechanics: Mechanics, piece: str, used_up: bool) -> Supply | None:
    """A piece counts against the supply of the mark it was placed as, even once corrupted."""
    size = mechanics.moves[MARKS.index(piece)].pieces if piece in MARKS else None
    return None if size is None else Supply(piece + CORRUPTED[piece], size, used_up)


def _neighbours(topology: Topology, slide: str) -> list[Link]:
    """The pairs of cells that a piece may slide between."""
    if slide == "anywhere":
        return list(combinations(range(topology.size), 2))
    if slide == "along lines":
        lines = [set(line) for line in topology.lines]
        return [link for link in topology.links if any(line >= set(link) for line in lines)]
    if slide == "rows and columns":
        return [link for link in topology.links if sum(topology.offsets(*link)) == 1]
    return []
