"""A swept game's positions up to symmetry, one at a time, with the moves between them."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from operator import add
from typing import NamedTuple

from ..game import Game
from ..model.moves import Move
from ..model.position import Position, Value
from ..solving.solution import SweptSolution


class Node(NamedTuple):
    position: Position
    value: Value
    moves: list[Move]
    children: list[int]
    """The number of the node that each move leads to."""


def walk(solution: SweptSolution) -> Iterator[Node]:
    """Breadth first from the empty board, trying cells in reading order.

    Nodes are numbered from 0 as they are met, and each keeps the first orientation met. Without
    slides a position has only one ply, so every node comes after all that lead to it.
    """
    game = solution.game
    changes = _changes(game)
    # A board is carried with its number under each symmetry, and known by the greatest of them.
    queue = deque([(game.start, (0,) * len(game.symmetries))])
    numbers = {(0, game.start.turn): 0}
    while queue:
        position, images = queue.popleft()
        moves, children, turn = solution.moves(position), [], position.turn.other
        for move in moves:
            after = tuple(map(add, images, changes[move]))
            count = len(numbers)
            number = numbers.setdefault((max(after), turn), count)
            if number == count:
                queue.append((Position(move.apply(position.board), turn), after))
            children.append(number)
        yield Node(position, solution.value(position), moves, children)


@lru_cache(maxsize=4)
def graph(solution: SweptSolution) -> list[Node]:
    return list(walk(solution))


def _changes(game: Game) -> dict[Move, tuple[int, ...]]:
    """What each move adds to a board's number, under each symmetry."""
    digit, base = game.pieces.symbols.index, len(game.pieces.symbols)
    return {
        move: tuple(
            sum((digit(new) - digit(old)) * base ** turned[cell] for cell, old, new in move.changes)
            for turned in game.symmetries
        )
        for moves in game.all_moves.values()
        for move in moves
    }
