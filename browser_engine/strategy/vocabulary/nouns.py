"""What a game's rules call its cells, pieces and lines."""

from typing import NamedTuple

from ...game import Game
from ...text import names_of


class Nouns(NamedTuple):
    cell: str
    piece: str
    line: str


def is_number(label: str) -> bool:
    return label.removeprefix("-").isdecimal()


def nouns_of(game: Game) -> Nouns:
    names = names_of(game)
    line = "line" if names.total is None else "sum"
    if names.by_label:
        label = "number" if all(map(is_number, game.labels)) else "word"
        return Nouns(label, label, line)
    if game.traits.line_sum is not None:
        return Nouns(game.topology.noun, "number", "line")
    only_marks = all(move.source is None for moves in game.all_moves.values() for move in moves)
    only_marks &= not any(p.is_block or p.adjective or p.supply for p in game.pieces.in_play)
    return Nouns(game.topology.noun, "mark" if only_marks else "piece", line)
