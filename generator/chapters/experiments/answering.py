"""Strategies that only answer the opponent's last move, played against everything."""

from collections import Counter
from collections.abc import Callable

from browser_engine.model import Position, Result
from generator.chapters.example import Example

_Answer = Callable[[Example], list[str]]


def results(start: Example, answer: _Answer) -> Counter[Result]:
    """The results of every game from `start`, where the player who has just moved answers so."""
    known: dict[Position, Counter[Result]] = {}

    def after_reply(example: Example) -> Counter[Result]:
        if example.outcome:
            return Counter([example.result])
        codes = answer(example)
        assert codes, f"There is no answer on {example.board}"
        return sum((from_here(example.then(code)) for code in codes), Counter())

    def from_here(example: Example) -> Counter[Result]:
        if example.outcome:
            return Counter([example.result])
        if example.position not in known:
            known[example.position] = sum(map(after_reply, example.children), Counter())
        return known[example.position]

    return from_here(start)


def _placing(example: Example, cell: int, piece: str) -> list[str]:
    moves = example.options.items()
    return [code for code, each in moves if (each.move.cell, each.move.piece) == (cell, piece)]


def opposite_with_other_mark(example: Example) -> list[str]:
    assert example.last
    move = example.last.move
    return _placing(
        example, example.game.topology.size - 1 - move.cell, example.game.pieces[move.piece].swapped
    )


def win_or_opposite_with_same_mark(example: Example) -> list[str]:
    assert example.last
    move = example.last.move
    return example.wins or _placing(example, example.game.topology.size - 1 - move.cell, move.piece)


def knights_move(example: Example) -> list[str]:
    """A knight's move from the last piece, unless that loses at once."""
    assert example.last
    places = example.game.topology.places
    x, y = places[example.last.move.cell]

    def is_a_leap(cell: int) -> bool:
        return {abs(places[cell][0] - x), abs(places[cell][1] - y)} == {1, 2}

    moves = example.options.items()
    return [code for code, each in moves if is_a_leap(each.move.cell) and each.plies != 1]


def corrupt_the_last_piece(example: Example) -> list[str]:
    assert example.last
    return [f"{example.last.cell}c"]
