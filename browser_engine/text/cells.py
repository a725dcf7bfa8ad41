"""Cuts plain text into cells as they are written: `X`, `-`, `"x"`, `None`, `12` or `-1.0`."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ..model import EMPTY
from .characters import SEPARATORS

Cells = tuple[str, ...]
"""A board's cells as they are written. An empty field is ""."""

NOTHING_WORDS = "(?:none|null|nullptr|nil|undefined|empty|blank|nan)"
_NOTHING = re.compile(NOTHING_WORDS, re.IGNORECASE)
_NOT_APART = f"[^{re.escape(SEPARATORS)}]"
_TOUCHING = f'[^{re.escape(SEPARATORS)}"]'
_QUOTED = re.compile(
    rf'(?<!{_NOT_APART})""(?!{_NOT_APART})|(?<!{_TOUCHING})"([^"]+)"(?!{_TOUCHING})|"'
)
_BY_DIGIT, _BY_NUMBER = (
    re.compile(rf'("[^"]*"|\[ \]|\b{NOTHING_WORDS}\b|{number}|{_NOT_APART})', re.IGNORECASE)
    for number in (r"-1|\d", rf"(?:-[01]\b|\d{{1,3}})(?:\.0*(?!{_TOUCHING}))?")
)
"""One cell. `X23` is three of them, but `10` may be one, and NumPy prints 1 as `1.`."""


class Cut(NamedTuple):
    cells: Cells
    gaps: Cells
    """The separators before each cell, and then those after the last."""


def cuts(text: str) -> Iterator[Cut]:
    """With each digit as a cell and, if that is different, with each whole number as one."""
    for cell in (_BY_DIGIT, _BY_NUMBER) if re.search(r"\d[\d.]|-0", text) else (_BY_DIGIT,):
        pieces = cell.split(without_outer_quotes(text, cell))
        yield Cut(tuple(pieces[1::2]), tuple(pieces[::2]))


@lru_cache(maxsize=256)
def is_one_cell(field: str) -> bool:
    return not field or bool(_BY_NUMBER.fullmatch(field))


def without_outer_quotes(text: str, cell: re.Pattern[str] = _BY_NUMBER) -> str:
    """Keeps only the quotes that are round a single cell."""

    def kept(quoted: re.Match[str]) -> str:
        inside = quoted[1] or ""
        is_kept = cell.fullmatch(inside.strip(" ") or EMPTY)
        return quoted[0] if is_kept and quoted[0] != '"' else inside

    return _QUOTED.sub(kept, text) if '"' in text else text


@lru_cache(maxsize=256)
def value_of(cell: str) -> str:
    """One character, a number, or "" for any way to say that there is nothing."""
    value = cell.strip('"[] ')
    return "" if len(value) > 1 and _NOTHING.fullmatch(value) else value
