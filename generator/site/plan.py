"""Chooses which positions get a file of their own. The engine draws the rest at `lookup/`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice

from browser_engine import Solution
from browser_engine.model import Move, Result, State, breadth_first
from browser_engine.solving import CompleteSolution
from browser_engine.stats import walk


def choose_files(solution: Solution, budget: int) -> set[State]:
    """Up to `budget` positions: the openings' best lines, the winning strategy, then by ply."""
    wanted = chain(
        _openings_played_out(solution), winning_strategy(solution), _walk(solution, solution.moves)
    )
    return set(islice(_without_repeats(wanted), budget))


def choose_searched_files(solution: Solution, budget: int) -> set[State]:
    """As `choose_files`, where links may turn the board.

    A 3-D strategy is mostly replies that lose at once. Only the main lines keep their orientation.
    If not even the start is proven, the openings would each cost a whole search and say little.
    """
    game = solution.game
    if solution.result is Result.UNKNOWN:
        return set(islice([game.start], budget))

    def main_moves(position: State) -> list[Move]:
        moves = _strategy_moves(solution, position)
        return solution.look_ahead(position).safe if len(moves) > 1 else moves

    main = dict.fromkeys(
        islice(chain(_openings_played_out(solution), _walk(solution, main_moves)), budget)
    )
    whole = _walk(
        solution,
        partial(_strategy_moves, solution),
        lambda position: position if position in main else game.canonical(position),
    )
    return set(islice(_without_repeats(chain(main, whole)), budget))


def every_position(solution: CompleteSolution) -> set[State]:
    """One of each set of symmetric positions."""
    return {solution.game.canonical(node.position) for node in walk(solution)}


def winning_strategy(solution: Solution) -> Iterator[State]:
    """Every position that can arise while the winner, if there is one, follows the best line."""
    return _walk(solution, partial(_strategy_moves, solution))


def _strategy_moves(solution: Solution, position: State) -> list[Move]:
    winner = solution.value(solution.game.start).winner
    if position.turn != winner:
        return [] if winner is None else solution.moves(position)
    return [best] if (best := solution.best_move(position)) else []


def _openings_played_out(solution: Solution) -> Iterator[State]:
    game = solution.game
    openings = [game.play(game.start, move) for move in game.moves(game.start)]
    yield from (game.start, *openings)
    for start in (game.start, *openings):
        yield from (position for _, position in solution.best_play(start))


def _walk(
    solution: Solution,
    moves: Callable[[State], list[Move]],
    orient: Callable[[State], State] = lambda position: position,
) -> Iterator[State]:
    game = solution.game
    return breadth_first(
        game.start, lambda position: [orient(game.play(position, m)) for m in moves(position)]
    )


def _without_repeats(positions: Iterable[State]) -> Iterator[State]:
    seen = set()
    for position in positions:
        if position not in seen:
            seen.add(position)
            yield position
