"""Writes rules back out as a rule file."""

import json
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any


def with_changes(toml: str, changes: Mapping[str, Any]) -> str:
    """A rule file with some keys replaced. A key set to None is removed."""
    return write_rules(_merged(tomllib.loads(toml.removeprefix("\ufeff")), changes))


def write_rules(settings: Mapping[str, Any]) -> str:
    """TOML for the values that rule files hold, all of which TOML spells as JSON does."""
    return "\n\n".join(_sections(settings, "")) + "\n"


def _sections(table: Mapping[str, Any], name: str) -> Iterator[str]:
    lines = [
        f"{key} = {json.dumps(value, ensure_ascii=False)}".replace("\x7f", r"\u007f")
        for key, value in table.items()
        if not isinstance(value, Mapping)
    ]
    if lines:
        yield "\n".join([f"[{name}]", *lines] if name else lines)
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _sections(value, f"{name}.{key}" if name else key)


def _merged(table: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(table)
    for key, value in changes.items():
        merged[key] = _merged(table.get(key, {}), value) if isinstance(value, Mapping) else value
    return {key: value for key, value in merged.items() if value is not None}
