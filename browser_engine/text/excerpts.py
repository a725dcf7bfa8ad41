"""Finds a board among words: after a caption, or in a report that the guide printed."""

import re

from ..game import Game
from .cells import NOTHING_WORDS

MAX_REPORT = 100_000
_CAPTION = re.compile(r"\s*+(?=[\w ]{0,60}?[^\W\d_]{3})(?:(?![OXox]+\b)[^\W_]+ ?\b){1,8}[:=] ?")
"""As in `Board 2:`. One that speaks of X or O may say whose turn it is, so is not passed over."""
_WORD = re.compile(rf"(?<= )(?!(?:[oxbe]+|{NOTHING_WORDS})\b)[a-z]{{2,}}\b")


def excerpts(text: str, game: Game) -> list[str]:
    """The parts of a text that should each spell its board. Most often that is the whole text."""
    if len(text) > MAX_REPORT:
        return [text]
    text = text.removeprefix(f"{game.name}: ") if len(text.strip().splitlines()) == 1 else text
    rest = text[caption.end() :] if (caption := _CAPTION.match(text)) else text
    if not _WORD.search(rest):
        return [rest]
    lines = text.splitlines()
    headings = [board for line in lines if (board := after_name(line, game))]
    symbols = {each for piece in game.pieces.writable for each in (piece.symbol, piece.spelling)}
    drawn = [line for line in lines if line.strip() and symbols.issuperset(line.split())]
    others = (line for line in lines if line not in drawn and line.strip("0123456789 "))
    if drawn and (headings or all(map(_WORD.search, others))):
        return [*headings, "\n".join(drawn)]
    return headings or [rest]


def after_name(line: str, game: Game) -> str | None:
    """The board in the line with which `oxo lookup` begins, if this is such a line."""
    name, colon, board = line.strip().partition(f"{game.name}: ")
    return board if colon and not name and not _WORD.search(board.partition(" --")[0]) else None
