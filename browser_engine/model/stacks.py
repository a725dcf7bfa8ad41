"""Finds the runs of cells that can only fill from one end, as columns do under gravity."""

from collections import defaultdict

from .mechanics import Mechanics
from .moves import Move
from .pieces import EMPTY

Stack = tuple[int, ...]
"""Cells, from the bottom up. None holds a piece unless all those below it do."""


def find_stacks(mechanics: Mechanics) -> list[Stack]:
    """Every cell is in one stack. In most games it is there alone."""
    cells, start = mechanics.topology.cells, mechanics.start.board
    needs = defaultdict(list)
    for move in (move for moves in mechanics.moves.values() for move in moves):
        if move.succession or move.other_changes:  # It may take a piece from under another.
            return [(cell,) for cell in cells]
        if move.before == EMPTY:
            needs[move.cell].append(_must_be_filled(move))
    below = {cell: frozenset.intersection(*needs[cell] or [frozenset()]) for cell in cells}
    stacks: dict[frozenset[int], Stack] = {}
    for cell in sorted(cells, key=lambda cell: len(below[cell])):
        starts_in_the_air = start[cell] != EMPTY and any(start[n] == EMPTY for n in below[cell])
        stack = (cell,) if starts_in_the_air else (*stacks.pop(below[cell], ()), cell)
        stacks[frozenset(stack)] = stack
    return sorted(stacks.values())


def _must_be_filled(move: Move) -> frozenset[int]:
    none_empty = (each for each in move.guards if (each.symbols, each.counts) == (EMPTY, range(1)))
    return frozenset(cell for guard in none_empty for cell in guard.cells or ())
