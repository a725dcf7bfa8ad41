"""Edits a rule file, keeping its comments, its order and whatever else is not changed."""

from collections.abc import Callable, Mapping, MutableMapping
from typing import Any

_Table = MutableMapping[str, Any]


def with_changes(toml: str, changes: Mapping[str, Any]) -> str:
    """A rule file with some keys replaced. A key set to None is removed."""
    import tomlkit  # A browser downloads this only for the lab.

    document = tomlkit.parse(toml.removeprefix("\ufeff"))
    # A [section] that tomlkit adds under a dotted key would take in the keys that come after it.
    has_dotted_keys = any(key and key.is_dotted() for key, _ in document.body)
    _change(document, changes, tomlkit.inline_table if has_dotted_keys else dict)
    return tomlkit.dumps(document)


def _change(table: _Table, changes: Mapping[str, Any], new_table: Callable[[], _Table]) -> None:
    for key, value in changes.items():
        if value is None:
            table.pop(key, None)
        elif not isinstance(value, Mapping):
            table[key] = value
        elif key in table:
            _change(table[key], value, new_table)
        else:
            section = new_table()
            _change(section, value, new_table)
            if section:
                table[key] = section
