import pytest

from browser_engine import load_game
from browser_engine.text import read_cells
from tests.browser_engine.text.boards import CLASSIC, refusal


@pytest.mark.parametrize(
    ("cross", "nought", "empty"),
    [
        ("❌", "⭕", "➖"),
        ("✖️", "🅾️", "⬛"),
        ("❎", "⭕", "◻️"),
        ("🇽 ", "🇴 ", "🟦 "),
        (":x:", ":o:", ":white_large_square:"),
        (":x: ", ":o2: ", ":black_medium_square: "),
        (":regional_indicator_x:", ":regional_indicator_o:", ":heavy_minus_sign:"),
    ],
)
@pytest.mark.parametrize(
    ("id", "rows"),
    [("classic", "X.O/.X./..."), ("corrupted", "X.O/.X./..."), ("4x3", "X.O./.X../....")],
)
def test_emoji_and_their_shortcodes(cross, nought, empty, id, rows):
    text = rows.translate(str.maketrans({"X": cross, "O": nought, ".": empty, "/": "\n"}))
    assert read_cells(text, load_game(id)) == rows.replace("/", "")


@pytest.mark.parametrize(
    "text",
    ["❌2️⃣3️⃣\n4️⃣⭕6️⃣\n7️⃣8️⃣9️⃣", ":x::two::three:\n:four::o::six:\n:seven::eight::nine:"],
)
def test_keycaps_number_the_empty_cells(text):
    assert read_cells(text, CLASSIC) == "X...O...."


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("classic", "⬛⬜⬜\n⬜⬛⬜\n⬜⬜⬜"),
        ("classic", "⬛🟦🟦\n🟦⬛🟦\n🟦🟦🟦"),
        ("block", "❌⬛⬛\n⬛⬛⬛\n⬛⬛⬛"),
        ("classic", ":x::o::smile:\n...\n..."),
    ],
)
def test_what_may_be_a_piece_is_not_taken_for_an_empty_cell(id, text):
    assert "is not a piece" in refusal(text, load_game(id))
