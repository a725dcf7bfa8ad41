"""Boards with words beside them, of which every lesson, game and trap is made."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from ..analysis import describe_any_move, explain
from ..game import Game
from ..model import Move, Payoff, State, Value
from ..solving import complete_solution
from ..text import names_of


class Scene(NamedTuple):
    position: State
    title: str
    text: str
    to_play: Sequence[Move] = ()
    """The moves that it recommends."""
    played: Move | None = None
    """The move that has just been made."""


class Choices(NamedTuple):
    """The moves left by the standing rules, which look alike to a player who sees no further."""

    right: list[Move]
    """Those that keep the result, the best first."""
    wrong: list[Move]
    """The others, with those that are punished soonest first."""
    values: dict[Move, Value]

    @property
    def risk(self) -> float:
        return len(self.wrong) / (len(self.right) + len(self.wrong))


def choices_in(game: Game, position: State) -> Choices:
    """The game must not be over."""
    solution = complete_solution(game)
    values, result = dict(solution.move_values(position)), solution.value(position).result
    wins, safe = solution.look_ahead(position)
    moves = wins or safe or list(values)
    merits = {move: values[move].merit(position.turn) for move in moves}
    right = sorted((m for m in moves if values[m].result is result), key=lambda m: -merits[m])
    wrong = sorted((m for m in moves if values[m].result is not result), key=merits.__getitem__)
    return Choices(right, wrong, values)


def reason_for(game: Game, position: State, move: Move) -> str:
    solution = complete_solution(game)
    value = dict(solution.move_values(position))[move]
    return explain(names_of(game), solution, position, move, value)


def why_right(game: Game, position: State, move: Move) -> str:
    """Where several moves draw, what this one does says more than the traps that it may set."""
    right, _, values = choices_in(game, position)
    if right[1:] and values[move].winner is None and not game.outcome(game.play(position, move)):
        return describe_any_move(names_of(game), position, move)
    return reason_for(game, position, move)


def stakes(game: Game, position: State) -> str:
    """Such as "7 of the 8 moves that look safe lose". Some move must be wrong."""
    right, wrong, _ = choices_in(game, position)
    is_won = complete_solution(game).value(position).payoff(position.turn) is Payoff.WIN
    one, many = ("gives up the win", "give up the win") if is_won else ("loses", "lose")
    count = f"{len(wrong)} of the {len(right) + len(wrong)} moves that look safe"
    return f"{count} {one if len(wrong) == 1 else many}"


def positions_along(game: Game, moves: Iterable[Move]) -> list[State]:
    """The start, and the position after each move."""
    return list(accumulate(moves, game.play, initial=game.start))


def written_moves(game: Game, moves: Iterable[Move]) -> str:
    """A slide that follows another is cut short: "Slide point 2 to point 9 → 5 to 4"."""
    names, titles, is_sliding = names_of(game), [], False
    cells = [
        str(cell + 1) if names.by_number else name.removeprefix("the ")
        for cell, name in enumerate(names.cells)
    ]
    for move in moves:
        if is_sliding and move.source is not None:
            titles.append(f"{cells[move.source]} to {cells[move.cell]}")
        else:
            titles.append(names.move_title(move))
        is_sliding = move.source is not None
    return " → ".join(titles)
