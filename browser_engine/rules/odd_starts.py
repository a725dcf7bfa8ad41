"""Finds what in a `start` is at odds with the rules for moves.

Such a start is played as it is written, because format 1 allows it. It is probably a slip, so
whatever loads the file says what will happen.
"""

from collections.abc import Iterator

from ..english import counted, listed
from ..model import EMPTY, Player, Topology
from .compile import compile_topology
from .compile_moves import column_of, placed_as
from .read import read_rules
from .schema import Rules


def start_warnings(toml: str) -> list[str]:
    rules = read_rules(toml)
    return list(describe_odd_start(rules, compile_topology(rules.board)))


def describe_odd_start(rules: Rules, topology: Topology) -> Iterator[str]:
    for player, moves in rules.moves.items():
        if spare := spare_pieces(rules, player):
            yield (
                f"{player.mark} has only {counted(moves.pieces or 0, 'piece')}, but the start has "
                f"{spare} more than that. They all stay in play, and no more can be placed."
            )
    if cells := cells_in_mid_air(rules, topology):
        names = listed(map(topology.cell_name, cells))
        yield (
            f"The start has {'a piece' if len(cells) == 1 else 'pieces'} in mid-air, on {names}. "
            "Such a piece stays where it is, and other pieces fall past it."
        )


def spare_pieces(rules: Rules, player: Player) -> int:
    """How many more of a player's pieces the start has than `moves.pieces` gives them."""
    supply = rules.moves[player].pieces
    on_board = sum(map(rules.start.count, placed_as(player.mark)))
    return 0 if supply is None else max(0, on_board - supply)


def cells_in_mid_air(rules: Rules, topology: Topology) -> list[int]:
    """Those that start with a piece above a gap, if every piece that is placed must fall."""
    placers = [moves for moves in rules.moves.values() if moves.place]
    if not placers or not all(moves.gravity for moves in placers):
        return []
    return [
        cell
        for cell in topology.cells
        if rules.start[cell] != EMPTY
        and any(rules.start[below] == EMPTY for below in column_of(cell, topology).below)
    ]
