"""What the names in a header, or the keys of a JSON object, say. A name is matched whole."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import chain, zip_longest

from browser_engine import Game
from browser_engine.english import quoted
from browser_engine.model import PLAYERS
from generator.data.layouts.boards import are_numbers, cells_of, spells_field
from generator.data.layouts.row import Column, Role

Columns = tuple[int, ...]
"""The one column that holds a board, or a column for each cell in reading order."""

_BOARD_NAMES = ("board", "position", "boardstring", "cells", "boardstate", "state", "grid")
_NAMES = {
    Role.RESULT: ("result", "winner", "outcome", "value", "class", "label", "target"),
    Role.TURN: ("turn", "tomove"),
    Role.STARTS: ("starts", "starter"),
    Role.PLIES: ("plies", "pliestowin", "pliestoawin", "distance", "distancetowin", "dtw"),
    Role.BEST_MOVES: ("bestmoves",),
}
"""In lower case, letters only. Where several columns could fill a role, the earliest name does."""
_OTHER_NAMES = ("number", "no", "n", "id", "index", "row", "note", "notes")
_KNOWN_NAMES = {*_BOARD_NAMES, *_OTHER_NAMES, *chain(*_NAMES.values())}
_ONLY_A_RESULT = re.compile(r"d|draw|drawn|tie|[ox][ _]?wins?", re.IGNORECASE)
_UNNAMED = re.compile("(unnamed0)?")
SCORE_OF_A_MOVE = re.compile(
    r"(?:q|q.?val(?:ue)?|action|move|value|score|prob)[ _(\[]*([0-9].*?|swap)[)\]]?", re.IGNORECASE
)
"""Such as `q_4`, where the number is a move."""
_ROWS = ("t|top", "m|mid|middle|center|centre", "b|bot|bottom")
_COLUMNS = ("l|left", "m|mid|middle|center|centre", "r|right")
_PLACES = [re.compile(f"({row})({column})(square|cell)?") for row in _ROWS for column in _COLUMNS]


def key_of(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def roles(header: Sequence[str]) -> dict[int, Role]:
    """The one column that fills each role, for the roles that the header names."""
    keys = list(map(key_of, header))
    found = {role: [keys.index(n) for n in names if n in keys] for role, names in _NAMES.items()}
    return {columns[0]: role for role, columns in found.items() if columns}


def is_known(name: str) -> bool:
    """Whether the name says what its column holds, which is then not a cell."""
    return key_of(name) in _KNOWN_NAMES


def board_names(header: Sequence[str]) -> list[list[int]]:
    """For each name of a board, the columns that have it."""
    keys = list(map(key_of, header))
    return [[n for n, key in enumerate(keys) if key == name] for name in _BOARD_NAMES]


def cell_columns(header: Sequence[str], game: Game) -> list[Columns]:
    """Each set of names, such as `c1` to `c9` or `TL` to `BR`, that has one for every cell."""
    sets: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    for column, key in enumerate(map(key_of, header)):
        if numbered := re.fullmatch(r"(\D*)([0-9]{1,3})(\D*)", key):
            sets[f"{numbered[1]}#{numbered[3]}"].append((int(numbered[2]), column))
        elif game.topology.size == len(_PLACES):
            sets[""] += [(n, column) for n, place in enumerate(_PLACES) if place.fullmatch(key)]
    found = []
    # A name that is given twice may mean either of its columns.
    for columns in (dict(each) for pairs in sets.values() for each in (pairs[::-1], pairs)):
        for cells in (range(first, first + game.topology.size) for first in (0, 1)):
            if columns.keys() >= set(cells):
                found.append(tuple(columns[cell] for cell in cells))
    return list(dict.fromkeys(found))


def named_boards(
    header: Sequence[str], boards_in: Callable[[Columns], list[str]], game: Game
) -> list[Columns]:
    """Where the header names a board and most rows have one. Several places are a disagreement."""

    def holds_boards(columns: Columns) -> bool:
        texts = boards_in(columns)
        return 0 < sum(spells_field(text, game) for text in texts) * 2 >= len(texts)

    # pandas gives no name to the keys of a dictionary, which it writes in the first column.
    keys = [n for n, name in enumerate(header[:1]) if _UNNAMED.fullmatch(key_of(name))]
    named = [*board_names(header), keys if cell_columns(header, game) else []]
    fitting = ([(n,) for n in name if holds_boards((n,))] for name in named)
    places: list[Columns] = [*next(filter(None, fitting), [])]
    cells = list(filter(holds_boards, cell_columns(header, game)))
    others = [each for each in cells if not SCORE_OF_A_MOVE.fullmatch(header[each[0]].strip())]
    cells = others if places or others else cells
    # Numbered columns of numbers may hold something else of each cell, such as its value.
    places += [each for each in cells if not are_numbers(boards_in(each))]
    readings: dict[tuple[str | None, ...], Columns] = {}
    for each in places or cells:
        readings.setdefault(tuple(cells_of(text, game) for text in boards_in(each)), each)
    return list(readings.values())


def table_columns(
    header: Sequence[str], values: Sequence[Sequence[str]], board: Columns
) -> dict[int, Column]:
    """The columns besides the board's that have a name or some values, and what each holds."""
    columns = enumerate(zip_longest(header, values, fillvalue=""))
    others = {
        n: (str(name), held) for n, (name, held) in columns if (name or held) and n not in board
    }
    found, after = roles(header), [n for n in others if n > max(board)]
    if after and Role.RESULT not in found.values():
        # It follows the board. Under a name, only words such as `draw` show what it is.
        name, held = others[after[0]]
        if not header or (not is_known(name) and any(map(_ONLY_A_RESULT.fullmatch, held))):
            found[after[0]] = Role.RESULT
    if after[1:] and not header and any(each.lower() in PLAYERS for each in others[after[1]][1]):
        found[after[1]] = Role.TURN
    return {
        n: Column(quoted(name) if name else f"column {n + 1}", found.get(n))
        for n, (name, _) in others.items()
    }
