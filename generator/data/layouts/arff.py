"""Weka's ARFF: `@attribute` lines name the columns, and a table follows `@data`."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice

from browser_engine import Game, MalformedBoardError
from browser_engine.english import counted
from generator.data.layouts.lines import MAX_LINE, SAMPLE_LINES, Line, Source
from generator.data.layouts.row import Row, refused
from generator.data.layouts.table import Table
from generator.errors import FileError

_ATTRIBUTE = re.compile(r"""@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)
_OPENINGS = ("@relation", "@attribute")
_COMMENT = re.compile(r"""((['"])(?:\\.|[^\\])*?\2)|%.*""")
"""A % between quotes is kept."""
_WEIGHT = re.compile(r"[,\t] *\{ *[-+.\deE]+ *\}$")
_MISSING = "?"
_UNREADABLE = "missing"
"""Takes the place of a missing value, as the engine would read a question mark as an empty cell."""


def read_arff(source: Source, game: Game) -> Iterator[Row] | None:
    first = next((line for line in source.filled if not _is_comment(line)), None)
    if not (first.lstrip().lower().startswith(_OPENINGS) if first else source.has_more):
        return None  # Without a first line, its comments may have filled the sample.
    lines = (line for line in source if line.text.strip() and not _is_comment(line.text))
    names = _attributes(lines)
    sample = list(islice(lines, SAMPLE_LINES))
    if sample and sample[0].text.lstrip().startswith("{"):
        raise FileError("This is sparse ARFF. Save it with every value written out.")
    table = Table((_as_csv(line.text) for line in sample), game, names)
    if sample and not table.boards:
        raise FileError(
            f"This ARFF file has no attribute that holds a {game.topology.name} board, and no run "
            f"of {game.topology.size} that hold its cells."
        )
    table.titles.clear()  # After `@data` there are only rows.
    records = (Line(number, _as_csv(text)) for number, text in chain(sample, lines))
    return map(_with_gaps, table.rows(records, say=lambda _: None))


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


def _as_csv(line: str) -> str:
    """A row's values, without any weight or comment that follows them."""
    if len(line) > MAX_LINE:
        return line
    line = _WEIGHT.sub("", _COMMENT.sub(r"\1", line).strip())
    quote = "'" if re.search(r"(^|[,\t])\s*'", line) else '"'
    delimiter = "," if "," in line else "\t"
    reader = csv.reader(
        [line], delimiter=delimiter, quotechar=quote, escapechar="\\", skipinitialspace=True
    )
    try:
        fields = [_UNREADABLE if field.strip() == _MISSING else field for field in next(reader)]
    except csv.Error:
        return line
    csv.writer(text := io.StringIO(), lineterminator="").writerow(fields)
    return text.getvalue()


def _with_gaps(row: Row) -> Row:
    """A row cannot do without a cell, and simply says nothing in any other missing column."""
    if not row.fault and _UNREADABLE in row.text:
        fault = MalformedBoardError("In ARFF, ? is a missing value, and not an empty cell.")
        return refused(row.number, row.text.replace(_UNREADABLE, _MISSING), fault)
    named = {role: "" if value == _UNREADABLE else value for role, value in row.named.items()}
    return row._replace(named=named)
