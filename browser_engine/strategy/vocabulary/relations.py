"""Terms for where a move's cell is from the other pieces, and for symmetry.

As with kinds of cell, a relation is used only if the game's symmetries keep it.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...game import Game
from ...model import VACANT, Look, Piece, Player
from ...text import names_of
from ..candidate import Candidate
from ..terms import Part, Term, with_denial
from .cells import centres
from .nouns import nouns_of

_NEAR = 0.05
_JARGON = {
    "in-line": ("in line",),
    "opposite": ("directly opposite",),
    "beside": ("side by side",),
    "touching": ("touching",),
    "knight": ("knight's move",),
}

Related = list[tuple[int, ...]]
"""For each cell, the cells that stand in some relation to it."""


class _Relation(NamedTuple):
    name: str
    words: str
    effort: int
    related: Related


class _Target(NamedTuple):
    """Some pieces, as they stand before the move, less any that it moves or makes vanish."""

    name: str
    one: str
    any: str
    """As it is put after "not"."""
    effort: int
    test: Callable[[Candidate, Piece], bool]
    least: int = 1


def relation_terms(game: Game, side: Player) -> Iterator[Term]:
    for relation in _relations(game):
        if game.traits.lines_are_sought:  # Tactics then give a reason, where geometry gives none.
            relation = relation._replace(effort=relation.effort + 4)
        for target in _targets(game, side):
            if target.least <= max(map(len, relation.related)):
                yield from _terms_of(relation, target)
        if relation.name == "opposite":
            yield from _mirror_terms(game, relation.related)


def _terms_of(relation: _Relation, target: _Target) -> Iterator[Term]:
    def holds(each: Candidate) -> bool:
        after, pieces = each.after.board, each.game.pieces
        board = after if pieces.can_pile else each.before.board
        cells = (cell for cell in relation.related[each.move.cell] if after[cell] not in VACANT)
        return sum(target.test(each, pieces[board[cell]]) for cell in cells) >= target.least

    name, effort = f"{relation.name}-{target.name}", relation.effort + target.effort
    words = f"{relation.words} {target.one}"
    term = Term(name, Part.RELATION, words, holds, effort, _JARGON.get(relation.name, ()))
    yield from with_denial(term, f"not {relation.words} {target.any}")


def _targets(game: Game, side: Player) -> Iterator[_Target]:
    noun, pieces = nouns_of(game).piece, [p for p in game.pieces.in_play if p.symbol not in VACANT]
    if game.owns_marks:
        yield from _owned_by(side, "yours", "your", game)
        yield from _owned_by(side.other, "theirs", "your opponent's", game)
    elif len({piece.mark for piece in pieces}) > 1:
        like, unlike = (f"{noun} {word} the one you play" for word in ("like", "unlike"))
        yield _Target("same", f"a {like}", f"any {like}", 0, lambda c, p: p.mark is c.mark)
        yield _Target("other", f"a {unlike}", f"any {unlike}", 0, lambda c, p: p.mark is not c.mark)
    yield _Target("piece", f"a {noun}", f"any {noun}", 1, lambda _, piece: True)
    if any(piece.adjective for piece in pieces):
        one, any_one = "a corrupted piece", "any corrupted piece"
        yield _Target("corrupted", one, any_one, 1, lambda _, piece: bool(piece.adjective))


def _owned_by(owner: Player, name: str, whose: str, game: Game) -> Iterator[_Target]:
    def is_owned(_: Candidate, piece: Piece) -> bool:
        return piece.mark is owner.mark

    pieces = f"{whose} {nouns_of(game).piece}s"
    yield _Target(name, f"one of {pieces}", f"any of {pieces}", 0, is_owned)
    two = f"at least two of {pieces}"
    yield _Target(f"two-of-{name}", two, f"two or more of {pieces}", 2, is_owned, least=2)
    if any(piece.lasts for piece in game.pieces.in_play if piece.mark is owner.mark):
        newest = f"{whose} newest mark"
        yield _Target(f"{name}-newest", newest, newest, 1, lambda _, p: p.symbol == owner.mark)


def _relations(game: Game) -> list[_Relation]:
    kept: list[_Relation] = []
    for whole in _all_relations(game):
        relation = whole._replace(related=_without_missing(game, whole.related))
        pairs = {(cell, to) for cell, others in enumerate(relation.related) for to in others}
        is_kept = all((turn[a], turn[b]) in pairs for turn in game.symmetries for a, b in pairs)
        if pairs and is_kept and all(relation.related != each.related for each in kept):
            kept.append(relation)
    return kept


def _without_missing(game: Game, related: Related) -> Related:
    missing = game.topology.missing
    return [
        tuple(other for other in others if missing.isdisjoint((cell, other)))
        for cell, others in enumerate(related)
    ]


def _all_relations(game: Game) -> Iterator[_Relation]:
    topology = game.topology
    in_line = [
        tuple(sorted({other for line in lines for other in line} - {cell}))
        for cell, lines in enumerate(topology.lines_through)
    ]
    if names_of(game).by_label:  # The reader sees no board.
        return
    yield _Relation("in-line", "in line with", 4, in_line)
    yield _Relation("opposite", "directly opposite", 3, _opposites(game))
    if topology.panels[0].look is Look.POINTS:
        links = [*topology.links, *(link[::-1] for link in topology.links)]
        linked = [tuple(b for a, b in links if a == cell) for cell in range(topology.size)]
        yield _Relation("linked", "linked to", 3, linked)
        return
    if topology.panels[0].look is Look.WRAPPED_SQUARES:  # Would neighbours wrap round too?
        return
    yield _Relation("beside", "side by side with", 4, _at(game, lambda x, y: x * x + y * y == 1))
    yield _Relation("touching", "touching", 5, _at(game, lambda x, y: max(x * x, y * y) == 1))
    yield _Relation("knight", "a knight's move from", 5, _at(game, lambda x, y: abs(x * y) == 2))
    if any(move.also_chosen_at for moves in game.all_moves.values() for move in moves):
        yield _Relation("above", "directly above", 2, _at(game, lambda x, y: (x, y) == (0, 1)))


def _at(game: Game, test: Callable[[float, float], bool]) -> Related:
    """The cells of the same panel that are so far across and down."""
    places = game.topology.places
    return [
        tuple(
            other
            for other in panel.cells
            if test(places[other][0] - places[cell][0], places[other][1] - places[cell][1])
        )
        for panel in game.topology.panels
        for cell in panel.cells
    ]


def _opposites(game: Game) -> Related:
    """The cell as far beyond the middle of the panel, if there is one."""
    places = game.topology.places
    return [
        tuple(
            other
            for other in panel.cells
            if other != cell
            and abs(places[cell][0] + places[other][0] - panel.width + 1) < _NEAR
            and abs(places[cell][1] + places[other][1] - panel.height + 1) < _NEAR
        )
        for panel in game.topology.panels
        for cell in panel.cells
    ]


def _mirror_terms(game: Game, opposites: Related) -> Iterator[Term]:
    topology = game.topology
    boards = topology.parts or (range(topology.size),)
    unpaired = {cell for cell in topology.cells if not opposites[cell]} - centres(game)
    if len(topology.panels) > len(boards) or unpaired or game.nesting or game.pieces.has_hands:
        return
    marks = {piece.symbol: piece.mark or piece.symbol for piece in game.pieces.in_play}
    swapped = {p.symbol: p.mark.other if p.mark else p.symbol for p in game.pieces.in_play}

    def mirrors(facing: dict[str, str]) -> Callable[[Candidate], bool]:
        def holds(each: Candidate) -> bool:
            board = each.after.board
            cells = next(cells for cells in boards if each.move.cell in cells)
            return all(marks[board[c]] == facing[board[to]] for c in cells for to in opposites[c])

        return holds

    jargon = ("symmetrical", "directly opposite")
    board = "the board that you play on" if topology.parts else "the board"
    effort = 12 if game.traits.lines_are_sought else 3  # In a race, symmetry helps only by luck.
    words = f"make {board} symmetrical"
    yield Term("mirror-same", Part.EFFECT, words, mirrors(marks), effort, jargon)
    if all(game.pieces.counting_as.values()):
        words = f"make {board} symmetrical with O opposite X"
        yield Term("mirror-other", Part.EFFECT, words, mirrors(swapped), effort, jargon)
