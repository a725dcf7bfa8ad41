"""Strategies that only answer the opponent's last move, played against everything."""

from collections import Counter
from collections.abc import Callable

from browser_engine.model import Line, Mark, Position, Result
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


def kill_the_board_then_leap(example: Example) -> list[str]:
    """Kill the board just played on, if it is not the last. On the last, make knight's moves."""
    assert example.last
    game = example.game

    def lines(position: Position) -> list[Line]:
        return game.lines_of(position.board, Mark.CROSS)

    if lines(example.position):
        return knights_move(example)
    played = example.last.move.cell
    moves = example.options.items()
    return [code for code, each in moves if any(played in line for line in lines(each.after))]


def win_or_block_or_anything(example: Example) -> list[str]:
    return example.wins or example.threats or list(example.options)


def opposite_pair(example: Example) -> list[str]:
    """Win; else block; else place opposite your own; else threaten from a corner; else anything."""
    if urgent := example.wins or example.threats:
        return urgent
    mark = example.position.turn.mark
    moves = example.options.items()
    opposite = [code for code, each in moves if example.board[-1 - each.move.cell] == mark]
    corners = [code for code in ("1", "3", "7", "9") if code in example.options]
    threatening: list[str] = [code for code in corners if example.then(code).threats]
    return opposite or threatening or list(example.options)


def corrupt_the_last_piece(example: Example) -> list[str]:
    assert example.last
    return [f"{example.last.cell}c"]
