"""Boards as they are sent in chat: emoji, and the shortcodes that stand for them."""

import re

from ..game import Game
from ..model import EMPTY

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SHORTCODES = {
    "❌": ("x", "cross_mark", "heavy_multiplication_x", "negative_squared_cross_mark"),
    "⭕": ("o", "o2", "hollow_red_circle", "heavy_large_circle", "white_circle"),
    "🇽": ("regional_indicator_x",),
    "🇴": ("regional_indicator_o",),
    "➖": ("heavy_minus_sign", "minus", "blank"),
    "🟦": ("blue_square", "large_blue_square"),
    "⬜": tuple(f"white_{size}_square" for size in ("large", "medium", "medium_small", "small")),
    "⬛": tuple(f"black_{size}_square" for size in ("large", "medium", "medium_small", "small")),
    "🔲": ("black_square_button",),
    "🔳": ("white_square_button",),
    **{str(digit): (name,) for digit, name in enumerate(_DIGITS)},
}
_EMOJI = {code: emoji for emoji, codes in _SHORTCODES.items() for code in codes}
SHORTCODE = f":({'|'.join(_EMOJI)}):"

BLANK_SQUARES = "⬛◼◾▪■🟦🔲🔳"
"""Empty cells, unless there is reason to think that their colour means something."""


def without_shortcodes(text: str) -> str:
    return re.sub(SHORTCODE, lambda code: _EMOJI[code[1]], text) if ":" in text else text


def without_blank_squares(text: str, game: Game) -> str:
    """Squares of two colours may be two players' pieces, and a dark square may be a block."""
    squares = set(text) & set(BLANK_SQUARES)
    has_square_piece = any(piece.is_block for piece in game.pieces.in_play)
    if len(squares) != 1 or EMPTY in text or has_square_piece:
        return text
    return text.replace(squares.pop(), EMPTY)
