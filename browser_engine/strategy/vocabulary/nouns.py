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
    only_marks = all(move.source is None for moves in game.all_moves.values() for move in moves)
    only_marks &= all(piece.mark and not piece.adjective for piece in game.pieces.in_play[1:])
    return Nouns(game.topology.noun, "mark" if only_marks else "piece", line)
