"""The search for a fair game. It takes minutes, so `variants.csv` keeps its output."""

import csv
import json
import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from browser_engine.stats import LEVELS
from generator.chapters.chapter_game import ChapterGame


class Variant(NamedTuple):
    changes: dict[str, str]
    """The TOML value of each key that was varied."""
    result: str
    plies: int
    can_draw: bool
    edges: list[float]

    @property
    def worst(self) -> float:
        return max(map(abs, self.edges))


def _value(text: str) -> Any:
    return tomllib.loads(f"value = {text}")["value"]


@cache
def tried() -> list[Variant]:
    rows = csv.DictReader(Path(__file__).with_suffix(".csv").read_text("utf-8").splitlines())
    return [
        Variant(
            {key: value for key, value in row.items() if "." in key},
            row["result"],
            int(row["plies"]),
            json.loads(row["can_draw"]),
            [float(row[f"edge_{level}"]) for level in LEVELS],
        )
        for row in rows
    ]


def arguments() -> list[str]:
    """Those of `oxo compare` that make the same combinations."""
    values = {
        key: dict.fromkeys(each.changes[key] for each in tried()) for key in tried()[0].changes
    }
    return [f"--vary '{key}=[{', '.join(each)}]'" for key, each in values.items()]


def row_of(game: ChapterGame) -> Variant:
    """The row that has this game's value for every key. A key left out has its first value."""
    file = tomllib.loads(game.toml)

    def has(key: str, value: str) -> bool:
        section, name = key.split(".")
        return bool(file[section].get(name, _value(tried()[0].changes[key])) == _value(value))

    return next(each for each in tried() if all(map(has, each.changes, each.changes.values())))


def agrees(game: ChapterGame) -> bool:
    """Whether measuring it afresh gives the figures in its row."""
    row, matches = row_of(game), game.balance.by_level.values()
    edges = [round(100 * match.edge, 2) for match in matches]
    return (game.start.result, game.start.plies, edges) == (row.result, row.plies, row.edges)
