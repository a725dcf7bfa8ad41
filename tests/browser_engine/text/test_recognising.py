import re
import unicodedata

import pytest

from browser_engine import game_ids, load_game
from browser_engine.text import board_pattern, labels_pattern

GAMES = [load_game(id) for id in game_ids()]


def matches(pattern, text):
    return bool(re.search(pattern, unicodedata.normalize("NFKC", text), re.IGNORECASE))


@pytest.mark.parametrize(
    "text",
    [
        "OO...X...",
        "00…X…",
        "XsOl,.,./.,Om,./.,.,Xl",
        "s...L....",
        ".1..6....",
        "oo- --x ---",
        "O,O,E,E,E,X,E,E,E",
        "OO..ZX...",
        "XO..X.... --starts X",
        "2,7/1 --turn second",
        "X23 4O6 78X",
        "1,0,0,0,-1,0,0,0,1",
        "1 2 3 4 5 6 7 8 9",
        "board = [['X', None, None], [None, 'O', None], [None, None, 'X']]",
        "X null null null O null null null X",
        "  A B C\u20281 X . .\u20282 . O .\u20283 . . X",
        "x..\\n.o.\\n..x",
        "❌2️⃣3️⃣ 4️⃣⭕6️⃣ 7️⃣8️⃣9️⃣",
        "🇽⬛⬛⬛🅾️⬛⬛⬛⬛",
        ":x::white_large_square::o: :x::x::o:",
    ],
)
def test_what_may_be_a_board(text):
    assert matches(board_pattern(GAMES), text)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "oxo",
            "xbox",
            "boo box",
            "corrupted line",
            "крестики",
            "крестики-нолики",
            "井字棋の戦略",
        ),
        *(
            "4x4",
            "3x3x3x3",
            "1980",
            "255,168",
            "44,963,623,728",
            "empty",
            "null move",
            "oxo lookup",
        ),
        *("--starts", "oxo --json", "win, draw, lose, tie", "x wins"),
    ],
)
def test_what_is_words(text):
    assert not matches(board_pattern(GAMES), text)


@pytest.mark.parametrize(
    ("text", "is_labels"),
    [("2,7/1", True), ("/", True), ("5 / ", True), ("27/1", False), ("2,7", False)],
)
def test_labels(text, is_labels):
    assert matches(labels_pattern(load_game("pick15")), text) == is_labels
