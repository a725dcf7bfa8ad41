"""Reduces the many characters that people use in boards to a few plain ones."""

import re
import unicodedata

from ..english import quoted
from ..errors import MalformedBoardError
from ..game import Game
from .chat import without_blank_squares, without_shortcodes

MAX_CHARACTERS = 4_000

_LOOK_ALIKES = {
    "O": "ОΟՕØ○◯⭕〇⚪🅾🇴",  # Characters without case are uncorrupted.
    "X": "ХΧ×✕✖✗✘❌╳⨯⨉❎🇽",
    "o": "оοօø",
    "x": "хχ",
    ".": "*?·•∙⋅・。□◻⬜◽▫☐➖",
    "-": "−‐‑‒",
    "|": "│┃║¦┆┇┊┋╎╏",
    "=": "─━═┄┅┈┉╌╍",
    "+": "".join(map(chr, [*range(ord("┌"), ord("╌")), *range(ord("╒"), ord("╱"))])),
    '"': "'`“”„‘’‚«»",
    "[": "({",
    "]": ")}",
    ",": "、",
    "\n": "\r\v\f\x85\u2028\u2029",
    "": "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f\u20e3",
}
_PLAIN = str.maketrans({alike: plain for plain, group in _LOOK_ALIKES.items() for alike in group})
_LONG_DASHES = "–—"
"""Word processors put these in place of one hyphen or of two."""
_NEW_LINE = re.compile(r"\r\n|\\r\\n|\\n")
_FENCE = re.compile(r"^\s*```(?:[a-z]+\n)?|```\s*$")
_NUMPY_SCALAR = re.compile(r"\bnp\.\w+\(([^()]*)\)")
_SIZED_PIECE = re.compile("[OX][SML]")
SEPARATORS = "\n/|,;[] \t"
BOARD_CHARACTERS = "".join(
    [*_LOOK_ALIKES, *_LOOK_ALIKES.values(), _LONG_DASHES, SEPARATORS, ":_b0"]
)
"""All that may appear in a board, besides a game's own symbols."""


def normalised(text: str) -> str:
    """Bounded text, with wide letters and ellipses spelt out, and `np.int64(1)` as 1."""
    if len(text) > MAX_CHARACTERS:
        raise MalformedBoardError(f"A board may be at most {MAX_CHARACTERS:,} characters long.")
    return _NUMPY_SCALAR.sub(r"\1", unicodedata.normalize("NFKC", text))


def spellings(text: str, game: Game) -> list[str]:
    """The text in plain characters: with each kind of long dash as one hyphen, and as two."""
    text = _FENCE.sub("", _NEW_LINE.sub("\n", normalised(text)).replace("\\t", "\t"))
    text = without_blank_squares(without_shortcodes(text).translate(_PLAIN), game)
    if game.pieces.in_play[-1].size is not None:
        text = _with_symbols_for_piles(text, game)
    if "0" in text and re.search("0[OXox]", text) and not re.search("[1-9]", text):
        text = text.replace("0", "O")  # It is typed among letters, as one of them.
    texts = [text]
    for dash in (each for each in _LONG_DASHES if each in text):
        texts = [each.replace(dash, hyphens) for each in texts for hyphens in ("-", "--")]
    return texts


def _with_symbols_for_piles(text: str, game: Game) -> str:
    """`XsOl` is a small X under a large O, in whichever order and case it is written."""

    def parts(spelling: str) -> tuple[str, ...]:
        return tuple(sorted(_SIZED_PIECE.findall(spelling.upper())))

    def symbol(pile: re.Match[str]) -> str:
        if parts(pile[0]) not in symbols:
            raise MalformedBoardError(
                f"{quoted(pile[0])} cannot stand in one cell of this game. Put a comma between "
                "cells, and at most one piece of each size in a cell."
            )
        return symbols[parts(pile[0])]

    symbols = {parts(piece.spelling): piece.symbol for piece in game.pieces.writable}
    return re.sub(f"(?:{_SIZED_PIECE.pattern})+", symbol, text, flags=re.IGNORECASE)
