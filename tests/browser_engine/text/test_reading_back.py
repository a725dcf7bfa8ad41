"""Whatever the product prints of a position reads back as that position, in every game."""

import io
import json
import random
import re
import textwrap

import pytest

from browser_engine import AmbiguousBoardError, Game, Position, analyse, game_ids, load_game
from browser_engine.text import drawn_board, read_board, read_cells
from generator.cli.text import report
from generator.data.rows import read_rows
from tests.browser_engine.text.boards import refusal

OWN_GAMES = {
    "a hole": "missing = [5]",
    "no corners": "rows = 4\ncolumns = 4\nmissing = [1, 4, 13, 16]",
    "no top row": "missing = [1, 2, 3]",
    "three boards": 'boards = 3\n[moves]\nplace = "X"\n[endings]\nline = "mover loses"',
    "two layers": "layers = 2\nrows = 4\ncolumns = 4\nin_a_row = 4",
    "a hollow cube": "layers = 3\nmissing = [14]",
    "one row": "rows = 1\ncolumns = 7",
}


def game_of(name):
    return Game(OWN_GAMES[name]) if name in OWN_GAMES else load_game(name)


def positions(game, count):
    chance = random.Random(game.toml)
    for _ in range(count):
        position = Position.start(game, starts=chance.choice("OX"))
        for _ in range(chance.randrange(game.topology.size)):
            if position.legal_moves:
                position = position.play(chance.choice(position.legal_moves))
        yield position


def as_pasted(text):
    """As it is, and as selecting it, quoting it or sending it may leave it."""
    return [
        text,
        text.strip(),
        textwrap.dedent(text),
        re.sub(" +$", "", text, flags=re.MULTILINE),
        text.replace("\n", "\r\n") + "\r\n",
        text.replace("\n", "\u2028"),
        f"```\n{text}\n```",
    ]


def boards_in_file(text, game):
    rows = read_rows(io.StringIO(text), game, len)
    return [row.fault or read_board(row.text, game).cells for row in rows]


@pytest.mark.parametrize("name", [*game_ids(), *OWN_GAMES])
def test_a_drawing_reads_back_alone_among_sentences_and_in_a_file(name):
    game = game_of(name)
    boards = [position.board for position in positions(game, 12)]
    drawings = [drawn_board(board, game.topology) for board in boards]
    for board, drawing in zip(boards, drawings, strict=True):
        graded = f"Moving first, it loses this game: 5.1\n\n{drawing}\n\nIts mistake is move 3."
        for text in [*as_pasted(drawing), graded, f"Diagram 2: Top left.\n{drawing}"]:
            assert read_board(text, game)[::2] == (board, ""), text
        assert boards_in_file(drawing, game) == [board]
    assert boards_in_file("\n\n".join(drawings), game) == boards


@pytest.mark.slow
@pytest.mark.parametrize("name", [*game_ids(), "a hole"])
def test_a_copied_board_and_a_whole_report_read_back_with_their_starter_and_turn(name):
    game = game_of(name)
    for position in positions(game, 4):
        analysis = analyse(position, seconds=0.01)
        printed = report(analysis)
        heading, picture, *_ = printed.split("\n\n")
        texts = [str(position), analysis.copy_text, heading, *as_pasted(printed)[:-1]]
        if analysis.names.by_label:
            texts.append(f"{picture} --starts {position.starts}")
        for text in texts:
            assert Position(text, game) == position, text
        [row] = read_rows(io.StringIO(printed), game, len)
        assert Position(row.text, game) == position
        [row] = read_rows(io.StringIO(json.dumps(analysis.as_json())), game, len)
        assert read_cells(row.text, game) == position.board


def test_boards_side_by_side_keep_their_verdict():
    drawing = "  . . .    X . .\n  . X .    . . .\n  . . .    . . ."
    for text in (drawing, re.sub(" +", " ", drawing), drawing.replace("    ", " | ")):
        analysis = analyse(text, load_game("notakto-2"))
        assert (analysis.board, analysis.result) == ("....X....X........", "second")


CUBES = [load_game("cube"), game_of("a hollow cube")]


def three_by_nine(between_cells, between_rows):
    lines = [["...", "O..", "..."], ["..."] * 3, ["..."] * 3]
    return "\n".join(between_rows.join(map(between_cells.join, line)) for line in lines)


@pytest.mark.parametrize("cube", CUBES)
@pytest.mark.parametrize("gaps", [("", " "), ("", "\t"), (" ", " "), (" ", "  "), (" ", " | ")])
def test_a_cube_with_no_wide_gaps_has_a_layer_on_each_line_and_the_reader_is_told(cube, gaps):
    board = read_board(three_by_nine(*gaps), cube)
    assert board.cells.index("O") == 3
    assert "Each line was read as a whole layer" in board.remark
    assert not read_board(three_by_nine("", "/"), cube).remark


@pytest.mark.parametrize("cube", CUBES)
@pytest.mark.parametrize("gaps", [("", "   "), ("", "    "), (" ", "   "), (" ", "     ")])
def test_wide_gaps_that_are_not_the_guides_own_are_refused_where_the_order_matters(cube, gaps):
    text = three_by_nine(*gaps)
    with pytest.raises(AmbiguousBoardError, match="side by side, or one on each line"):
        read_board(text, cube)
    assert read_board("O" + text.replace("O", ".")[1:], cube).cells == "O" + "." * 26
    assert read_board(three_by_nine(" ", "    "), cube).cells.index("O") == 9


def test_lines_that_cut_across_boards_are_refused():
    assert "whole layers or boards" in refusal(".../X..\n.X./...\n.../...", load_game("notakto-2"))


def test_a_report_that_shows_two_boards_is_refused():
    classic = load_game("classic")
    first, second = (report(analyse(board, classic)) for board in ("O........", ".O......."))
    for text in (f"{first}\n\n{second}", first.replace("O . .", ". O .")):
        with pytest.raises(AmbiguousBoardError, match=r"“\.O\.{7}” or “O\.{8}”"):
            read_board(text, classic)


def ultimate_grid(between_boards, between_tiers):
    rows = [["...", "O..", "..."], *[["..."] * 3] * 8]
    lines = list(map(between_boards.join, rows))
    return between_tiers.join("\n".join(lines[at : at + 3]) for at in (0, 3, 6))


@pytest.mark.parametrize("gaps", [(" ", "\n\n"), ("", "\n\n"), ("|", "\n---+---+---\n")])
def test_nested_boards_may_be_drawn_as_they_are_seen(gaps):
    assert read_board(ultimate_grid(*gaps), load_game("ultimate")).cells.index("O") == 9


@pytest.mark.parametrize("between_boards", ["", " "])
def test_nine_lines_that_could_each_be_a_small_board_are_refused(between_boards):
    text, game = ultimate_grid(between_boards, "\n"), load_game("ultimate")
    with pytest.raises(AmbiguousBoardError, match="or one small board"):
        read_board(text, game)
    board = read_board(text.replace(" ", "").replace("\n", "/"), game)
    assert board.cells.index("O") == 3
    assert "one small board after another" in board.remark
