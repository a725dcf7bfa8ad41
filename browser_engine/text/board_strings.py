"""Turns a board as somebody wrote it into plain cells. It never chooses between two readings."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from ..english import counted, listed, quoted
from ..errors import AmbiguousBoardError, MalformedBoardError
from ..game import Game
from ..model import EMPTY, Piece, Topology

MAX_CHARACTERS = 4_000

_LOOK_ALIKES = {
    "O": "0ОΟՕØ○◯⭕〇⚪",  # Characters without case are uncorrupted.
    "X": "ХΧ×✕✖✗✘❌╳⨯⨉",
    "o": "оοօø",
    "x": "хχ",
    ".": "_*?·•∙⋅・。□◻⬜",
    "-": "−‐‑‒",
    "|": "│┃║¦",
    "=": "─━═",
    "+": "┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬┏┓┗┛┣┫┳┻╋",
    '"': "'`“”„‘’‚«»",
    "[": "({",
    "]": ")}",
    ",": "、",
    "\n": "\r\v\f\x85\u2028\u2029",
    "": "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f",
}
_PLAIN = str.maketrans({alike: plain for plain, group in _LOOK_ALIKES.items() for alike in group})
_LONG_DASHES = "–—"
"""Word processors put these in place of one hyphen or of two."""
_SEPARATORS = "\n/|,;[] \t"
BOARD_CHARACTERS = "".join([*_LOOK_ALIKES, *_LOOK_ALIKES.values(), _LONG_DASHES, _SEPARATORS, ":b"])
"""All that may appear in a board, besides a game's own symbols."""
_QUOTED = re.compile(r'"(?:([^"]*)"( *, *)?)?')
_RULE = re.compile(r"[-=+|: \t]*[-=][-=+|: \t]*")


def read_cells(text: str, game: Game) -> str:
    """The board that `text` spells, in the writer's own marks."""
    if len(text) == game.topology.size and game.pieces.can_make(text):
        return text
    spellings = _spellings(_plain(text, game))
    boards = {board for spelling in spellings for board in _readings(spelling, game.topology)}
    if not boards and "_" in text and "|" in text and "\n" in text.strip():
        spelling = _spellings(_plain(_without_underlines(text), game))[0]
        boards = _readings(spelling, game.topology)
    if len(boards) > 1:
        choices = listed((f"“{board}”" for board in sorted(boards)), "or")
        raise AmbiguousBoardError(f"This could be {choices}. Write a dot for each empty cell.")
    if boards:
        return boards.pop()
    # The reading that came nearest is tried again for the sake of its error.
    drawings = (drawing for spelling in spellings for drawing in _drawings(spelling))
    nearest = min(drawings, key=lambda drawing: abs(_cell_count(drawing) - game.topology.size))
    return _separated(nearest, game.topology)


def _spellings(text: str) -> list[str]:
    """The text with each kind of long dash as one hyphen, and as two."""
    dashes = [dash for dash in _LONG_DASHES if dash in text]
    return [
        text.translate({ord(dash): "-" * n for dash, n in zip(dashes, widths, strict=True)})
        for widths in product((1, 2), repeat=len(dashes))
    ]


def _without_underlines(text: str) -> str:
    """A grid whose rules are underscores, on lines of their own or beside the marks: `_O_|___`."""
    return "\n".join(line.replace("_", " ") for line in text.splitlines() if line.strip("_ "))


def _cell_count(text: str) -> int:
    return sum(character not in _SEPARATORS for character in text)


def normalised(text: str) -> str:
    """Text of a bounded length, with full-width letters and ellipses spelt out."""
    if len(text) > MAX_CHARACTERS:
        raise MalformedBoardError(f"A board may be at most {MAX_CHARACTERS:,} characters long.")
    return unicodedata.normalize("NFKC", text)


def _plain(text: str, game: Game) -> str:
    """Reduce the text to this game's pieces, dashes, separators and drawn rules."""
    written = normalised(text.replace("\r\n", "\n"))
    symbols = "".join(piece.symbol for piece in game.pieces.writable)
    allowed = symbols + "-+=:" + '"' + _LONG_DASHES + _SEPARATORS
    ignores_case, b_is_blank = not _lower_case_piece(game), not _piece_lettered_b(game)
    characters = []
    for character in written:
        plain = character.translate(_PLAIN)
        if plain in ("o", "x") and ignores_case:
            plain = plain.upper()
        elif plain in ("b", "B") and b_is_blank:
            plain = EMPTY
        if plain not in allowed:
            raise _bad_character(character, game)
        characters.append(plain)
    return _QUOTED.sub(_unquoted, "".join(characters))


def _lower_case_piece(game: Game) -> Piece | None:
    return next((piece for piece in game.pieces.in_play if piece.symbol.islower()), None)


def _piece_lettered_b(game: Game) -> Piece | None:
    return next((piece for piece in game.pieces.in_play if piece.letter == "b"), None)


class CaseSlip(NamedTuple):
    """A board is all in lower case, perhaps because its writer did not know that case matters."""

    meaning: str
    """What lower case says of a piece."""
    upper_case: str


def case_slip(board: str, game: Game) -> CaseSlip | None:
    piece = _lower_case_piece(game) if board.islower() else None
    return CaseSlip(piece.adjective, board.upper()) if piece else None


def _unquoted(match: re.Match[str]) -> str:
    """An item of a list: nothing between its quotes is an empty cell, and only they hold spaces."""
    text, start, end = match.string, match.start(), match.end()
    item, comma = match[1], "," if match[2] else ""
    stands_alone = text[start - 1 : start] in _SEPARATORS and (
        comma or text[end : end + 1] in _SEPARATORS
    )
    return (EMPTY if item in ("", " ") and stands_alone else item or "") + comma


def _bad_character(character: str, game: Game) -> MalformedBoardError:
    if character in "bB" and (piece := _piece_lettered_b(game)):
        return MalformedBoardError(
            f"{quoted(character)} could mean a blank or {piece.indefinite_name}. Write . for an "
            f"empty cell and {piece.symbol} for {piece.indefinite_name}."
        )
    pieces = listed(game.pieces.symbols.replace(EMPTY, ""))
    return MalformedBoardError(
        f"{quoted(character)} is not a piece in this game. Use {pieces}, with . for an empty cell."
    )


def _readings(text: str, topology: Topology) -> set[str]:
    """Every board that the text fits. Dashes are rules, and blanks cells, only as a last resort."""
    as_written, *without_rules = _drawings(text)
    for drawings in ([as_written], without_rules):
        boards = set()
        for drawing in drawings:
            with suppress(MalformedBoardError):
                boards.add(_separated(drawing, topology))
        boards = boards or {board for each in drawings for board in _with_blanks(each, topology)}
        if boards:
            return boards
    return set()


def _drawings(text: str) -> list[str]:
    """The text as written, then without each choice of lines that could be a drawn grid's rules."""
    lines = text.strip("\n").split("\n")
    rules = {n for n, line in enumerate(lines) if _RULE.fullmatch(line)}
    certain = {n for n in rules if re.search("[+=:]", lines[n])}
    filled = [n for n, line in enumerate(lines) if line.strip()]
    runs = {n for n in rules if "--" in lines[n]}
    choices = [certain]
    if len(filled) > 1:
        alternate = [set(filled[0::2]), set(filled[1::2])]
        choices += [dropped | certain for dropped in (*alternate, runs, rules) if dropped <= rules]
    return ["\n".join(line for n, line in enumerate(lines) if n not in drop) for drop in choices]


def _separated(text: str, topology: Topology) -> str:
    """Read the text with every space a separator."""
    cells = ""
    cuts: dict[str, set[int]] = {separator: set() for separator in _SEPARATORS}
    for character in text:
        if character in cuts:
            cuts[character].add(len(cells))
        elif character in "+=:":
            raise MalformedBoardError(f"{quoted(character)} is not a piece or a separator.")
        else:
            cells += character
    if len(cells) != topology.size:
        needed = counted(topology.size, "cell")
        message = f"A {topology.name} board has {needed}, but this has {len(cells)}"
        if len(cells) < topology.size and cells and " " in text:
            message += ", not counting spaces. Write . for an empty cell"
        raise MalformedBoardError(f"{message}.")
    for doubled in re.finditer(r"([,;|])[ \t]*(?=\1)", text):
        # Boxed rows that are run together meet at `||`.
        if doubled[0] != "|" or _cell_count(text[: doubled.start()]) % topology.row_length:
            raise MalformedBoardError(
                "Two separators have no cell between them. Write . for an empty cell."
            )
    width = topology.row_length
    for separator, offsets in cuts.items():
        for row, start in enumerate(range(0, topology.size, width), 1):
            inside = offsets & set(range(start + 1, start + width))
            wraps = separator in "\n/" and inside and len(offsets) < topology.size - 1
            if wraps or 0 < len(inside) < width - 1:
                raise MalformedBoardError(
                    f"The separators cut row {row} in the wrong place: "
                    f"a {topology.name} board has {counted(width, 'cell')} in each row."
                )
    return cells.replace("-", EMPTY)


def _with_blanks(text: str, topology: Topology) -> Iterator[str]:
    """The readings in which a space, or nothing between two separators, is an empty cell."""
    text = re.sub(r"\][ \n]*,?[ \n]*\[", "\n", text).replace("[", "").replace("]", "")
    for cutter in ("", "\n", "/", "|", ",", ";"):
        for rows in _row_choices(text, cutter):
            width, odd = divmod(topology.size, len(rows))
            if odd or width not in (topology.row_length, topology.panel_size, topology.size):
                continue
            for divider in ("", "|", ",", ";", "\t", " "):
                cells = [_row_cells(row, divider, width) for row in rows]
                if all(cells):
                    yield "".join(cells)


def _row_choices(text: str, cutter: str) -> Iterator[list[str]]:
    rows = text.split(cutter) if cutter else [text]
    yield rows
    if cutter == "\n" and (drawn := [row for row in rows if row]):
        yield drawn  # Empty lines may part the layers.


def _row_cells(row: str, divider: str, width: int) -> str:
    """The `width` cells of one row, or "" if it cannot be read with this divider."""
    if divider == " ":
        fields = list(row[::2]) if not row[1::2].strip() else []
    else:
        fields = row.split(divider) if divider else list(row)
    if divider == "|" and len(fields) == width + 2 and not (fields[0] + fields[-1]).strip():
        fields = fields[1:-1]
    cells = "".join(field.strip(" ") or EMPTY for field in fields).replace("-", EMPTY)
    fits = len(fields) == len(cells) == width and set(cells).isdisjoint(_SEPARATORS + "+=:")
    return cells if fits else ""
