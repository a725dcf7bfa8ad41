"""Finds a board among words: after a caption, or in a report that the guide printed."""

import re

from ..game import Game
from .flags import split_flags

MAX_REPORT = 100_000
_CAPTION = re.compile(r"\s*(?=.{0,60}?[^\W\d_]{3})(?:(?![OXox]+\b)[^\W_]+ ?\b){1,8}[:=](?![-=:])")
"""As in `Board 2:`. One that speaks of X or O may say whose turn it is, so is not passed over."""
_WORDS = re.compile(r"[a-z]{2} [a-z]{2}")


def excerpts(text: str, game: Game) -> list[str]:
    """The parts of a text that should each spell its board. Most often that is the whole text."""
    if len(text) > MAX_REPORT:
        return [text]
    paragraphs = re.split(r"\n *\n", re.sub("\r\n?|\u2028", "\n", text))
    headings = [board for each in paragraphs if (board := after_name(each, game)) is not None]
    if headings or (len(paragraphs) > 1 and _WORDS.search(text)):
        symbols = "".join(piece.symbol for piece in game.pieces.writable)
        drawing = [each for each in paragraphs if each.strip() and not each.strip(f"{symbols} \n")]
        if headings or drawing:
            return [*headings, "\n".join(drawing)] if drawing else headings
    caption = _CAPTION.match(text)
    return [text[caption.end() :].removeprefix(" ")] if caption else [text]


def after_name(line: str, game: Game) -> str | None:
    """The board in the line with which `oxo lookup` begins, if this is such a line."""
    name, colon, board = line.strip().partition(f"{game.name}: ")
    return board if colon and not name and not _WORDS.search(split_flags(board)[0]) else None
