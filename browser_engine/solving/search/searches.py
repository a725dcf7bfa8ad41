"""Chooses the quickest form in which a game can be searched, and the speed-ups that apply."""

from collections.abc import Callable
from typing import Any

from ...game import Game
from ...model import State
from ..budget import Budget
from .bitboards import Bitboards
from .board_tree import BoardTree
from .forced_wins import ForcedWins
from .line_tree import LineTree
from .move_table import MoveTable
from .tree import Tree


class Searches:
    def __init__(self, game: Game, read_table: Callable[[], str] | None = None) -> None:
        self.game = game
        self.table = MoveTable(game, self.tree, read_table) if read_table else None
        self.bitboards = Bitboards(game) if game.traits.is_race_for_lines else None
        self.is_small = game.traits.is_positional and (
            game.topology.size <= 27 or max(map(len, game.lines)) <= 3
        )
        """Whether the board has so few cells, or such short lines, that wins are short."""

    def tree(self) -> Tree[Any]:
        return LineTree(self.bitboards) if self.bitboards else BoardTree(self.game)

    def forced_wins(self, position: State, budget: Budget) -> ForcedWins | None:
        if self.bitboards and not self.bitboards.has_gravity:
            return ForcedWins(self.bitboards, position, budget)
        return None
