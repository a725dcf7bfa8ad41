"""Tells a line of words from a board with a slip in it, which must be reported and not skipped."""

import re

from browser_engine import Game
from browser_engine.english import quoted
from browser_engine.text import takes_labels
from generator.data.layouts.lines import Line

_ONLY_A_TITLE = re.compile(r"[-=:|+ ]*[|=][-=:|+ ]*|# .*[A-Za-z]{4}.*|[,;\t]0([,;\t][12])*")
"""The rule under a header, a comment, or the header that pandas gives to unnamed columns."""
_MISTYPED_LABELS = re.compile(r"[\d,\s]*/[\d,\s]*")
_CELL_WORD = re.compile(r"[OXoxbe0-2]+|none|null|nil|empty", re.IGNORECASE)


def is_title(text: str, game: Game) -> bool:
    """Whether a line that holds no board is a title, a header or the rule under one."""
    if _has_mistyped_board(text, game):
        return len(re.findall("[A-Za-z]{3,}", re.sub(r"\w*[OXox]{2}\w*", "", text))) > 2
    if _ONLY_A_TITLE.fullmatch(text):
        return True
    if takes_labels(game) and _MISTYPED_LABELS.fullmatch(text):
        return False
    words = re.findall(r"[^\W_]+", text)
    others = sum(not _CELL_WORD.fullmatch(word) for word in words)
    return others * 2 > len(words) and (len(words) > 3 or any(map(str.isalpha, words)))


def _has_mistyped_board(text: str, game: Game) -> bool:
    if re.search(r"[OXox0.#_-]{5}", text) and re.search(r"[OX.]{2}", text):
        return True
    # Marks and blanks make up most of a board's length, in one word or in rows with slashes.
    return any(
        len(re.findall(r"[OXox0._-]", word)) * 3 >= max(game.topology.size, len(word) - 2) * 2
        and re.search("[OXox]", word)
        for word in re.split(r"[\s,;]+", text)
    )


def passed_over(line: Line) -> str:
    return f"Line {line.number} is taken as a title or header: {quoted(line.text)}"
