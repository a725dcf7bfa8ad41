"""Compiles the `[moves]` of a rule file. Each kind of move has a function here."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ..model import (
    EMPTY,
    MARKS,
    NO_PIECE,
    PLAYERS,
    Change,
    Guard,
    Link,
    Mark,
    Move,
    MoveKind,
    MoveName,
    Piece,
    Player,
    Topology,
)
from .pieces import ALL_PIECES, BLOCK, CORRUPTED, PLAIN
from .schema import Rules

_TAKE = MoveName("take", "taking {cell}")
_PLACE = MoveName("place", "placing {a_piece} in {cell}", "{piece} in {cell}")
_CORRUPT = MoveName("corrupt", "corrupting {cell}", "Corrupt {cell}")
_SLIDE = MoveName("slide", "sliding from {source} to {cell}", "Slide {source} to {cell}")


def compile_moves(rules: Rules, topology: Topology, player: Player) -> tuple[Move, ...]:
    kinds = (_placings, _corruptions, _slides)
    moves = (move for kind in kinds for move in kind(rules, topology, player))
    return tuple(sorted(moves, key=lambda move: move.cell))


def pieces_in_play(rules: Rules) -> tuple[Piece, ...]:
    made = {NO_PIECE, *_placed_by_anyone(rules)}
    made |= {CORRUPTED[mark.other] for player in PLAYERS for mark in _corruptible(rules, player)}
    return tuple(piece for piece in ALL_PIECES if piece in made)


def _placings(rules: Rules, topology: Topology, player: Player) -> Iterator[Move]:
    """Written `5`, or with the piece's letter, as in `5x`, where there is a choice."""
    pieces = _placeable(rules, player)
    for piece in pieces:
        name, letter = (_PLACE, piece.letter) if len(pieces) > 1 else (_TAKE, "")
        guards: tuple[Guard, ...] = ()
        if piece.mark and (supply := rules.moves[piece.mark.player].pieces):
            guards = (Guard(_placed_as(piece.mark), range(supply)),)
        for cell in range(topology.size):
            code = f"{cell + 1}{letter}"
            yield Move(code, MoveKind.PLACE, name, cell, EMPTY, piece.symbol, guards=guards)


def _corruptions(rules: Rules, topology: Topology, player: Player) -> Iterator[Move]:
    """Written `5c`."""
    for mark in _corruptible(rules, player):
        before, after = PLAIN[mark].symbol, CORRUPTED[mark.other].symbol
        for cell in range(topology.size):
            yield Move(f"{cell + 1}c", MoveKind.CONVERT, _CORRUPT, cell, before, after)


def _slides(rules: Rules, topology: Topology, player: Player) -> Iterator[Move]:
    """Written `4-5`. They begin once the whole supply of the player's mark is on the board."""
    own, in_play = rules.moves[player], pieces_in_play(rules)
    if own.pieces is None or PLAIN[player.mark] not in in_play:
        return
    all_placed = Guard(_placed_as(player.mark), range(own.pieces, topology.size + 1))
    for piece in (piece for piece in in_play if piece.mark is player.mark):
        for one, other in sorted(_slide_links(topology, own.slide)):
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


def _slide_links(topology: Topology, slide: str) -> list[Link]:
    if slide == "anywhere":
        return list(combinations(range(topology.size), 2))
    if slide == "along lines":
        lines = [set(line) for line in topology.lines]
        return [link for link in topology.links if any(line >= set(link) for line in lines)]
    if slide == "rows and columns":
        return [link for link in topology.links if sum(topology.offsets(*link)) == 1]
    return []


def _placed_as(mark: Mark) -> str:
    """A piece counts against the supply of the mark it was placed as, even once corrupted."""
    return PLAIN[mark].symbol + CORRUPTED[mark.other].symbol


def _placeable(rules: Rules, player: Player) -> list[Piece]:
    pieces = []
    for word in rules.moves[player].place:
        pieces += [BLOCK] if word == "block" else [PLAIN[mark] for mark in _marks(word, player)]
    return list(dict.fromkeys(pieces))


def _placed_by_anyone(rules: Rules) -> set[Piece]:
    return {piece for player in PLAYERS for piece in _placeable(rules, player)}


def _corruptible(rules: Rules, player: Player) -> list[Mark]:
    marks = _marks(rules.moves[player].corrupt, player)
    return [mark for mark in marks if PLAIN[mark] in _placed_by_anyone(rules)]


def _marks(word: str, player: Player) -> Sequence[Mark]:
    """The marks that a word means to this player."""
    if word in MARKS:
        return [Mark(word)]
    own, opposing = [player.mark], [player.other.mark]
    meanings = {"own": own, "opponent": opposing, "either": MARKS, "any": MARKS, "none": []}
    return meanings[word]
