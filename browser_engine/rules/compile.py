"""Turns the phrases of a rule file into the engine's model."""

from ..english import listed, quoted
from ..errors import RulesError
from ..model import EMPTY, MARKS, PLAYERS, SENT, Mechanics, Piece, PieceSet, Player, State, Topology
from .compile_endings import compile_endings
from .compile_moves import all_pieces, compile_moves, pieces_in_play, slides_with_sizes
from .schema import BoardRules, Rules

_MOST_SLIDES = 20_000
"""Enough for three sizes that move anywhere on a 4 by 4 board."""


def compile_rules(rules: Rules) -> Mechanics:
    topology, in_play = compile_topology(rules.board), pieces_in_play(rules)
    if rules.moves[Player.FIRST].sizes and slides_with_sizes(rules, topology) > _MOST_SLIDES:
        raise RulesError(
            "`moves.sizes` with this `moves.slide` gives too many moves on so large a board. "
            "Use fewer sizes, shorter slides or fewer cells."
        )
    owns_marks = _owns_marks(rules)
    pieces = PieceSet(in_play, _with_marks_swapped(in_play, rules) if owns_marks else in_play)
    return Mechanics(
        topology=topology,
        pieces=pieces,
        start=State(_checked_start(rules, topology, pieces), Player.FIRST),
        moves={player: compile_moves(rules, topology, pieces, player) for player in PLAYERS},
        endings=compile_endings(rules.endings, pieces, topology, rules.board.line_sum),
        owns_marks=owns_marks,
    )


def compile_topology(board: BoardRules) -> Topology:
    topology = board.shape.topology(board.in_a_row)
    if board.lines is not None or board.extra_lines:
        lines = topology.lines if board.lines is None else board.lines
        topology = topology.with_lines([*lines, *board.extra_lines])
    if board.missing:
        topology = topology.without(board.missing)
    if not topology.lines:
        raise RulesError("This board has no line. Give it `lines`, or a smaller `in_a_row`.")
    if board.nested:
        return topology.nested()
    return topology.copies(board.copies) if board.copies > 1 else topology


def _owns_marks(rules: Rules) -> bool:
    placed = {word for moves in rules.moves.values() for word in moves.place}
    if rules.board.line_sum is not None:
        return False
    if placed & set(MARKS):  # The rules name a mark outright, so the marks cannot be swapped.
        return False
    if len({moves.keep for moves in rules.moves.values()}) > 1:  # Their pieces differ.
        return False
    return rules.endings.clean_line.startswith("mark") or bool(placed & {"own", "opponent"})


def _with_marks_swapped(in_play: tuple[Piece, ...], rules: Rules) -> tuple[Piece, ...]:
    symbols = {piece.symbol for piece in in_play}
    return tuple(piece for piece in all_pieces(rules) if {piece.symbol, piece.swapped} & symbols)


def _checked_start(rules: Rules, topology: Topology, pieces: PieceSet) -> str:
    start = rules.start
    if not start.strip(EMPTY):
        return start
    for cell, symbol in enumerate(start):
        if symbol not in (symbols := pieces.symbols.replace(SENT, "")):
            choices = listed(symbols, "or")
            raise RulesError(f"`start`: expected {choices}, but found {quoted(symbol)}.")
        if symbol != EMPTY and cell in topology.missing:
            raise RulesError(f"`start` has a piece on cell {cell + 1}, which is `missing`.")
    for mark, symbols in pieces.counting_as.items():
        held = sorted((symbol for symbol in start if symbol in symbols), key=symbols.index)
        if rules.moves[mark.player].keep and held != list(symbols[: len(held)]):
            raise RulesError(
                f"`start`: with `moves.keep`, write each {mark} by its age: {listed(symbols)}, "
                "from the newest to the oldest."
            )
        filled = (line for line in topology.lines if all(start[cell] in symbols for cell in line))
        if (topology.nesting or not topology.parts) and (line := next(filled, None)):
            raise RulesError(f"`start`: {topology.line_name(line)} is complete already.")
    for piece in pieces.in_play:
        if piece.supply and sum(map(start.count, pieces.holding(piece))) > piece.supply.pieces:
            raise RulesError(f"`start` has {piece.indefinite_name} more often than `moves` allows.")
    for line in topology.lines if rules.board.line_sum else ():
        numbers = [pieces[start[cell]].number for cell in line]
        if None not in numbers and sum(filter(None, numbers)) == rules.board.line_sum:
            raise RulesError(f"`start`: {topology.line_name(line)} is complete already.")
    return start
