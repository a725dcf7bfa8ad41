"""Weka's ARFF: `@attribute` lines name the columns, and a table follows `@data`."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from browser_engine import Game, MalformedBoardError
from generator.data.layouts.lines import MAX_LINE, SAMPLE_LINES, Line, Source
from generator.data.layouts.row import Row, refused
from generator.data.layouts.table import Table
from generator.errors import FileError

_OPENING = re.compile(r"\s*@(relation|attribute)", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""\s*@attribute\s+(?:'([^']*)'|"([^"]*)"|([^\s{]+))""", re.IGNORECASE)
_COMMENT = re.compile(r"""((['"])(?:\\.|[^\\])*?\2)|%.*""")
"""A % between quotes is kept."""
_WEIGHT = re.compile(r"[,\t] *\{ *[-+.\deE]+ *\}$")
_MISSING = "missing"
"""Takes the place of a `?`, which the engine would read as an empty cell."""


def read_arff(source: Source, game: Game) -> Iterator[Row] | None:
    first = next((line for line in source.filled if not line.lstrip().startswith("%")), None)
    if not (_OPENING.match(first) if first else source.has_more):  # Comments may fill the sample.
        return None
    lines = (line for line in source if line.text.lstrip()[:1] not in "%")
    header = _as_csv(_attributes(lines))
    records = (Line(number, _as_csv(_values(text))) for number, text in lines)
    sample = list(islice(records, SAMPLE_LINES))
    if sample and sample[0].text.startswith("{"):
        raise FileError("This is sparse ARFF. Save it with every value written out.")
    table = Table([header, *(line.text for line in sample)], game)
    table.titles.clear()  # After `@data` there are only rows.
    return map(_with_gaps, table.rows(chain(sample, records), say=lambda _: None))


def _attributes(lines: Iterator[Line]) -> Iterator[str]:
    """The columns' names. Reads the lines as far as `@data`."""
    for _, text in lines:
        if text.strip().lower().startswith("@data"):
            return
        if declared := _ATTRIBUTE.match(text):
            yield "".join(filter(None, declared.groups()))
    raise FileError("This looks like ARFF, but has no @data.")


def _values(line: str) -> list[str]:
    """Without any weight or comment that follows them."""
    if len(line) > MAX_LINE:
        return [line]
    line = _WEIGHT.sub("", _COMMENT.sub(r"\1", line).strip())
    quote = "'" if re.search(r"(^|[,\t])\s*'", line) else '"'
    delimiter = "," if "," in line else "\t"
    reader = csv.reader(
        [line], delimiter=delimiter, quotechar=quote, escapechar="\\", skipinitialspace=True
    )
    try:
        return [_MISSING if value.strip() == "?" else value for value in next(reader)]
    except csv.Error:
        return [line]


def _as_csv(values: Iterable[str]) -> str:
    csv.writer(text := io.StringIO(), lineterminator="").writerow(values)
    return text.getvalue()


def _with_gaps(row: Row) -> Row:
    """A row cannot do without a cell, and simply says nothing in any other missing column."""
    if not row.fault and _MISSING in row.text:
        fault = MalformedBoardError("In ARFF, ? is a missing value, and not an empty cell.")
        return refused(row.number, row.text.replace(_MISSING, "?"), fault)
    return row._replace(values=tuple("" if value == _MISSING else value for value in row.values))
