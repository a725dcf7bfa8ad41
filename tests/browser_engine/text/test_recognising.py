import re
import unicodedata

import pytest

from browser_engine import game_ids, load_game
from browser_engine.text import board_pattern, labels_pattern

GAMES = [load_game(id) for id in game_ids()]


def matches(pattern, text):
    return bool(re.search(pattern, unicodedata.normalize("NFKC", text), re.IGNORECASE))


@pytest.mark.parametrize(
    "text", ["OO...X...", "00…X…", "oo- --x ---", "O#X.", "OO..ZX...", "⭕⬜⬜❌"]
)
def test_what_may_be_a_board(text):
    assert matches(board_pattern(GAMES), text)


@pytest.mark.parametrize("text", ["oxo", "xbox", "boo box", "corrupted line", "крестики", "4x4 x"])
def test_what_is_words(text):
    assert not matches(board_pattern(GAMES), text)


@pytest.mark.parametrize(
    ("text", "is_labels"),
    [("2,7/1", True), ("/", True), ("5 / ", True), ("27/1", False), ("2,7", False)],
)
def test_labels(text, is_labels):
    assert matches(labels_pattern(load_game("pick15")), text) == is_labels
