"""Patterns that tell a board from search words, for scripts that must not wait for the engine.

They only say whether to ask: reading is still the engine's. Each is a regular expression that means
the same to Python and to JavaScript, for NFKC-normalised text.
"""

from collections.abc import Iterable

from ..game import Game
from .characters import BOARD_CHARACTERS
from .labels import takes_labels

_WORD = r"[box]{1,4}( [box]{1,4})?"
"""Words such as "box" are made wholly of a board's characters."""


def plain_board_pattern(game: Game) -> str:
    """Text that is one symbol for each cell, and so is its own reading."""
    return f"^[{_escaped(game.pieces.symbols)}]{{{game.topology.size}}}$"


def board_pattern(games: Iterable[Game]) -> str:
    """Text that may be a board of one of these games, if perhaps with one slip. Ignore case."""
    symbols = "".join(piece.symbol for game in games for piece in game.pieces.writable)
    known = f"[{_escaped(symbols + BOARD_CHARACTERS)}]"
    return f"^(?!{_WORD}$)({known}{{4,}}|(?=.{{6}}){known}*.{known}*)$"


def labels_pattern(game: Game) -> str | None:
    """Text that is each player's labels, if the game takes those. Ignore case."""
    if not takes_labels(game):
        return None
    hand = rf"[\s,]*(({'|'.join(game.labels)})([\s,]+|(?=/|$)))*"
    return f"^{hand}/{hand}$"


def _escaped(characters: str) -> str:
    """The inside of a character class."""
    return "".join(f"\\x{ord(c):02x}" if c.isascii() else c for c in sorted(set(characters)))
