"""From a board as somebody wrote it to its cells."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from browser_engine import AmbiguousBoardError, BoardError, Game, MalformedBoardError, load_game
from browser_engine.text import read_cells
from browser_engine.text.characters import MAX_CHARACTERS

CLASSIC, CORRUPTED = load_game("classic"), load_game("corrupted")
BLOCKS = Game('[moves]\nplace = ["own", "block"]')
WIDE = Game("columns = 4")
CUBE = Game("layers = 3")
ONE_MARK = Game('[moves]\nplace = "X"\n[endings]\nline = "mover loses"')
GAMES = [CLASSIC, CORRUPTED, BLOCKS, WIDE, CUBE]
SYMBOLS = 'OX.-_ \n|/,;[]"+=—…'

seeded = settings(max_examples=400, derandomize=True, database=None, deadline=None)


@pytest.mark.parametrize(
    "text",
    [
        "OO...X...",
        "oo...x...",
        "00...X...",
        *("OO...X...".replace(".", empty) for empty in "-_bBeE*? "),
        *(cut.join(["OO.", "..X", "..."]) for cut in ["/", "|", ",", " ", "\n", "\r\n", " / "]),
        "O,O,.,.,.,X,.,.,.",
        "O,O,,,,X,,,",
        "O\tO\t\n\t\tX\n\t\t",
        "O O . . . X . . .",
        "O O .\n. . X\n. . .\n",
        "O,O,.|.,.,X|.,.,.",
        "OO \n  X\n   ",
        "OO /  X/   ",
        "OO ;  X;   ",
        "O O  \n    X\n     ",
        "  OO...X...\n",
        "OO-\n--X\n---",
        " O | O |   \n---+---+---\n   |   | X \n---+---+---\n   |   |   ",
        " O | O |\n---+---+---\n   |   | X\n---+---+---\n   |   |",
        "O|O| \n-----\n | |X\n-----\n | | ",
        "O|O|-\n-----\n-|-|X\n-----\n-|-|-",
        "OO-\n---\n--X\n---\n---",
        "O|O| \n_____\n | |X\n_____\n | | ",
        "_O_|_O_|___\n___|___|_X_\n   |   |   ",
        "┌─┬─┬─┐\n│O│O│ │\n├─┼─┼─┤\n│ │ │X│\n├─┼─┼─┤\n│ │ │ │\n└─┴─┴─┘",
        "|O|O|.|\n|-|-|-|\n|.|.|X|\n|.|.|.|",
        "|O|O|.||.|.|X||.|.|.|",
        '"OO...X..."',
        '"""OO...X..."""',
        "“OO...X...”",
        "`OO...X...`",
        "(OO...X...)",
        "[O][O][ ]\n[ ][ ][X]\n[ ][ ][ ]",
        '["OO ", "  X", "   "]',
        "[['O', 'O', ''], ['', '', 'X'], ['', '', '']]",
        "['O', 'O', ' ', ' ', ' ', 'X', ' ', ' ', ' ']",
        "ＯＯ．．．Ｘ．．．",
        "ОО...Х...",
        "ΟΟ...Χ...",
        "⭕️⭕️⬜⬜⬜❌⬜⬜⬜",
        "00…X…",
        "OO—-X—-",
        "\ufeffOO...X...",
        "Board: OO...X...",
        "Current board:\nOO \n  X\n   ",
        "|OO |\n|  X|\n|   |",
    ],
)
def test_ways_to_write_one_board(text):
    assert read_cells(text, CLASSIC) == "OO...X..."


@pytest.mark.parametrize(
    ("text", "game", "board"),
    [
        ("---\n---\n---", CLASSIC, "........."),
        ("O--\n---\n--X", CLASSIC, "O.......X"),
        ("-O-X-----", CLASSIC, ".O.X....."),
        (" " * 9, CLASSIC, "........."),
        ("Oo..x..X.", CORRUPTED, "Oo..x..X."),
        ("0○×......", CORRUPTED, "OOX......"),
        ("оОхХｏ....", CORRUPTED, "oOxXo...."),
        ("o#x/.../...", BLOCKS, "O#X......"),
        ("O.../.X../....", WIDE, "O....X......"),
        ("O..\n...\n... / ...\n.X.\n... / ...\n...\n...", CUBE, "O............X............."),
        ("O......../....X..../.........", CUBE, "O............X............."),
        (
            "O  \n   \n   \n\n   \n X \n   \n\n   \n   \n   ",
            CUBE,
            "O............X.............",
        ),
    ],
)
def test_reading_depends_on_the_game(text, game, board):
    assert read_cells(text, game) == board


@pytest.mark.parametrize(
    ("text", "game", "reason"),
    [
        ("", CLASSIC, "has 9 cells, but this has 0"),
        ("OO...X..", CLASSIC, "has 9 cells, but this has 8"),
        ("OO...X....", CLASSIC, "has 9 cells, but this has 10"),
        ("OO-\n---\nX-", CLASSIC, "this has 8"),
        ("OO   X  ", CLASSIC, "this has 3, not counting spaces"),
        ('""OO...X.""', CLASSIC, "this has 7"),
        ("OO...X...", WIDE, "3×4 board has 12 cells"),
        ("OO..ZX...", CLASSIC, "“Z” is not a piece"),
        ("X to move: OO...X...", CLASSIC, "“t” is not a piece"),
        ("OO..#X...", CLASSIC, "“#” is not a piece"),
        ("OO...X...=", CLASSIC, "“=” is not a piece"),
        ("OO..\x1bX...", CLASSIC, "“\\x1b” is not a piece"),
        ("O........", ONE_MARK, "“O” is not a piece in this game. Use X,"),
        ("Ob.......", BLOCKS, "could mean a blank or a block"),
        ("OO/...X/...", CLASSIC, "cut row 1 in the wrong place"),
        ("OO. .. X...", CLASSIC, "cut row 2 in the wrong place"),
        ("O../.X./.../...", WIDE, "4 cells in each row"),
        ("O,,X,.,.,.,.,.,.,.", CLASSIC, "no cell between them"),
        ("O||X|.|.|.|.|.|.|.", CLASSIC, "no cell between them"),
        ("." * (MAX_CHARACTERS + 1), CLASSIC, "at most 4,000 characters"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_refusal_gives_its_reason(text, game, reason):
    with pytest.raises(MalformedBoardError) as refusal:
        read_cells(text, game)
    assert reason in str(refusal.value)


def test_two_readings_are_both_named_and_neither_is_taken():
    with pytest.raises(AmbiguousBoardError) as refusal:
        read_cells("O–X—....", CLASSIC)
    assert "“O..X.....” or “O.X......”" in str(refusal.value)


def boards(game, cells):
    return st.text(game.pieces.symbols, min_size=cells, max_size=cells)


@seeded
@given(
    data=st.data(),
    game=st.sampled_from(GAMES),
    empty=st.sampled_from(".-_*?"),
    between_cells=st.sampled_from(["", " ", ",", ", ", "|", " | "]),
    between_rows=st.sampled_from(["/", "|", ",", " ", "\n", "\r\n", " / "]),
    wrapping=st.sampled_from(["{}", '"{}"', "[{}]", " {}\n"]),
)
def test_any_style_gives_the_board_back(data, game, empty, between_cells, between_rows, wrapping):
    board, width = data.draw(boards(game, game.topology.size)), game.topology.row_length
    rows = [board[n : n + width].replace(".", empty) for n in range(0, len(board), width)]
    text = wrapping.format(between_rows.join(map(between_cells.join, rows)))
    assert read_cells(text, game) == board


@seeded
@given(
    data=st.data(),
    game=st.sampled_from([CLASSIC, CORRUPTED, WIDE]),
    empty=st.sampled_from(" .-"),
    bar=st.sampled_from(["|", " | ", "│"]),
    rule=st.sampled_from(["-----", "-+-+-", "---|---|---", "=====", "─┼─┼─", "—————"]),
)
def test_any_drawn_grid_gives_the_board_back(data, game, empty, bar, rule):
    board, width = data.draw(boards(game, game.topology.size)), game.topology.row_length
    rows = [board[n : n + width].replace(".", empty) for n in range(0, len(board), width)]
    assert read_cells(f"\n{rule}\n".join(map(bar.join, rows)), game) == board


@seeded
@given(st.data(), st.sampled_from(GAMES), st.sampled_from([-3, -2, -1, 1, 2, 3]))
def test_a_board_is_never_padded_or_cut_to_fit(data, game, surplus):
    with pytest.raises(MalformedBoardError, match=f"this has {game.topology.size + surplus}"):
        read_cells(data.draw(boards(game, game.topology.size + surplus)), game)


@seeded
@given(st.text(SYMBOLS, min_size=7, max_size=24) | st.text(max_size=12))
def test_any_text_is_refused_or_keeps_its_marks_in_order(text):
    try:
        board = read_cells(text, CLASSIC)
    except BoardError as refusal:
        assert str(refusal).isprintable()  # noqa: PT017
    else:
        assert len(board) == 9
        assert not board.strip(".OX")
        if not text.strip(SYMBOLS):  # Other text may hold look-alikes.
            assert board.replace(".", "") == "".join(filter(str.isalpha, text))
