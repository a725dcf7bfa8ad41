"""Edits a rule file, keeping its comments, its order and whatever else is not changed."""

import re
import tomllib
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import reduce
from itertools import takewhile
from operator import getitem
from typing import Any, NamedTuple

from ..errors import RulesError

KeyPath = tuple[str, ...]
"""A key and the sections around it, such as `("moves", "first", "corrupt")`."""

_STRING_OR_COMMENT = re.compile(
    r'"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|' r"'''[\s\S]*?'''|'[^'\n]*'|(#[^\r\n]*)"
)


class Edit(NamedTuple):
    """An edited rule file, and anything that the designer should be told about the edit."""

    toml: str
    note: str


def with_changes(toml: str, changes: Mapping[str, Any]) -> str:
    """A rule file with some keys replaced. A key set to None is removed."""
    for path, value in values_by_path(changes).items():
        toml = with_value(toml, path, value)
    return toml


def with_value(toml: str, path: KeyPath, value: object) -> str:
    """A rule file with one key set, or with None removed. No other key can change."""
    from tomlkit.exceptions import TOMLKitError  # A browser downloads this only for the lab.

    text = toml.removeprefix("\ufeff")
    values = values_by_path(tomllib.loads(text))
    if values.get(path) == value:
        return toml
    if text and not text.endswith("\n"):
        text += "\n"
    wanted = {key: each for key, each in (values | {path: value}).items() if each is not None}
    # These fail if the file has a value where a section should be, or tomlkit spoils its layout.
    with suppress(TOMLKitError, TypeError, ValueError):
        edited = _remove(text, path) if value is None else _set(text, path, value)
        edited = _with_comments_restored(text, edited)
        if values_by_path(tomllib.loads(edited)) == wanted:
            return edited
    raise RulesError(f"`{'.'.join(path)}` cannot be changed in this file except by typing.")


def values_by_path(table: Mapping[str, Any], section: KeyPath = ()) -> dict[KeyPath, Any]:
    values: dict[KeyPath, Any] = {}
    for key, value in table.items():
        path = (*section, key)
        values |= values_by_path(value, path) if isinstance(value, Mapping) else {path: value}
    return values


def _set(toml: str, path: KeyPath, value: object) -> str:
    import tomlkit

    document = tomlkit.parse(toml)
    # A [section] that tomlkit adds under a dotted key would take in the keys that come after it.
    has_dotted_keys = any(key and key.is_dotted() for key, _ in document.body)
    table: Any = document
    key, *inner_keys = path
    while inner_keys and key in table:
        table = table[key]
        key, *inner_keys = inner_keys
    for inner_key in reversed(inner_keys):
        section = tomlkit.inline_table() if has_dotted_keys else {}
        section[inner_key] = value
        value = section
    if isinstance(value, list) and key in table and isinstance(table[key], list):
        _edit_list(table[key], value)
        return tomlkit.dumps(document)
    table[key] = value
    return _with_addition_spaced(toml, tomlkit.dumps(document))


def _edit_list(written: list[Any], wanted: list[Any]) -> None:
    """Edits a list where it stands, so that the items which stay keep their layout."""
    for at, item in enumerate(wanted):
        while at < len(written) and written[at] != item:
            del written[at]
        if at == len(written):
            written.append(item)
    while len(written) > len(wanted):
        del written[len(written) - 1]


def _with_comments_restored(before: str, after: str) -> str:
    """A comment within a list goes with its item. This puts it back, on a line of its own."""
    lost = _comments(before) - _comments(after)
    head, changed, tail = _difference(before, after)
    return "".join([*head, *(f"{comment}\n" for comment in lost.elements()), *changed, *tail])


def _comments(toml: str) -> Counter[str]:
    return Counter(filter(None, _STRING_OR_COMMENT.findall(toml)))


def _with_addition_spaced(before: str, after: str) -> str:
    """Sets new lines apart from the next section, and from the comment that introduces it."""
    head, added, tail = _difference(before, after)
    added = [line for line in added if line.strip()]
    if not added or "".join(head + tail) != before:
        return after  # A line was changed where it stood.
    if tail and tail[0].startswith("["):
        while head and head[-1].startswith("#"):
            tail.insert(0, head.pop())
    while head and not head[-1].strip():
        tail.insert(0, head.pop())
    if head and added[0].startswith("["):
        added.insert(0, "\n")
    if tail and tail[0].startswith(("[", "#")):
        added.append("\n")
    return "".join(head + added + tail)


def _remove(toml: str, path: KeyPath) -> str:
    """Leaves the key's comment, and takes its section too if nothing else is written there."""
    import tomlkit

    document: Any = tomlkit.parse(toml)
    try:
        table = reduce(getitem, path[:-1], document)
        removed = table.pop(path[-1])
    except KeyError:  # The section of a dotted key goes with its last key.
        return toml
    edited = tomlkit.dumps(document)
    if hasattr(removed, "trivia") and removed.trivia.comment:
        head, _, tail = _difference(toml, edited)
        return "".join([*head, f"{removed.trivia.comment}\n", *tail])
    if path[:-1] and not table:
        without_section = _remove(edited, path[:-1])
        if without_section.count("#") == edited.count("#"):
            return f"{without_section.rstrip()}\n"
    return edited


def _difference(before: str, after: str) -> tuple[list[str], list[str], list[str]]:
    """The lines of `after` in three parts, of which `before` shares the first and the last."""
    old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    start = _shared_length(old, new)
    end = len(new) - _shared_length(old[start:][::-1], new[start:][::-1])
    return new[:start], new[start:end], new[end:]


def _shared_length(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
