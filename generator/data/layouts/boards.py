"""Whether some text is a board, and was meant as one. No layout reads a cell for itself."""

import re
from collections.abc import Sequence
from functools import lru_cache

from browser_engine import BoardError, Game, MalformedBoardError
from browser_engine.model import EMPTY
from browser_engine.text import is_in_full, read_board, split_flags

_MOST_TITLES = 3
"""How many may stand above a table that has nothing else to show that it is one."""
_LETTER = re.compile(r"[^\W\d_]|[^\0-\x7f]")
_DASHES = re.compile(r"[\s_*|-]*")
_PADDED = re.compile(r"""\s*[|│]?( . [|│])+ .? ?[|│]?\s*|\s\s+(["']|.*[-.]).*""")
"""A row whose cells stand between bars, or that is indented."""
_CELL_WORD = re.compile(r"[OXoxbe0-2]+|none|null|nil|empty", re.IGNORECASE)
_ONLY_A_TITLE = re.compile(r"[-=:|+ ]*[|=][-=:|+ ]*|# .*[A-Za-z]{4}.*|[,;\t]0([,;\t][12])*")
"""The rule under a header, a comment, or the header that pandas gives to unnamed columns."""


@lru_cache(maxsize=4096)  # Every layout asks about the same few lines.
def cells_of(text: str, game: Game) -> str | None:
    """The cells that the text spells: "" if it spells several boards, and None if none."""
    try:
        return read_board(split_flags(text)[0], game).cells if text.strip() else None
    except MalformedBoardError:
        return None
    except BoardError:
        return ""


def spells_board(text: str, game: Game) -> bool:
    return cells_of(text, game) is not None


def spells_field(text: str, game: Game) -> bool:
    """Where a field is known to be there, a space for each cell is the empty board."""
    return text == " " * game.topology.size or spells_board(text, game)


def are_numbers(boards: Sequence[str]) -> bool:
    """Numbers may spell a board by chance, so they give way to any other board."""
    return bool(re.fullmatch(r"(?=\D*\d)[-.,\s\d\[\]]+", "".join(boards)))


def are_meant(boards: Sequence[str], lines: Sequence[str], titles: int, game: Game) -> bool:
    """A rule, a row of numbers or one row of a grid may spell a board by chance. So there must be
    marks in one that is written in full, or else more boards than other lines."""
    in_full = [board for board in boards if is_in_full(board, game.topology)]
    if "/" in "".join(boards) or any(_LETTER.search(b) and _marks(b, game) for b in in_full):
        return True
    marked = [board for board in boards if not _DASHES.fullmatch(board)]
    rows = {b for b in boards if _PADDED.fullmatch(b) or lines_up(b, lines, game)} - set(in_full)
    others = len(lines) - len(boards) - min(titles, _MOST_TITLES)
    are_enough = others <= (len(boards) if marked else 0)
    return are_enough and not rows.issuperset(marked or boards) and not are_one_sided(boards, game)


def lines_up(line: str, lines: Sequence[str], game: Game) -> bool:
    """Whether it has enough characters for a row, in the same columns as most lines as long."""
    own, *shapes = (re.sub(r'[^\s"]', EMPTY, n) for n in (line, *lines) if len(n) == len(line))
    return own.count(EMPTY) >= game.topology.row_length and shapes.count(own) * 2 > len(shapes) > 1


def are_one_sided(boards: Sequence[str], game: Game) -> bool:
    """As columns of 0 and 1 are: one side has many marks, and the other never any."""
    marks = [_marks(board, game) for board in boards]
    has_one_mark = game.owns_marks and len(set("".join(marks))) == 1
    return has_one_mark and sum(len(each) > 1 for each in marks) * 2 > len(marks) > 1


def _marks(board: str, game: Game) -> str:
    return (cells_of(board, game) or "").replace(EMPTY, "")


def is_title(text: str) -> bool:
    """Whether a line that holds no board is words, and not a board with a slip in it."""
    if any(map(_is_nearly_a_board, re.split(r"[\s,;|]+", text))):
        return len(re.findall("[A-Za-z]{3,}", re.sub(r"\w*[OXox]{2}\w*", "", text))) > 2
    words = re.findall(r"[^\W_]+", text)
    others = sum(not _CELL_WORD.fullmatch(word) for word in words)
    is_words = any(map(str.isalpha, words)) or (len(words) > 3 and "/" not in text)
    return bool(_ONLY_A_TITLE.fullmatch(text)) or (is_words and others * 2 > len(words))


def _is_nearly_a_board(word: str) -> bool:
    """It has six cells or more, they are most of it, and they are not just a rule."""
    cells = re.findall(r"[OXox0.#_-]", word)
    return len(cells) >= max(6, (len(word) - 2) * 2 / 3) and bool(re.search(r"[OXox.]", word))
