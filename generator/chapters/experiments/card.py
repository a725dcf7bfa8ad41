"""Finds a small set of diagrams that, with "win at once if you can", is a winning strategy."""

from functools import cache

from browser_engine.model import Position, breadth_first
from generator.chapters.example import Example

_Strategy = dict[Position, Position]
"""Where to move to from each position, both up to symmetry."""


def winning_card(start: Example) -> list[Example]:
    """The position after each of the card's moves, in the order that they can arise.

    At each turn the winner takes the move with the fewest diagrams below it, even a slower win.
    """
    game, solution = start.game, start.solution

    def children(position: Position) -> list[Position]:
        return sorted({game.canonical(game.play(position, m)) for m in solution.moves(position)})

    @cache
    def strategy(position: Position) -> _Strategy:
        if (solution.value(position).plies or 0) <= 1:
            return {}
        options = [
            {position: child}
            | {k: v for reply in children(child) for k, v in strategy(reply).items()}
            for child in children(position)
            if solution.value(child).result == start.result
        ]
        return min(options, key=len)

    targets = strategy(start.position)

    def played(example: Example) -> Example:
        return next(child for child in example.children if child.shape == targets[example.shape])

    def following(example: Example) -> list[Example]:
        return [reply for reply in played(example).replies if reply.shape in targets]

    return list(map(played, breadth_first(start, following, key=lambda example: example.shape)))
