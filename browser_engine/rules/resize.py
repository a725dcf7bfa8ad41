"""Renumbers the cells of a rule file whose board has been resized, so that each keeps its place."""

from collections.abc import Iterator, Mapping
from itertools import count, product
from math import prod
from typing import Any

from ..english import listed
from ..errors import RulesError
from ..model import EMPTY, PLAYERS
from .read_board import MAX_CELLS, MAX_DIMENSIONS, read_grid
from .sketch import is_cells, start_symbols, start_text
from .tables import Table, parse_toml
from .write import Edit, KeyPath, values_by_path, with_value

_GROUPS_ON_ONE_BOARD = (("lines",), ("extra_lines",), ("links",))
_BARRED_CELLS = [
    (*section, key)
    for section in (("moves",), *(("moves", player) for player in PLAYERS))
    for key in ("not_on", "not_first")
]
_MOST_CELLS = 10 * MAX_CELLS
"""A board may be too large to play on its way from one size to another, but not by this much."""

_Numbers = Mapping[int, int | None]
"""For each cell of the old board, its number on the new one, or None if it is off the edge."""


def with_cells_in_place(before: str, after: str) -> Edit:
    """The file `after`, with its cells where they were on the board of the file `before`.

    A key that does not fit the old board is left alone, as it may have been typed for the new one.
    """
    old, new = _sides(before), _sides(after)
    if old is None or new is None or old == new:
        return Edit(after, "")
    resize = _Resize(old, new)
    for path, value in resize.edits(values_by_path(parse_toml(after))):
        after = with_value(after, path, value)
    return Edit(after, " ".join(resize.notes()))


def _sides(toml: str) -> tuple[int, ...] | None:
    """The number of boards, then the side in every dimension. None if the file does not say."""
    top = parse_toml(toml)
    # The menus change one key at a time, so for a while a shape may stand beside rows and columns.
    keys = ("shape",) if "shape" in top else ("layers", "rows", "columns")
    try:
        boards = Table(top, "").number("boards", 1)
        sides = read_grid(Table({key: top[key] for key in keys if key in top}, "")).sides
    except RulesError:
        return None
    if isinstance(points := top.get("points"), list):
        sides = (len(points),)
    sides = (boards, *[1] * (MAX_DIMENSIONS - len(sides)), *sides)
    return sides if 0 < prod(sides) <= _MOST_CELLS else None


def _new_numbers(old: tuple[int, ...], new: tuple[int, ...]) -> _Numbers:
    numbers = {place: n for n, place in enumerate(product(*map(range, new)), 1)}
    return {n: numbers.get(place) for n, place in enumerate(product(*map(range, old)), 1)}


class _Resize:
    """Works out the new value of each key that names cells, and keeps an account of the changes."""

    def __init__(self, old: tuple[int, ...], new: tuple[int, ...]) -> None:
        self._on_all_boards = _new_numbers(old, new)
        self._on_one_board = _new_numbers(old[1:], new[1:])
        self._size, self._columns = prod(new), new[-1]
        self._is_renumbered = self._has_new_labels = False
        self._lost: dict[KeyPath, list[str]] = {}

    def edits(self, values: Mapping[KeyPath, Any]) -> Iterator[tuple[KeyPath, object]]:
        one, every = self._on_one_board, self._on_all_boards
        for path, value in values.items():
            if path == ("missing",) and _fits(value, one):
                yield path, self._cells(path, value, one)
            elif path in _BARRED_CELLS and _fits(value, every):
                yield path, self._cells(path, value, every)
            elif path in _GROUPS_ON_ONE_BOARD and isinstance(value, list):
                if all(_fits(group, one) for group in value):
                    yield path, self._groups(path, value)
            elif path == ("start",) and len(symbols := start_symbols(value)) == len(every):
                yield path, self._start(path, symbols)
            elif path == ("labels",) and isinstance(value, list) and len(value) == len(every):
                yield path, self._labels(path, value)

    def notes(self) -> Iterator[str]:
        if self._is_renumbered:
            yield "The cells in the rule file are renumbered, so that everything keeps its place."
        if self._has_new_labels:
            yield "Each new cell has an unused number for its label."
        if self._lost:
            lost = (f"{listed(items)} in `{'.'.join(path)}`" for path, items in self._lost.items())
            yield f"The new board has no room for {'; or '.join(lost)}. Go Back to undo this."

    def _moved(self, path: KeyPath, cells: list[int], numbers: _Numbers) -> list[int] | None:
        """The new numbers of some cells that go together, or None if any is off the board."""
        moved = [number for cell in cells if (number := numbers[cell])]
        if len(moved) < len(cells):
            name = "–".join(map(str, cells))
            self._lost.setdefault(path, []).append(name if cells[1:] else f"cell {name}")
            return None
        self._is_renumbered |= moved != cells
        return moved

    def _cells(self, path: KeyPath, cells: list[int], numbers: _Numbers) -> list[int]:
        return [moved[0] for cell in cells if (moved := self._moved(path, [cell], numbers))]

    def _groups(self, path: KeyPath, groups: list[list[int]]) -> list[list[int]]:
        return [moved for each in groups if (moved := self._moved(path, each, self._on_one_board))]

    def _contents(self, path: KeyPath, by_cell: Mapping[int, Any]) -> dict[int, Any]:
        moves = ((cell, self._moved(path, [cell], self._on_all_boards)) for cell in by_cell)
        return {moved[0]: by_cell[cell] for cell, moved in moves if moved}

    def _start(self, path: KeyPath, symbols: str) -> str | None:
        held = {cell: symbol for cell, symbol in enumerate(symbols, 1) if symbol != EMPTY}
        held = self._contents(path, held)
        return start_text([held.get(n + 1, EMPTY) for n in range(self._size)], self._columns)

    def _labels(self, path: KeyPath, labels: list[Any]) -> list[Any]:
        kept, used = self._contents(path, dict(enumerate(labels, 1))), set(map(str, labels))
        unused = (number for number in count(1) if str(number) not in used)
        self._has_new_labels = len(kept) < self._size
        return [kept[cell] if cell in kept else next(unused) for cell in range(1, self._size + 1)]


def _fits(cells: object, numbers: _Numbers) -> bool:
    return is_cells(cells) and all(cell in numbers for cell in cells)
