"""A file as numbered lines of a bounded length, and the sample that its layout is judged by."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple, TextIO

from generator.errors import FileError

MAX_LINE = 4_000
MAX_JSON = 20_000_000
"""Characters in a JSON document, which is read whole and may be all on one line."""
SAMPLE_LINES = 100
"""Not counting blank ones."""
_SAMPLE_CHARACTERS = SAMPLE_LINES * MAX_LINE
_CODE_FENCE = re.compile(r"\ufeff?```\w*\s*")


class Line(NamedTuple):
    number: int
    text: str


class Source:
    """Iterates once over the lines that are not empty. Spaces alone may be a row of a grid."""

    def __init__(self, file: TextIO) -> None:
        self._rest = _numbered_lines(file)
        self.sample: list[Line] = []
        self.filled: list[str] = []
        """The text of the sample, without its blank lines."""
        self.has_more = False
        """Whether the file may go on beyond the sample."""
        characters = 0
        for line in self._rest:
            self.sample.append(line)
            if line.text.strip():
                self.filled.append(line.text)
            characters += len(line.text)
            if len(self.filled) == SAMPLE_LINES or characters > _SAMPLE_CHARACTERS:
                self.has_more = True
                break

    def __iter__(self) -> Iterator[Line]:
        return chain(self.sample, self._rest)


def _numbered_lines(file: TextIO) -> Iterator[Line]:
    """A line past the limit is cut just past it. The limit is JSON's if the file opens as JSON."""
    number, limit, begun = 0, MAX_LINE, False
    while text := file.readline(limit + 2):
        number += 1
        if number == 1 and "\0" in text:
            raise FileError("This is not a text file.")
        if "```" in text and _CODE_FENCE.fullmatch(text):
            continue
        if not begun and (opening := text.lstrip("\ufeff").lstrip()):
            begun = True
            if opening.startswith(("[", "{")):
                limit = MAX_JSON
                text += "" if text.endswith("\n") else file.readline(limit)
        rest = text
        while rest and not rest.endswith("\n"):
            rest = file.readline(1 << 16)
        # Joining files leaves their byte-order marks in the middle, and DOS ends one with Ctrl-Z.
        if text := text.removesuffix("\n").removeprefix("\ufeff").removesuffix("\x1a"):
            yield Line(number, text)
