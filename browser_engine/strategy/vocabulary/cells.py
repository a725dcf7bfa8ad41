"""Terms for the kinds of cell: those with a name, and any others by their numbers.

A kind is used only if the game's symmetries keep it, so that a rule means the same on a board that
is turned or mirrored.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...english import listed
from ...game import Game
from ...model import Look, MoveKind, Panel, Place, Player
from ...text import cells_by_label, names_of
from ..terms import Part, Term, with_denial
from .nouns import is_number, nouns_of

_MOST_LISTED = 6
_NEAR = 0.05


class CellKind(NamedTuple):
    name: str
    words: str
    cells: frozenset[int]
    effort: int


def cell_terms(game: Game, side: Player) -> Iterator[Term]:
    can_slide = any(move.kind is MoveKind.SLIDE for move in game.all_moves[side])
    for kind in cell_kinds(game):
        yield from _terms_of(kind, nouns_of(game).cell, can_slide)


def _terms_of(kind: CellKind, noun: str, can_slide: bool) -> Iterator[Term]:
    name, words, cells, effort = kind
    jargon = (f"{name} cell",) if name in ("edge", "inner", "middle") else ()
    term = Term(name, Part.CELL, words, lambda each: each.move.cell in cells, effort, jargon)
    yield from with_denial(term, f"any {noun} other than {words}", 2)
    if can_slide:
        words = f"move a piece out of {words}"
        leaves = replace(term, name=f"from-{name}", part=Part.EFFECT, words=words)
        term = replace(leaves, fact=lambda each: each.move.source in cells, effort=effort + 2)
        yield from with_denial(term, extra_effort=0)


def cell_kinds(game: Game) -> list[CellKind]:
    kinds: dict[frozenset[int], CellKind] = {}
    for kind in (*_named_kinds(game), *_listed_kinds(game)):
        is_kept = all(turn[cell] in kind.cells for turn in game.symmetries for cell in kind.cells)
        if is_kept and 0 < len(kind.cells) < len(game.topology.cells):
            kinds.setdefault(kind.cells, kind)
    return list(kinds.values())


def centres(game: Game) -> frozenset[int]:
    """The cell in the very middle of each panel that has one."""
    return _cells_where(game, lambda panel, place: max(_from_middle(panel, place)) < _NEAR)


def _named_kinds(game: Game) -> Iterator[CellKind]:
    if names_of(game).by_label:
        yield from _kinds_of_number(game)
        return
    yield CellKind(
        "centre", "the centre" if game.topology.is_flat else "a centre", centres(game), 1
    )
    if game.topology.panels[0].look is not Look.POINTS:
        for name, words, effort, test in _on_a_grid(game.topology.panels[0]):
            yield CellKind(name, words, _cells_where(game, test), effort)


def _on_a_grid(panel: Panel) -> Iterator[tuple[str, str, int, Callable[[Panel, Place], bool]]]:
    last_column, last_row = panel.width - 1, panel.height - 1

    def borders(place: Place) -> int:
        return (place[0] in (0, last_column)) + (place[1] in (0, last_row))

    yield "middle", "a middle cell", 2, lambda _, at: max(_from_middle(panel, at)) < 1
    if not last_column or not last_row:
        yield "end", "an end cell", 1, lambda _, at: borders(at) == 2
        return
    yield "corner", "a corner", 1, lambda _, at: borders(at) == 2
    yield "edge", "an edge cell", 2, lambda _, at: borders(at) == 1
    yield "inner", "an inner cell", 2, lambda _, at: borders(at) == 0
    yield "bottom-row", "a cell of the bottom row", 3, lambda _, at: at[1] == last_row
    yield "top-row", "a cell of the top row", 3, lambda _, at: at[1] == 0
    for axis, line in enumerate(("column", "row")):
        is_odd = (panel.width, panel.height)[axis] % 2
        words = f"a cell of the middle {line}" if is_odd else f"a cell of the two middle {line}s"
        yield f"middle-{line}", words, 3, partial(_is_midway, axis)


def _is_midway(axis: int, panel: Panel, place: Place) -> bool:
    return _from_middle(panel, place)[axis] < 1


def _kinds_of_number(game: Game) -> Iterator[CellKind]:
    if names_of(game).total is not None:
        for name, remainder in (("even", 0), ("odd", 1)):
            cells = (c for c in game.topology.cells if int(game.labels[c]) % 2 == remainder)
            yield CellKind(name, f"an {name} number", frozenset(cells), 1)


def _listed_kinds(game: Game) -> Iterator[CellKind]:
    """Each cell, with those that the symmetries take it to."""
    names, topology = names_of(game), game.topology
    order = cells_by_label(game) if game.labels else topology.cells
    # A label such as "a" or "corner" must not be read as part of the sentence.
    called = [each if is_number(each) else f"“{each}”" for each in game.labels] or names.cells
    for cell in topology.cells:
        cells = frozenset(symmetry[cell] for symmetry in game.symmetries)
        alike = [each for each in order if each in cells]
        words = listed((called[each] for each in alike), "or")
        if names.by_number:
            words = f"{topology.noun} {listed((each + 1 for each in alike), 'or')}"
        if len(cells) <= _MOST_LISTED:
            yield CellKind(f"cell-{cell + 1}", words, cells, len(cells) + (0 if game.labels else 3))


def _cells_where(game: Game, test: Callable[[Panel, Place], bool]) -> frozenset[int]:
    return frozenset(
        cell
        for panel in game.topology.panels
        for cell, place in zip(panel.cells, panel.places, strict=True)
        if cell not in panel.missing and test(panel, place)
    )


def _from_middle(panel: Panel, place: Place) -> Place:
    return abs(place[0] - (panel.width - 1) / 2), abs(place[1] - (panel.height - 1) / 2)
