"""A game as the exact search sees it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

from ...game import Game
from ...model import Move, State, Symmetry
from ..solution import Lookahead

Node = TypeVar("Node", bound=Hashable)
"""A position, in whatever form is quickest to play on."""


class Tree(ABC, Generic[Node]):
    """Plays moves, and leaves out those that cannot matter. A tree serves one search.

    `plies` is how many the attacker has to win in. It is infinite in a search to the end.
    """

    game: Game
    symmetries: list[Symmetry]
    free_plies: int
    """A search of so few plies is too quick to count."""

    def cost(self) -> int:
        """What to charge a budget, in positions, for the work since this was last asked."""
        return 1

    @abstractmethod
    def node(self, position: State) -> Node: ...

    @abstractmethod
    def after(self, node: Node, move: Move) -> Node: ...

    @abstractmethod
    def is_over(self, node: Node) -> bool: ...

    @abstractmethod
    def look_ahead(self, position: State) -> Lookahead: ...

    @abstractmethod
    def likeliest_first(self, node: Node, moves: list[Move]) -> list[Move]: ...

    @abstractmethod
    def wins_at_sight(self, node: Node, plies: float) -> bool | None:
        """Whether the player to move can force a win, or None if that takes a search."""

    @abstractmethod
    def loses_at_sight(self, node: Node, plies: float) -> bool | None:
        """Likewise, whether the other player can."""

    @abstractmethod
    def attacks(self, node: Node, plies: float) -> Iterator[Node]:
        """Where the attacker's moves lead, likeliest first. If any move wins, one of these does."""

    @abstractmethod
    def defences(self, node: Node, plies: float) -> Iterator[Node]:
        """Likewise the defender's. If any move holds out, one of these does, and only then."""

    @abstractmethod
    def pass_if_harmless(self, node: Node, plies: float) -> Node | None:
        """The defender's node with the attacker to move, where a move is never worse than none."""

    def blocks(self, node: Node, moves: list[Move]) -> list[Move]:
        """Those of the moves that plainly meet a threat, to prefer when showing a line of play."""
        return []
