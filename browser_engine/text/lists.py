"""Boards as programs write and print them. The text has plain characters already."""

import re

from ..model import EMPTY
from .characters import SEPARATORS

_QUOTED = re.compile(r'"(?:([^"]*)"( *, *)?)?')


def has_bare_zero(text: str) -> bool:
    """Whether a 0 stands outside the quotes of a list whose marks are quoted: it is a number."""
    has_quoted_mark = re.search(r'"[OXox]"', text)
    return bool(has_quoted_mark) and "0" in re.sub(r'"[^"]*"', "", text)


def without_quotes(text: str) -> str:
    return _QUOTED.sub(_unquoted, text)


def _unquoted(match: re.Match[str]) -> str:
    """An item of a list: nothing between its quotes is an empty cell, and only they hold spaces."""
    text, start, end = match.string, match.start(), match.end()
    item, comma = match[1], "," if match[2] else ""
    stands_alone = text[start - 1 : start] in SEPARATORS and (
        comma or text[end : end + 1] in SEPARATORS
    )
    return (EMPTY if item in ("", " ") and stands_alone else item or "") + comma
