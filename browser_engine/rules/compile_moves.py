"""Compiles the `[moves]` of a rule file. Each kind of move has a function here."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..model import (
    EMPTY,
    MARKS,
    NO_PIECE,
    PLAYERS,
    Change,
    Grid,
    Guard,
    Link,
    Mark,
    Move,
    MoveKind,
    MoveName,
    Piece,
    PieceSet,
    Player,
    Topology,
)
from .pieces import BLOCK, CORRUPTED, PLAIN, ageing
from .schema import BoardRules, Rules

_TAKE = MoveName("take", "taking {cell}")
_PLACE = MoveName("place", "placing {a_piece} in {cell}", "{piece} in {cell}")
_DROP = MoveName("drop", "dropping into {cell}", "Drop into {cell}")
_CORRUPT = MoveName("corrupt", "corrupting {cell}", "Corrupt {cell}")
_SLIDE = MoveName("slide", "sliding from {source} to {cell}", "Slide {source} to {cell}")


def compile_moves(
    rules: Rules, topology: Topology, pieces: PieceSet, player: Player
) -> tuple[Move, ...]:
    kinds = (_placings, _corruptions, _slides)
    moves = [move for kind in kinds for move in kind(rules, topology, player)]
    if topology.parts:
        moves = [_while_alive(move, topology, pieces) for move in moves]
    return tuple(sorted(moves, key=lambda move: move.cell))


def all_pieces(rules: Rules) -> list[Piece]:
    """Every piece that these rules could mean, whether or not it is ever played."""
    marks = [piece for mark in MARKS for piece in _pieces_of(mark, rules)]
    return [NO_PIECE, *marks, *CORRUPTED.values(), BLOCK]


def pieces_in_play(rules: Rules) -> tuple[Piece, ...]:
    made = {NO_PIECE, *_put_down(rules)}
    made |= {CORRUPTED[mark.other] for player in PLAYERS for mark in _corruptible(rules, player)}
    made |= {
        each
        for piece in made
        if piece.mark and piece.lasts
        for each in _pieces_of(piece.mark, rules)
    }
    return tuple(piece for piece in all_pieces(rules) if piece in made)


def _pieces_of(mark: Mark, rules: Rules) -> list[Piece]:
    """What a mark is placed as, and then any older forms of it."""
    keep = rules.moves[mark.player].keep
    return ageing(mark, keep) if keep else [PLAIN[mark]]


def _placings(rules: Rules, topology: Topology, player: Player) -> Iterator[Move]:
    """Written `5`, or with the piece's letter, as in `5x`, where there is a choice."""
    own, pieces = rules.moves[player], _placeable(rules, player)
    for piece in pieces:
        name, letter = (_DROP if own.gravity else _TAKE), ""
        if len(pieces) > 1:
            name, letter = _PLACE, piece.letter
        succession = ""
        if piece.mark and piece.lasts:
            succession = "".join(each.symbol for each in _pieces_of(piece.mark, rules)) + EMPTY
        for cell in topology.cells:
            if cell not in own.not_on:
                yield Move(
                    f"{cell + 1}{letter}",
                    MoveKind.PLACE,
                    name,
                    cell,
                    EMPTY,
                    piece.symbol,
                    guards=tuple(_guards_on_placing(rules, topology, player, piece, cell)),
                    also_chosen_at=column_of(cell, topology).above if own.gravity else (),
                    succession=succession,
                )


def _guards_on_placing(
    rules: Rules, topology: Topology, player: Player, piece: Piece, cell: int
) -> Iterator[Guard]:
    own = rules.moves[player]
    if piece.mark and (supply := rules.moves[piece.mark.player].pieces):
        yield Guard(placed_as(piece.mark), range(supply), "there are no more of those pieces")
    if cell in own.not_first and player is Player.FIRST:
        yield Guard(EMPTY, range(rules.start.count(EMPTY)), "the first move may not go there")
    if own.gravity and (below := column_of(cell, topology).below):
        yield Guard(EMPTY, range(1), "a piece would fall further", below)


class Column(NamedTuple):
    above: tuple[int, ...]
    below: tuple[int, ...]


def column_of(cell: int, topology: Topology) -> Column:
    """The other cells of a cell's column."""
    panel = next(panel for panel in topology.panels if cell in panel.cells)
    column = [
        n for n in topology.cells if n in panel.cells and (n - cell) % topology.row_length == 0
    ]
    return Column(tuple(n for n in column if n < cell), tuple(n for n in column if n > cell))


def _while_alive(move: Move, topology: Topology, pieces: PieceSet) -> Move:
    """The move, but only while its board has no line."""
    board = next(part for part in topology.parts if move.cell in part)
    no_line = [
        Guard(symbols, range(len(line)), "that board is dead", line)
        for line in topology.lines
        for symbols in pieces.counting_as.values()
        if symbols and line[0] in board
    ]
    return move._replace(guards=(*move.guards, *no_line))


def _corruptions(rules: Rules, topology: Topology, player: Player) -> Iterator[Move]:
    """Written `5c`."""
    for mark in _corruptible(rules, player):
        before, after = PLAIN[mark].symbol, CORRUPTED[mark.other].symbol
        for cell in topology.cells:
            yield Move(f"{cell + 1}c", MoveKind.CONVERT, _CORRUPT, cell, before, after)


def _slides(rules: Rules, topology: Topology, player: Player) -> Iterator[Move]:
    """Written `4-5`. They begin once the whole supply of the player's mark is on the board."""
    own, in_play = rules.moves[player], pieces_in_play(rules)
    if own.pieces is None or PLAIN[player.mark] not in in_play:
        return
    enough = range(own.pieces, topology.size + 1)
    all_placed = Guard(placed_as(player.mark), enough, "the pieces are not all down yet")
    for piece in (piece for piece in in_play if piece.mark is player.mark):
        for one, other in sorted(_slide_links(rules.board, topology, own.slide)):
            for source, cell in ((one, other), (other, one)):
                yield Move(
                    f"{source + 1}-{cell + 1}",
                    MoveKind.SLIDE,
                    _SLIDE,
                    cell,
                    EMPTY,
                    piece.symbol,
                    other_changes=(Change(source, piece.symbol, EMPTY),),
                    guards=(all_placed,),
                    source=source,
                )


def _slide_links(board: BoardRules, topology: Topology, slide: str) -> Sequence[Link]:
    if slide == "anywhere":
        return list(combinations(topology.cells, 2))
    if slide == "any neighbour":
        return topology.links
    if slide == "along lines":
        lines = [set(line) for line in topology.lines]
        return [link for link in topology.links if any(line >= set(link) for line in lines)]
    on_one_board = board.links if slide == "along links" else ()
    if slide == "rows and columns" and isinstance(board.shape, Grid):
        on_one_board = board.shape.steps(diagonals=False)
    return [
        (one + start, other + start)
        for start in range(0, board.size, board.shape.size)
        for one, other in on_one_board
        if board.missing.isdisjoint((one, other))
    ]


def placed_as(mark: Mark) -> str:
    """A piece counts against the supply of the mark it was placed as, even once corrupted."""
    return PLAIN[mark].symbol + CORRUPTED[mark.other].symbol


def _placeable(rules: Rules, player: Player) -> list[Piece]:
    pieces = []
    for word in rules.moves[player].place:
        if word == "block":
            pieces.append(BLOCK)
        else:
            pieces += [_pieces_of(mark, rules)[0] for mark in _marks(word, player)]
    return list(dict.fromkeys(pieces))


def _put_down(rules: Rules) -> set[Piece]:
    """The pieces that somebody may place, or that stand on the board at the start."""
    uncorrupted = [piece for piece in all_pieces(rules) if piece not in CORRUPTED.values()]
    at_start = {piece for piece in uncorrupted if piece.symbol in rules.start}
    return at_start | {piece for player in PLAYERS for piece in _placeable(rules, player)}


def _corruptible(rules: Rules, player: Player) -> list[Mark]:
    marks = _marks(rules.moves[player].corrupt, player)
    return [mark for mark in marks if PLAIN[mark] in _put_down(rules)]


def _marks(word: str, player: Player) -> Sequence[Mark]:
    """The marks that a word means to this player."""
    if word in MARKS:
        return [Mark(word)]
    own, opposing = [player.mark], [player.other.mark]
    meanings = {"own": own, "opponent": opposing, "either": MARKS, "any": MARKS, "none": []}
    return meanings[word]
