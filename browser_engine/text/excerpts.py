"""Finds a board among words: after a caption, or in a report that the guide printed."""

import re

from ..game import Game

MAX_REPORT = 100_000
_CAPTION = re.compile(r"\s*(?=.{0,60}?[^\W\d_]{3})(?:(?![OXox]+\b)[^\W_]+ ?\b){1,8}[:=](?![-=:])")
"""As in `Board 2:`. One that speaks of X or O may say whose turn it is, so is not passed over."""
_SAID = re.compile(r"\b(?![oxbe]+\b)[a-z]{2,}[ :]|\A[\d\s]+\Z")
"""Words, or the numbers of the cells."""


def excerpts(text: str, game: Game) -> list[str]:
    """The parts of a text that should each spell its board. Most often that is the whole text."""
    if len(text) > MAX_REPORT:
        return [text]
    paragraphs = re.sub("\r\n?|\u2028", "\n", text).strip("\n").split("\n\n")
    headings = [board for each in paragraphs if (board := after_name(each, game))]
    symbols = "".join(piece.symbol for piece in game.pieces.writable)
    drawing = [each for each in paragraphs if not each.strip(f"{symbols} \n")]
    rest = [each for each in paragraphs if each not in drawing]
    if headings or (drawing and rest and all(map(_SAID.search, rest))):
        return [*headings, "\n".join(drawing)] if "".join(drawing).strip() else headings or [text]
    caption = _CAPTION.match(text)
    return [text[caption.end() :].removeprefix(" ")] if caption else [text]


def after_name(line: str, game: Game) -> str | None:
    """The board in the line with which `oxo lookup` begins, if this is such a line."""
    name, colon, board = line.strip().partition(f"{game.name}: ")
    return board if colon and not name and not _SAID.search(board.partition(" --")[0]) else None
