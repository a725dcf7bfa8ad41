"""A JSON object whose keys are boards, as a learner's dictionary is once it has been saved."""

import re
from typing import NamedTuple

from browser_engine import Game
from browser_engine.model import MARKS
from browser_engine.text import normalised
from generator.data.layouts.boards import spells_field
from generator.errors import FileError

_TUPLE_OF_TWO = re.compile(r"\(\s*(.*?[)\]'\"])\s*,\s*(\([^()]*\)|[^(),]+?)\s*\)", re.DOTALL)
_LONGEST_KEY = 4_000


class Keyed(NamedTuple):
    board: str
    said: dict[str, object]


def keyed_items(document: dict[str, object], game: Game) -> list[Keyed]:
    """The table may stand beside other things, as under `q_table`, or there may be one a mark."""
    if _is_keyed(document, game):
        return [_item(key, value, game) for key, value in document.items()]
    tables = {k: v for k, v in document.items() if isinstance(v, dict) and _is_keyed(v, game)}
    are_marks = all(name.upper() in MARKS for name in tables)
    if len(tables) > 1 and not are_marks:
        raise FileError("This JSON has more than one table of boards. Keep only one.")
    return [
        Keyed(board, said | {"mark": name} if are_marks else said)
        for name, table in tables.items()
        for board, said in keyed_items(table, game)
    ]


def fields_of(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {"entry": value}


def _is_keyed(document: dict[str, object], game: Game) -> bool:
    key = next(iter(document), "")
    return spells_field(key, game) or _parted(key, game) is not None


def _item(key: str, value: object, game: Game) -> Keyed:
    """A key may be a tuple of the board and a move, or of the board and whose turn it is."""
    if not (parts := _parted(key, game)):
        return Keyed(key, fields_of(value))
    board, other = parts
    if other.upper() in MARKS or isinstance(value, dict | list):
        return Keyed(board, fields_of(value) | {"mark": other})
    return Keyed(board, {"move": other, "score": value})


def _parted(key: str, game: Game) -> tuple[str, str] | None:
    found = len(key) <= _LONGEST_KEY and _TUPLE_OF_TWO.fullmatch(normalised(key))
    if not found:
        return None
    board, other = (re.sub(r"""^(['"])([^'"]*)\1$""", r"\2", part) for part in found.groups())
    return (board, other) if spells_field(board, game) and not spells_field(key, game) else None
