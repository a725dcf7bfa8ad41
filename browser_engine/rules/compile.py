"""Turns the phrases of a rule file into the engine's model."""

from ..model import EMPTY, MARKS, PLAYERS, Mechanics, PieceSet, Player, Position
from .compile_endings import compile_endings
from .compile_moves import compile_moves, pieces_in_play
from .pieces import ALL_PIECES
from .schema import Rules


def compile_rules(rules: Rules) -> Mechanics:
    topology = rules.grid.topology(rules.in_a_row, rules.extra_lines)
    in_play, owns_marks = pieces_in_play(rules), _owns_marks(rules)
    symbols = {piece.symbol for piece in in_play}
    writable = tuple(
        piece
        for piece in ALL_PIECES
        if piece in in_play or (owns_marks and piece.swapped in symbols)
    )
    return Mechanics(
        topology=topology,
        pieces=PieceSet(in_play, writable),
        start=Position(EMPTY * topology.size, Player.FIRST),
        moves={player: compile_moves(rules, topology, player) for player in PLAYERS},
        endings=compile_endings(rules.endings, in_play),
        owns_marks=owns_marks,
    )


def _owns_marks(rules: Rules) -> bool:
    placed = {word for moves in rules.moves.values() for word in moves.place}
    if placed & set(MARKS):  # The rules name a mark outright, so the marks cannot be swapped.
        return False
    return rules.endings.clean_line.startswith("mark") or bool(placed & {"own", "opponent"})
