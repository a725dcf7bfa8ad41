"""Which puzzles are on a sheet, and which sheets make a class set."""

from collections.abc import Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from ...model import MoveKind, State
from ...play import Level, PuzzleKind, dealt_puzzles, shuffled_puzzles
from ...solving import Solution

YOUNG = "young"
"""The level for children of five to seven, whose every puzzle is won by placing one piece."""
LAST_SEED = 999_999_999

_TRIES_FOR_EACH = 5
"""How many numbers are tried, for each sheet or puzzle that is wanted."""


class Sheet(NamedTuple):
    series: str
    seed: int
    puzzles: list[tuple[PuzzleKind, State]]


def room_on_a_sheet(solution: Solution) -> int:
    return 6 if solution.game.topology.is_flat else 4


def sheet_of(solution: Solution, level: str, series: str, seed: int) -> Sheet:
    room = room_on_a_sheet(solution)
    if level == YOUNG:
        puzzles = [(PuzzleKind.WIN, each) for each in islice(_wins_in_one(solution, seed), room)]
    elif series == "1":
        puzzles = shuffled_puzzles(solution, Level(level), seed)[:room]
    else:
        puzzles = dealt_puzzles(solution, Level(level), seed, room)
    return Sheet(series, seed, puzzles)


def class_set(solution: Solution, level: str, series: str, seed: int, copies: int) -> list[Sheet]:
    """Sheets from this number on, of which no two have the same puzzles. There may be too few.

    Series 2 soon comes round to its first sheet again, and series 1 then makes up the number.
    """
    seeds = [seed, *((seed + n) % LAST_SEED + 1 for n in range(_TRIES_FOR_EACH * copies))]
    numbers = chain(((series, n) for n in seeds[:copies]), (("1", n) for n in seeds))
    sheets: dict[frozenset[tuple[PuzzleKind, State]], Sheet] = {}
    for number in numbers:
        sheet = sheet_of(solution, level, *number)
        sheets.setdefault(frozenset(sheet.puzzles), sheet)
        if len(sheets) == copies:
            break
    return list(sheets.values())


def _wins_in_one(solution: Solution, seed: int) -> Iterator[State]:
    """From each of some random games, the first position in which the mover can place and win."""
    game, chance, seen = solution.game, Random(seed), set[State]()
    for _ in range(_TRIES_FOR_EACH * room_on_a_sheet(solution)):
        position = game.start
        for _ in range(game.topology.size):
            if not (moves := game.moves(position)):
                break
            if wins := game.winning_moves(position):
                is_plain = len(wins) == 1 and wins[0][0].kind is MoveKind.PLACE
                if is_plain and game.canonical(position) not in seen:
                    seen.add(game.canonical(position))
                    yield position
                break
            # Unlike `choice`, `random` is the same in every version of Python.
            position = game.play(position, moves[int(chance.random() * len(moves))])
