"""Strategies that only answer the opponent's last move, played against everything."""

from collections import Counter
from collections.abc import Callable

from browser_engine.model.position import Position, Result
from browser_engine.text.names import swap_marks
from generator.chapters.spot import Spot

_Answer = Callable[[Spot], list[str]]


def results(start: Spot, answer: _Answer) -> Counter[Result]:
    """The results of every game from `start`, where the player who has just moved answers so."""
    known: dict[Position, Counter[Result]] = {}

    def after_reply(spot: Spot) -> Counter[Result]:
        if spot.outcome:
            return Counter([spot.result])
        codes = answer(spot)
        assert codes, f"There is no answer on {spot.board}"
        return sum((from_here(spot.then(code)) for code in codes), Counter())

    def from_here(spot: Spot) -> Counter[Result]:
        if spot.outcome:
            return Counter([spot.result])
        if spot.position not in known:
            known[spot.position] = sum(map(after_reply, spot.children), Counter())
        return known[spot.position]

    return from_here(start)


def _placing(spot: Spot, cell: int, piece: str) -> list[str]:
    moves = spot.options.items()
    return [code for code, each in moves if (each.move.cell, each.move.piece) == (cell, piece)]


def opposite_with_other_mark(spot: Spot) -> list[str]:
    assert spot.last
    move = spot.last.move
    return _placing(spot, spot.game.grid.size - 1 - move.cell, swap_marks(move.piece))


def win_or_opposite_with_same_mark(spot: Spot) -> list[str]:
    assert spot.last
    move = spot.last.move
    return spot.wins or _placing(spot, spot.game.grid.size - 1 - move.cell, move.piece)


def knights_move(spot: Spot) -> list[str]:
    """A knight's move from the last piece, unless that loses at once."""
    assert spot.last
    grid = spot.game.grid
    origin = grid.place(spot.last.move.cell)

    def is_a_leap(cell: int) -> bool:
        return sorted(abs(a - b) for a, b in zip(origin, grid.place(cell), strict=True)) == [
            0,
            1,
            2,
        ]

    moves = spot.options.items()
    return [code for code, each in moves if is_a_leap(each.move.cell) and each.plies != 1]


def corrupt_the_last_piece(spot: Spot) -> list[str]:
    assert spot.last
    return [f"{spot.last.cell}c"]
