"""Boards as programs write and print them. The text has plain characters already."""

import re

from ..model import EMPTY
from .characters import SEPARATORS

NOTHING_WORDS = "(?:none|null|nullptr|nil|undefined|empty|blank|nan)"
_NOTHING = re.compile(rf'("?)\b{NOTHING_WORDS}\b\1', re.IGNORECASE)
_AROUND_A_LIST = re.compile(
    r"""\s* (?: [^=\n"]{1,60} = \s* )?                         # const board =
    (?: (?: np\. | numpy\. )? array | tensor | vec! )?
    (?P<list> \[ .*? \] ) (?: ,\s* dtype= [^\]]{1,20} \] )? ;? \s*""",
    re.VERBOSE | re.DOTALL,
)
_TYPE_OF_ITEM = re.compile(
    r"(?<=[\[,\s])(?![OXoxb]{2})[A-Za-z]{3,20}(?:\.|::)(?=[A-Za-z]+\s*[,\]])"
)
"""As in `Mark.X` and `Cell::Empty`."""
_QUOTED = re.compile(r'"(?:([^"]*)"( *, *)?)?')


def without_code(text: str, size: int) -> str:
    """A list without the code around it, and with a pair of quotes for each word for nothing."""
    if code := _AROUND_A_LIST.fullmatch(text):
        text = _TYPE_OF_ITEM.sub("", code["list"])
    text = _NOTHING.sub('""', text)
    items = re.findall(r'"[^"]*"', text)
    if len(items) == size:  # Each is one cell, however it is padded.
        return re.sub(r'"([^"]*)"', lambda item: f'"{item[1].strip() or item[1][:1]}"', text)
    return text


def has_bare_zero(text: str) -> bool:
    """Whether a 0 stands outside the quotes of a list whose items are quoted: it is a number."""
    has_quoted_item = re.search(r'"[OXox]"|""\s*[,\]]', text)
    # Quotes round the whole list would upset their pairing, so a quoted 0 is first taken out.
    return bool(has_quoted_item) and "0" in re.sub(r'"[^"]*"', "", text.replace('"0"', '""'))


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
