"""Weka's ARFF: `@attribute` lines name the columns, and a table follows `@data`."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from browser_engine import Game, MalformedBoardError
from browser_engine.english import counted
from generator.data.layouts.lines import MAX_LINE, SAMPLE_LINES, Line, Source
from generator.data.layouts.row import Row, refused
from generator.data.layouts.table import Table
from generator.errors import FileError

_ATTRIBUTE = re.compile(r"""@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)
_MISSING = "?"
_UNREADABLE = "missing"
"""Takes the place of a missing value, as the engine would read a question mark as an empty cell."""


def is_arff(source: Source) -> bool:
    declared = [line.lstrip().lower() for line in source.filled if not _is_comment(line)]
    if not declared:
        return source.has_more and bool(source.filled)  # Its comments may fill the sample.
    return declared[0].startswith(("@relation", "@attribute"))


def read_arff(source: Source, game: Game, say: Callable[[str], None]) -> Iterator[Row]:
    lines = (line for line in source if line.text.strip() and not _is_comment(line.text))
    names = _attributes(lines)
    sample = list(islice(lines, SAMPLE_LINES))
    if sample and sample[0].text.lstrip().startswith("{"):
        raise FileError("This is sparse ARFF. Save it with every value written out.")
    table = Table((_as_csv(_fields(line.text)) for line in sample), game, names)
    if sample and not table.boards:
        raise FileError(
            f"This ARFF file has no attribute that holds a {game.topology.name} board, and no run "
            f"of {game.topology.size} that hold its cells."
        )
    records = (Line(number, _as_csv(_fields(text))) for number, text in chain(sample, lines))
    for row in table.rows(records, say):
        yield _with_gaps(row)


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("%")


def _attributes(lines: Iterator[Line]) -> list[str]:
    """The columns' names. Reads the lines as far as `@data`."""
    names: list[str] = []
    for _, text in lines:
        if text.strip().lower().startswith("@data"):
            return names
        if declared := _ATTRIBUTE.match(text.strip()):
            names.append("".join(filter(None, declared.groups())))
    raise FileError(
        f"This looks like ARFF, with {counted(len(names), 'attribute')}, but has no @data."
    )


def _fields(line: str) -> list[str]:
    if len(line) > MAX_LINE:
        return [line]
    quote = "'" if re.search(r"(^|[,\t])\s*'", line) else '"'
    delimiter = "," if "," in line else "\t"
    reader = csv.reader(
        [line.strip()], delimiter=delimiter, quotechar=quote, escapechar="\\", skipinitialspace=True
    )
    try:
        return [_UNREADABLE if field.strip() == _MISSING else field for field in next(reader)]
    except csv.Error:
        return [line]


def _as_csv(fields: list[str]) -> str:
    csv.writer(text := io.StringIO(), lineterminator="").writerow(fields)
    return text.getvalue()


def _with_gaps(row: Row) -> Row:
    """A row cannot do without a cell, and simply says nothing in any other missing column."""
    if not row.fault and _UNREADABLE in row.text:
        fault = MalformedBoardError("In ARFF, ? is a missing value, and not an empty cell.")
        return refused(row.number, row.text.replace(_UNREADABLE, _MISSING), fault)
    named = {role: "" if value == _UNREADABLE else value for role, value in row.named.items()}
    return row._replace(named=named)
