"""Chooses which positions get a file of their own. The engine draws the rest at `lookup/`."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from browser_engine.moves import Move
from browser_engine.position import Position
from browser_engine.solution import Solution


def choose_files(solution: Solution, budget: int) -> set[Position]:
    """Up to `budget` positions: the openings' best lines, the winning strategy, then by ply."""
    game = solution.game
    wanted = chain(
        _opening_lines(solution), winning_strategy(solution), _walk(solution, game.moves)
    )
    return set(islice(_without_repeats(wanted), budget))


def winning_strategy(solution: Solution) -> Iterator[Position]:
    """Every position that can arise while the winner, if there is one, follows the best line."""
    winner = solution.value(solution.game.start).winner

    def moves(position: Position) -> list[Move]:
        if position.turn != winner:
            return solution.game.moves(position)
        best = solution.best_move(position)
        return [best] if best else []

    return iter(()) if winner is None else _walk(solution, moves)


def _opening_lines(solution: Solution) -> Iterator[Position]:
    game = solution.game
    openings = [game.play(game.start, move) for move in game.moves(game.start)]
    yield from (game.start, *openings)
    for start in (game.start, *openings):
        yield from (position for _, position in solution.best_line(start))


def _walk(solution: Solution, moves: Callable[[Position], list[Move]]) -> Iterator[Position]:
    """Breadth first from the empty board."""
    game = solution.game
    seen, queue = {game.start}, deque([game.start])
    while queue:
        yield (position := queue.popleft())
        for move in moves(position):
            if (after := game.play(position, move)) not in seen:
                seen.add(after)
                queue.append(after)


def _without_repeats(positions: Iterable[Position]) -> Iterator[Position]:
    seen = set()
    for position in positions:
        if position not in seen:
            seen.add(position)
            yield position
