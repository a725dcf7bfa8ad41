"""Patterns that tell a board from search words, for scripts that must not wait for the engine.

They only say whether to ask: reading is still the engine's. Each is a regular expression that means
the same to Python and to JavaScript, for NFKC-normalised text.
"""

from collections.abc import Iterable

from ..game import Game
from .cells import NOTHING_WORDS
from .characters import BOARD_CHARACTERS
from .chat import BLANK_SQUARES, SHORTCODE
from .flags import FLAG
from .labels import takes_labels

_WORD = r"[box]{1,4}( [box]{1,4})?"
"""Words such as "box" are made wholly of a board's characters."""
_ROW_BREAK = r"(?:[\n\u2028]|\\n)"
_GRID = rf"(?:(?!{_ROW_BREAK})[\s\S])*(?:{_ROW_BREAK}(?:(?!{_ROW_BREAK})[\s\S]){{0,60}}){{2,}}"
"""Nobody searches for three short lines of text."""
_LIST = r"[^\[{]{0,70}[\[{](?:[^,]*,){3}[\s\S]*"


def plain_board_pattern(game: Game) -> str:
    """Text that is one symbol for each cell, and so is its own reading."""
    return f"^[{_escaped(game.pieces.symbols)}]{{{game.topology.size}}}$"


def plain_symbols_pattern(games: Iterable[Game]) -> str:
    """Text that may be the beginning of a plain board."""
    return f"^[{_escaped(_symbols(games))}]*$"


def board_pattern(games: Iterable[Game]) -> str:
    """Text that may be a board of one of these games, if perhaps with one slip. Ignore case."""
    games = list(games)
    known = f"[{_escaped(_symbols(games) + BOARD_CHARACTERS + BLANK_SQUARES)}]"
    kinds = [
        rf"{known}{{4,}}|(?=.{{6}}){known}*.{known}*",
        rf"(?=.{{9}})(?=.*[ox❌⭕]|\W*(?:[012]\W*)+$|\W*[01]\W*[12]\W*[23])(?:{known}|\d)+",
        rf"(?=.{{18}})(?:{known}|{NOTHING_WORDS})+",
        r"(?:[oxe]\W{0,3}){9,}",
        rf"(?:{SHORTCODE}\s*){{4,}}",
        rf"(?=.*[ox][sml]\b)(?:[ox][sml]|{known}){{9,}}",
        *(rf"(?=.*\.){plain_board_pattern(game)[1:-1]}" for game in games if game.pieces.has_hands),
        _GRID,
        _LIST,
    ]
    return f"^(?!{_WORD}$)(?:{'|'.join(kinds)}|.{{4,}}{FLAG})$"


def _symbols(games: Iterable[Game]) -> str:
    """Those of piles and numbers are left out, as most words and figures are made of them."""
    pieces = (piece for game in games for piece in game.pieces.writable)
    return "".join(piece.symbol for piece in pieces if piece.size is None and piece.number is None)


def labels_pattern(game: Game) -> str | None:
    """Text that is each player's labels, if the game takes those. Ignore case."""
    if not takes_labels(game):
        return None
    hand = rf"[\s,]*(({'|'.join(game.labels)})([\s,]+|(?=/|$)))*"
    return f"^{hand}/{hand}$"


def _escaped(characters: str) -> str:
    """The inside of a character class."""
    return "".join(f"\\x{ord(c):02x}" if c.isascii() else c for c in sorted(set(characters)))
