"""Sets out a comparison as a table to read, or as CSV."""

import csv
import io
import json
from collections.abc import Iterator, Sequence
from typing import Any

from browser_engine.stats import LEVELS
from generator.comparing.measuring import Record

_MEANINGS = {
    "result": "Who wins with perfect play.",
    "plies": "How many moves that takes, counting both players'.",
    "can_draw": "Whether any game is drawn, however badly it is played.",
    "edge": "The percentage of games that the first player wins, less the percentage lost, "
    "when both see N plies ahead.",
    "worst_edge": "The largest of those edges, whoever it favours.",
    "draws": "The percentage of those games that are drawn.",
    "margin": "The largest 95% margin of a sampled edge. It is 0 if they are exact.",
    "length": "The mean number of plies in a game, when both see 4.",
    "winning_openings": "How many first moves win with perfect play.",
    "openings": "How many first moves there are.",
    "stronger_wins": "The percentage of games that sees-4 wins against sees-2, starting half.",
    "stronger_margin": "The most that its 95% margin can be. It is 0 if that is exact.",
    "rules_to_learn": "The rules and diagrams of the winner's strategy.",
}
_BY_LEVEL = ("edge", "draws")
MEASURES = [
    column
    for name in _MEANINGS
    for column in ([f"{name}_{level}" for level in LEVELS] if name in _BY_LEVEL else [name])
]


def _measure(record: Record, column: str) -> Any:
    name, _, level = column.partition("_")
    return record.get(name, {}).get(level) if name in _BY_LEVEL else record.get(column)


def _columns(records: Sequence[Record]) -> list[str]:
    has_rules = any("rules_to_learn" in record for record in records)
    return [column for column in MEASURES if has_rules or column != "rules_to_learn"]


def sorted_by(records: Sequence[Record], column: str, reverse: bool) -> list[Record]:
    """Those that lack the measure come last. An edge goes by its size, whoever it favours."""

    def size(record: Record) -> Any:
        value = _measure(record, column)
        return abs(value) if column.startswith("edge") else value

    known = [record for record in records if _measure(record, column) is not None]
    others = [record for record in records if _measure(record, column) is None]
    return sorted(known, key=size, reverse=reverse) + others


def _cells(record: Record, columns: Sequence[str]) -> list[Any]:
    changes = [json.dumps(value, ensure_ascii=False) for value in record["changes"].values()]
    return [record["game"], *changes, *(_measure(record, column) for column in columns)]


def as_csv(records: Sequence[Record]) -> bytes:
    """A changed key's column has TOML values."""
    text, columns = io.StringIO(), _columns(records)
    writer = csv.writer(text, lineterminator="\n")
    changed = (key if key not in columns else f"changes.{key}" for key in records[0]["changes"])
    writer.writerow(["game", *changed, *columns, "error"])
    for record in records:
        game, *cells = _cells(record, columns)
        cells = [json.dumps(cell) if isinstance(cell, bool) else cell for cell in cells]
        writer.writerow([_as_text(game), *cells, _as_text(record.get("error", ""))])
    return text.getvalue().encode()


def _as_text(text: str) -> str:
    """A spreadsheet would take it for a formula."""
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def _columns_to_read(records: Sequence[Record]) -> list[str]:
    """Margins are left out if every figure is exact."""
    columns = _columns(records)
    return [c for c in columns if "margin" not in c or any(_measure(r, c) for r in records)]


def as_rows(records: Sequence[Record]) -> list[list[str]]:
    """The headings, and a row for each record that has figures."""
    columns = _columns_to_read(records)
    rows = [_cells(record, columns) for record in records if "error" not in record]
    return [["game", *records[0]["changes"], *columns], *([*map(_shown, row)] for row in rows)]


def _shown(cell: Any) -> str:
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return "-" if cell is None else str(cell)


def explanations(records: Sequence[Record]) -> Iterator[str]:
    shown = _columns_to_read(records)
    for name, meaning in _MEANINGS.items():
        if name in _BY_LEVEL or name in shown:
            yield f"{name}{'_N' if name in _BY_LEVEL else ''}: {meaning}"
    yield "A dash is a figure that does not apply, or is not known."
