"""Estimates moves that nothing has proven, by a tree search whose leaves play random games.

Each round walks down to some promising leaves, gives each a child for every move, and scores all
those children in one batch of games. The values then flow back up the tree.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import log, sqrt
from random import Random
from time import monotonic

from ...game import Game
from ...model import PLAYERS, Move, Player, State
from ..budget import Effort
from ..playouts import Batch, Style, Turn, wire_turn

_GAMES_A_LEAF, _LEAVES_A_ROUND, _MOST_GAMES_A_ROUND = 64, 96, 16_000
_EXPLORATION = 0.25
_TRUST_IN_BEST = 0.6
"""How much of a position's value is its best move's. The rest is the mean of those explored."""
_DELAY, _UNSURE = 0.9999, 0.98
"""A sure result counts for less with each ply before it, but for more than any random games."""
_PLIES_BEYOND_FULL = 16
"""A random game is scored as a draw once it is this much longer than filling the board takes."""
_MOST_WIRED = 400
"""With more moves than this for one player, the random games are of simpler rules."""
_GATES_A_POSITION, _GAMES_THAT_DOUBLE_A_GATE, _LEAVES_A_POSITION = 160, 3_000, 2
"""The exchange rates by which work is counted in an effort's positions."""


def estimates(
    game: Game, position: State, moves: Sequence[Move], effort: Effort
) -> dict[Move, float]:
    """For some legal moves, from -1 (a loss for their player) to 1. The effort needs a limit.

    There are none if it runs out while most of the first random games are still going on.
    """
    children = _TreeSearch(game, effort).run(position, moves) if moves else []
    return {move: child.value for move, child in zip(moves, children, strict=False)}


class _Node:
    __slots__ = ("children", "is_exact", "position", "value", "visits")

    def __init__(self, position: State) -> None:
        self.position = position
        self.value = 0.0
        """For the player who has just moved."""
        self.is_exact = False
        self.visits = 0
        self.children: list[_Node] = []

    def most_promising(self) -> "_Node":
        reach = _EXPLORATION * sqrt(log(self.visits + 1))
        unsettled = [child for child in self.children if not child.is_exact]
        return max(unsettled, key=lambda child: child.value + reach / sqrt(child.visits + 1))

    def update(self) -> None:
        """Takes the value from the children."""
        best = max(self.children, key=lambda child: child.value)
        unsettled = [child for child in self.children if not child.is_exact]
        self.is_exact = not unsettled or (best.is_exact and best.value > 0)
        if self.is_exact:
            self.value = -_DELAY * best.value
        else:
            total = best.value + sum([child.visits * child.value for child in unsettled])
            mean = total / (1 + sum([child.visits for child in unsettled]))
            self.value = -(mean + _TRUST_IN_BEST * (best.value - mean))


class _TreeSearch:
    def __init__(self, game: Game, effort: Effort) -> None:
        self._deadline, self._positions_left = monotonic() + effort.seconds, effort.positions
        self._game, self._turns, self._chance = game, _turns(game), Random(0)
        self._gates = max(len(look) + len(play) for look, play in self._turns.values())

    def run(self, position: State, moves: Sequence[Move]) -> list[_Node]:
        """A node for each move. Moves that a symmetry makes alike share one."""
        game, root = self._game, _Node(position)
        later = [game.canonical(game.play(position, move)) for move in moves]
        nodes = {each: _Node(each) for each in later}
        root.children = list(nodes.values())
        for child in root.children:
            self._settle_if_over(child)
        if not self._score([child for child in root.children if not child.is_exact]):
            return []
        while not self._is_spent() and not all(child.is_exact for child in root.children):
            if any(child.is_exact and child.value > 0 for child in root.children):
                break
            self._grow(root)
        return [nodes[each] for each in later]

    def _grow(self, root: _Node) -> None:
        """One round. If the effort runs out half-way, no value changes."""
        paths: list[list[_Node]] = []
        leaves: dict[_Node, list[_Node]] = {}
        wanted = _LEAVES_A_ROUND
        while wanted > 0:
            path = [root]
            while path[-1].children:
                path.append(path[-1].most_promising())
            for node in path:
                node.visits += 1
            paths.append(path)
            wanted -= 1
            if (leaf := path[-1]) not in leaves:
                leaves[leaf] = self._children(leaf)
                wanted -= len(leaves[leaf])
            if leaf.is_exact:
                break
        self._positions_left -= sum(map(len, paths))
        if self._score([child for children in leaves.values() for child in children]):
            for leaf, children in leaves.items():
                leaf.children = children
            for path in paths:
                for node in reversed(path[1:]):
                    if node.children:
                        node.update()

    def _children(self, node: _Node) -> list[_Node]:
        """None at all, where the node's value turns out to be exact."""
        game, position = self._game, node.position
        if self._settle_if_over(node):
            return []
        if game.winning_moves(position):
            node.value, node.is_exact = -_DELAY, True
            return []
        return [_Node(game.play(position, move)) for move in game.open_moves(position)]

    def _settle_if_over(self, node: _Node) -> bool:
        if outcome := self._game.outcome(node.position):
            winner, node.is_exact = outcome.result.winner, True
            node.value = {None: 0.0, node.position.turn: -1.0}.get(winner, 1.0)
        return node.is_exact

    def _score(self, leaves: Sequence[_Node]) -> bool:
        """Values leaves by random games, and says whether the effort lasted for most of those."""
        if not leaves:
            return True
        copies = max(1, min(_GAMES_A_LEAF, _MOST_GAMES_A_ROUND // len(leaves)))
        batch = Batch(self._game, self._turns, [leaf.position for leaf in leaves], copies)
        cost = self._gates * (1 + batch.size / _GAMES_THAT_DOUBLE_A_GATE) / _GATES_A_POSITION
        self._positions_left -= len(leaves) / _LEAVES_A_POSITION
        for _ in range(self._game.cells_left(leaves[0].position.board) + _PLIES_BEYOND_FULL):
            batch.step(self._chance)
            self._positions_left -= cost
            if not batch.playing or self._is_spent():
                break
        for number, leaf in enumerate(leaves):
            turn = leaf.position.turn
            lead = batch.count(turn.other.win, number) - batch.count(turn.win, number)
            leaf.value = _UNSURE * lead / copies
        return not self._is_spent() or 2 * batch.playing.bit_count() < batch.size

    def _is_spent(self) -> bool:
        return self._positions_left <= 0 or monotonic() >= self._deadline


@lru_cache(maxsize=4)
def _turns(game: Game) -> dict[Player, Turn]:
    moves: dict[Player, Sequence[Move]] = dict(game.all_moves)
    is_large = max(map(len, moves.values())) > _MOST_WIRED
    if is_large and game.pieces.can_pile:  # The pieces in hand are played, and none slides.
        moves = {turn: [m for m in own if m.source is None] for turn, own in moves.items()}
    elif is_large:
        # A slide becomes a placing, which shows as well who has the better lines.
        for player in PLAYERS:
            by_effect = {(m.cell, m.before, m.piece, m.guards): m for m in moves[player]}
            moves[player] = [move._replace(other_changes=()) for move in by_effect.values()]
    return {player: wire_turn(game, moves, player, Style.KEEN) for player in PLAYERS}
