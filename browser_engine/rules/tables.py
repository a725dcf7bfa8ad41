"""Parses TOML within limits, and reads typed values, naming the key for every mistake."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from typing import Any

from ..english import listed, quoted
from ..errors import RulesError
from ..model import Line
from .schema import SECTION_KEYS, TOP_KEYS

MAX_RULE_CHARACTERS = 20_000
MAX_NESTING = 20


def parse_toml(text: str) -> dict[str, Any]:
    if len(text) > MAX_RULE_CHARACTERS:
        raise RulesError(f"A rule file may hold at most {MAX_RULE_CHARACTERS:,} characters.")
    # The parser recurses on brackets and is quadratic in dotted keys, so both are bounded first.
    bare = re.sub(r"\"(?:\\.|[^\"\\\n])*\"|'[^'\n]*'|#.*", "q", text)
    depth = deepest = 0
    for bracket in re.findall(r"[\[\]{}]", bare):
        depth = depth + 1 if bracket in "[{" else max(depth - 1, 0)
        deepest = max(deepest, depth)
    if deepest > MAX_NESTING or re.search(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{MAX_NESTING}}}", bare):
        raise RulesError(f"A rule file may nest at most {MAX_NESTING} levels deep.")
    try:
        return tomllib.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as error:
        hint = ' Use straight quotes ("), not curly ones.' if re.search("[“”‘’]", bare) else ""
        raise RulesError(f"This is not valid TOML: {error}.{hint}") from None


class Table:
    """One TOML table, with a typed reader for each kind of value."""

    def __init__(self, values: Mapping[str, Any], path: str) -> None:
        self.values = values
        self.path = path

    def error(self, key: str, expected: str, hint: str = "") -> RulesError:
        found = self.values.get(key)
        but = "" if found is None else f", but found {shown(found)}"
        return RulesError(f"`{self.path}{key}`: expected {expected}{but}.{hint}")

    def allow(self, keys: tuple[str, ...]) -> None:
        for key in self.values:
            if key not in keys:
                hint = _misplaced(key) or _likely(key, keys) or f" Expected {listed(keys, 'or')}."
                raise RulesError(f"`{self.path}{quoted(key)[1:-1]}` is not a known key.{hint}")

    def table(self, key: str) -> "Table":
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            raise self.error(key, f"a section headed [{self.path}{key}]")
        return Table(value, f"{self.path}{key}.")

    def number(self, key: str, default: int) -> int:
        value = self.values.get(key, default)
        if type(value) is not int or not 1 <= value <= 1_000_000:
            raise self.error(key, "a whole number from 1 to a million")
        return value

    def numbers(
        self, key: str, default: tuple[int, ...], most: int, largest: int
    ) -> tuple[int, ...]:
        value = self.values.get(key, default)
        is_list = isinstance(value, list | tuple) and len(value) <= most
        if not is_list or not all(type(each) is int and 0 <= each <= largest for each in value):
            raise self.error(key, f"a list of up to {most} whole numbers from 0 to {largest}")
        return tuple(value)

    def switch(self, key: str, default: bool) -> bool:
        value = self.values.get(key, default)
        if not isinstance(value, bool):
            raise self.error(key, "true or false")
        return value

    def cells(self, key: str, size: int, default: frozenset[int] = frozenset()) -> frozenset[int]:
        if key not in self.values:
            return default
        if not isinstance(self.values[key], list):
            raise self.error(key, "a list of cells, such as [1, 5]")
        return frozenset(_cell(each, size, f"`{self.path}{key}`") for each in self.values[key])

    def sets_of_cells(self, key: str, size: int, noun: str, most: int) -> tuple[Line, ...]:
        sets = self.values.get(key, [])
        if not isinstance(sets, list) or not all(isinstance(cells, list) for cells in sets):
            raise self.error(key, "a list of lists of cells, such as [[1, 2], [2, 3]]")
        if len(sets) > most:
            raise RulesError(f"`{key}`: expected at most {most} {noun}s.")
        checked = []
        for number, cells in enumerate(sets, 1):
            where = f"`{key}`, {noun} {number}"
            checked.append(tuple(sorted({_cell(each, size, where) for each in cells})))
            if not cells or len(checked[-1]) < len(cells):
                raise RulesError(f"{where}: expected one or more cells, none of them twice.")
        return tuple(checked)

    def text(self, key: str, longest: int) -> str:
        value = self.values.get(key, "")
        if not isinstance(value, str) or len(value) > longest:
            raise self.error(key, f"text in quotes, of at most {longest:,} characters")
        return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", value).split())

    def choice(self, key: str, choices: tuple[str, ...], default: str) -> str:
        return self._chosen(key, self.values.get(key, default), choices)

    def choices(
        self, key: str, choices: tuple[str, ...], default: tuple[str, ...]
    ) -> tuple[str, ...]:
        value = self.values.get(key, default)
        items = value if isinstance(value, list | tuple) else [value]
        return tuple(dict.fromkeys(self._chosen(key, item, choices) for item in items))

    def _chosen(self, key: str, value: object, choices: tuple[str, ...]) -> str:
        if isinstance(value, str) and value in choices:
            return value
        expected = listed([f'"{choice}"' for choice in choices], "or")
        raise self.error(key, expected, _likely(value, choices) if isinstance(value, str) else "")


def _cell(value: object, size: int, where: str) -> int:
    """Rule files number cells from 1, and the engine from 0."""
    if type(value) is not int or not 1 <= value <= size:
        raise RulesError(f"{where}: expected cells from 1 to {size}, but found {shown(value)}.")
    return value - 1


def shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, int | float):
        return str(value).lower() if abs(value) < 10**20 else "a huge number"
    if isinstance(value, list):
        return f"a list of {len(value)}"
    return "a section" if isinstance(value, dict) else "a date or time"


def _likely(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches  # Slow to import, and needed only for a mistake.

    by_lower_case = {each.lower(): each for each in known}
    close = get_close_matches(word[:50].lower(), by_lower_case, n=1, cutoff=0.55)
    return f" Did you mean `{by_lower_case[close[0]]}`?" if close else ""


def _misplaced(key: str) -> str:
    if key in TOP_KEYS:
        return " It belongs at the top of the file, above every [section]."
    homes = (section for section, keys in SECTION_KEYS.items() if key in keys)
    return next((f" It belongs under [{section}]." for section in homes), "")
