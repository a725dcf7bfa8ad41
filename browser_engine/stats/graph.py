"""A fully solved game's positions up to symmetry, one at a time, with the moves between them."""

from collections.abc import Iterator
from functools import lru_cache
from operator import add
from typing import NamedTuple

from ..game import Game
from ..model import EMPTY, Frontier, Move, State, Value
from ..solving import CompleteSolution


class Node(NamedTuple):
    position: State
    value: Value
    moves: list[Move]
    children: list[int]
    """The number of the node that each move leads to."""


_Arrival = tuple[State, Move | None, tuple[int, ...]]


def walk(solution: CompleteSolution) -> Iterator[Node]:
    """Breadth first from the start, trying cells in reading order.

    Nodes are numbered from 0 as they are met, and each keeps the first orientation met.
    """
    game = solution.game
    changes = _changes(game)
    # A board is carried with its number under each symmetry, and known by the greatest of them.
    # Most moves lead to a node that has been met, so none is played until its node is visited.
    images = _numbers(game, game.start.board)
    frontier = Frontier[_Arrival]((max(images), game.start.turn), (game.start, None, images))
    for before, last_move, images in frontier:
        position = game.play(before, last_move) if last_move else before
        moves, children, turn = solution.moves(position), [], position.turn.other
        for move in moves:
            if move.succession or move.sends:
                after = _numbers(game, move.apply(position.board))
            else:
                after = tuple(map(add, images, changes[move]))
            children.append(frontier.add((max(after), turn), (position, move, after)))
        yield Node(position, solution.value(position), moves, children)


def listing(solution: CompleteSolution) -> Iterator[tuple[State, Value]]:
    """The positions and values of `walk`, in its order, for work that needs no moves."""
    return solution.quick_listing() or ((node.position, node.value) for node in walk(solution))


@lru_cache(maxsize=4)
def graph_of(solution: CompleteSolution) -> list[Node]:
    return list(walk(solution))


def _numbers(game: Game, board: str) -> tuple[int, ...]:
    """A board's number under each symmetry."""
    digit, base = game.pieces.symbols.index, len(game.pieces.symbols)
    filled = [(cell, digit(symbol)) for cell, symbol in enumerate(board) if symbol != EMPTY]
    return tuple(sum(n * base ** turned[cell] for cell, n in filled) for turned in game.symmetries)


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
