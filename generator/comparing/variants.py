"""Makes a rule file for each combination of changes."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from math import prod
from typing import Any, NamedTuple

from browser_engine import Game, OxoError, RulesError
from browser_engine.english import quoted
from browser_engine.model import Mechanics
from browser_engine.rules import with_value
from browser_engine.solving import Progress

MOST_COMBINATIONS = 5_000

Varying = dict[str, list[Any]]
"""The values to try, by a key such as `moves.corrupt`."""


class Variant(NamedTuple):
    game: str
    changes: dict[str, Any]
    toml: str = ""
    """The same text for all the variants that are one game. It is empty if this one is refused."""
    error: str = ""


def read_varying(arguments: Iterable[str]) -> Varying:
    """Each is `KEY=VALUES`. Raises `ValueError`, with the cause."""
    varying: Varying = {}
    for argument in arguments:
        key, _, text = (part.strip() for part in argument.partition("="))
        if not re.fullmatch(r"\w+(\.\w+){0,2}", key) or not text:
            raise ValueError(f"{quoted(argument)} is not KEY=VALUES, such as 'rows=[3, 4]'.")
        if key in varying:
            raise ValueError(f"`{key}` is given twice. Put all its values in one list.")
        varying[key] = _values(key, text)
    return varying


def _values(key: str, text: str) -> list[Any]:
    try:
        values, *others = tomllib.loads(f"values = {text}").values()
        json.dumps(values, allow_nan=False)  # No key takes a date, or a number that is not one.
    except (ValueError, TypeError, RecursionError):
        values, others = None, []
    if others or not isinstance(values, list) or not values:
        raise ValueError(
            f"The values of `{key}`, {quoted(text)}, are not a TOML list such as [3, 4] or "
            '["own", "any"]. Put the whole argument in single quotes, to keep the double ones.'
        )
    if any(isinstance(value, dict) for value in values):
        raise ValueError(f"`{key}` is given a table. Vary each key in it, as in `{key}.KEY`.")
    return values


def variants_of(games: Sequence[Game], varying: Varying, progress: Progress) -> list[Variant]:
    if (count := len(games) * prod(map(len, varying.values()))) > MOST_COMBINATIONS:
        raise OxoError(
            f"That makes {count:,} combinations, and the limit is {MOST_COMBINATIONS:,}. "
            "Vary fewer keys or values, or compare them in several runs."
        )
    variants: list[Variant] = []
    texts: dict[Mechanics, str] = {}
    for game, *values in product(games, *varying.values()):
        progress("Reading the rules", len(variants) / count)
        changes, toml = dict(zip(varying, values, strict=True)), game.toml
        try:
            for key, value in changes.items():
                toml = with_value(toml, tuple(key.split(".")), value)
            variants.append(Variant(game.id, changes, texts.setdefault(Game(toml).mechanics, toml)))
        except RulesError as refusal:
            variants.append(Variant(game.id, changes, error=str(refusal)))
    return variants


def idle_keys(variants: Sequence[Variant]) -> Iterator[str]:
    """Those that make no difference to any game, as when another key overrides them."""
    for key in variants[0].changes:
        groups: defaultdict[str, list[str]] = defaultdict(list)
        for game, changes, toml, error in variants:
            if not error:
                groups[json.dumps([game, changes | {key: None}])].append(toml)
        compared = [texts for texts in groups.values() if len(texts) > 1]
        if compared and all(len(set(texts)) == 1 for texts in compared):
            yield key
