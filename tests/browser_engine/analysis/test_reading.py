"""From a board's cells to a position: who started, whose turn it is, and why it is impossible."""

import random
from itertools import product

import pytest

from browser_engine import (
    AmbiguousBoardError,
    BoardError,
    Game,
    ImpossibleBoardError,
    MalformedBoardError,
    analyse,
    load_game,
)
from tests import plain_solver

CLASSIC, CORRUPTED = load_game("classic"), load_game("corrupted")
SLIDING = Game('[moves]\nslide = "along lines"\npieces = 3')
WILD = Game('[moves]\nplace = "either"\n[endings]\nline = "mover wins"')
BLOCKS = Game('[moves]\nplace = ["own", "block"]')
LABELLED = Game("labels = [2, 7, 6, 9, 5, 1, 4, 3, 8]")
SWAP = str.maketrans("OXox", "XOxo")


def notes(analysis):
    return " ".join(analysis.as_json()["notes"])


@pytest.mark.parametrize(
    ("text", "board", "starts", "to_move", "result"),
    [
        ("OO...X...", "OO...X...", "O", "second", "second"),
        ("00…X…", "OO...X...", "O", "second", "second"),
        ("XX...O...", "XX...O...", "X", "second", "second"),
        ("XXXOOXOOX", "XXXOOXOOX", "X", None, "first"),
        ("XOOXOXXXO", "XOOXOXXXO", "X", None, "first"),
        ("OXOOXXXOO", "OXOOXXXOO", "O", None, "draw"),
    ],
)
def test_legal_boards(text, board, starts, to_move, result):
    read = analyse(text, CLASSIC)
    assert (read.board, read.starts, read.to_move, read.result) == (board, starts, to_move, result)


def test_the_answer_says_who_started_unless_it_can_only_be_o():
    assert notes(analyse("O........", CLASSIC)) == ""
    assert "cannot arise if O starts" in notes(analyse("X........", CLASSIC))


def test_a_board_that_either_mark_can_start_offers_the_other_reading():
    default, other = analyse("XO.......", CLASSIC), analyse("XO.......", CLASSIC, starts="x")
    assert (default.starts, default.result, default.copy_text) == ("O", "draw", "XO.......")
    assert (other.starts, other.result, other.copy_text) == ("X", "first", "XO....... --starts X")
    assert notes(default) == "Read with O starting. Read it with X starting: --starts X."
    assert default.notes[0].other == other.reading
    assert other.notes[0].other == default.reading


@pytest.mark.parametrize(
    ("text", "options", "board", "starts"),
    [
        ("[1, 0, 0, 0, -1, 0, 0, 0, 0]", {}, "X...O....", "X"),
        ("[1, 0, 0, 0, -1, 0, 0, 0, 0]", {"starts": "O"}, "X...O....", "O"),
        ("[0, 0, 0, 0, 2, 0, 0, 0, 0]", {}, "....O....", "O"),
    ],
)
def test_with_numbers_for_marks_x_starts_unless_only_o_can_have(text, options, board, starts):
    analysis = analyse(text, CLASSIC, **options)
    assert (analysis.board, analysis.starts) == (board, starts)
    assert notes(analysis).startswith("The numbers were read with 0 as empty")


def test_a_board_refused_for_its_starter_names_the_other():
    with pytest.raises(ImpossibleBoardError, match=r"It can arise if O starts\.$"):
        analyse("O........", CLASSIC, starts="X")


def test_the_first_player_is_to_move_unless_only_the_second_can_be():
    default, other = analyse("OXOXOX...", SLIDING), analyse("OXOXOX...", SLIDING, turn="second")
    assert (default.to_move, other.to_move) == ("first", "second")
    assert "--turn second" in notes(default)
    assert other.copy_text == "OXOXOX... --turn second"
    assert analyse(other.copy_text, SLIDING).to_move == "second"
    forced = analyse("O........", SLIDING)
    assert (forced.to_move, forced.copy_text) == ("second", "O........")


def test_no_mark_starts_where_nobody_owns_one():
    analysis = analyse("X........", WILD, starts="X")
    assert (analysis.board, analysis.copy_text, notes(analysis)) == ("X........", "X........", "")


def test_a_lower_case_corrupted_board_is_read_as_written():
    analysis = analyse("oo...x...", CORRUPTED)
    assert analysis.board == "oo...x..."
    assert "Look up “OO...X...” instead" in notes(analysis)
    assert analysis.notes[-1].other.board == "OO...X..."


def test_the_upper_case_board_is_offered_but_not_taken():
    with pytest.raises(ImpossibleBoardError, match="Lower case means corrupted") as refusal:
        analyse(".ooxxoxxo", CORRUPTED)
    assert refusal.value.suggestion == ".OOXXOXXO"


@pytest.mark.parametrize(
    ("text", "game", "options", "reason"),
    [
        ("XXXOOO...", CLASSIC, {}, "Both sides have lines (the top row and the middle row)"),
        ("XXXOOO...", CLASSIC, {"turn": "second"}, "Both sides have lines"),
        ("XXXOOO...", WILD, {}, "Both marks have lines"),
        ("XX.OOO.XX", CLASSIC, {}, "Play went on after the game ended: the middle row was"),
        ("OOOXX.X..", CLASSIC, {"starts": "O"}, "Play went on after the game ended: the top row"),
        ("OOO...OOO", WILD, {}, "at least one of the top row and the bottom row was complete"),
        ("OOO......", CLASSIC, {}, "never gives 3 O and 0 X."),
        ("X........", CLASSIC, {"starts": "O"}, "never gives 0 O and 1 X when O starts."),
        ("OOOO.##..", BLOCKS, {}, "never gives 4 O, 0 X and 2 blocks."),
        ("OO.O....x", CORRUPTED, {}, "never gives 3 O, 0 X and 1 corrupted X."),
        ("OXOXXOOX.", SLIDING, {}, "never gives 4 O and 4 X."),
        ("XO.......", CLASSIC, {"turn": "second"}, "can only be the first player's turn"),
        ("2,7/", LABELLED, {}, "the first player holds 2 and the second 0"),
    ],
)
def test_an_impossible_board_gets_its_actual_reason(text, game, options, reason):
    with pytest.raises(ImpossibleBoardError) as refusal:
        analyse(text, game, **options)
    assert reason in str(refusal.value)


@pytest.mark.slow
def test_every_classic_board_is_read_or_refused_for_a_true_reason():
    rules = plain_solver.Rules(CLASSIC.toml)
    legal = {board for board, _ in plain_solver.solve(rules)}
    for board in map("".join, product(".OX", repeat=9)):
        if board in legal or board.translate(SWAP) in legal:
            assert analyse(board, CLASSIC).starts == ("O" if board in legal else "X")
            continue
        reason = "Play went on"
        if abs(board.count("O") - board.count("X")) > 1:
            reason = "The piece counts"
        elif len({mark for _, mark, _ in rules.complete_lines(board)}) > 1:
            reason = "Both sides have lines"
        with pytest.raises(ImpossibleBoardError, match=reason):
            analyse(board, CLASSIC)


def test_reasons_for_refusing_corrupted_boards_are_true():
    rules, chooser, seen = plain_solver.Rules(CORRUPTED.toml), random.Random(0), set()
    for _ in range(3_000):
        board = "".join(chooser.choices(".OXox", k=9))
        try:
            analyse(board, CORRUPTED)
        except ImpossibleBoardError as refusal:
            reason = " ".join(str(refusal).split()[:3])
        else:
            continue
        # Either player may corrupt, but each places only their own mark.
        placed = [board.count("O") + board.count("x"), board.count("X") + board.count("o")]
        plies = sum(placed) + board.count("o") + board.count("x")
        marks = {mark for _, mark, _ in rules.complete_lines(board)}
        if max(placed) > (plies + 1) // 2:
            assert reason == "The piece counts", board
        elif reason != "The piece counts":
            assert reason == {1: "Play went on", 2: "Both sides have"}[len(marks)], board
        seen.add(reason)
    assert len(seen) == 3


@pytest.mark.parametrize(
    ("text", "options", "error", "reason"),
    [
        (".........", {"starts": "Z"}, BoardError, "`starts` must be O or X, not “Z”"),
        (".........", {"starts": "OX"}, BoardError, "`starts` must be O or X"),
        (".........", {"turn": "O"}, BoardError, "`turn` must be first or second"),
        ("XO....... --starts X", {"starts": "O"}, AmbiguousBoardError, "both “O” and “X”"),
    ],
)
def test_bad_options_are_refused(text, options, error, reason):
    with pytest.raises(error, match=reason):
        analyse(text, CLASSIC, **options)


@pytest.mark.parametrize(
    ("text", "board", "written"),
    [
        ("2,7/1", "OO...X...", "2,7/1"),
        (" 7 2 / 1 ", "OO...X...", "2,7/1"),
        ("２，７／１", "OO...X...", "2,7/1"),
        ("OO...X...", "OO...X...", "2,7/1"),
        ("/", ".........", "/"),
        ("5/", "....O....", "5/"),
    ],
)
def test_labels(text, board, written):
    analysis = analyse(text, LABELLED)
    assert (analysis.board, analysis.copy_text) == (board, written)


@pytest.mark.parametrize(
    ("text", "reason"),
    [("2,7/2", "2 is claimed twice"), ("27/1", "“27” is not in this game"), ("2,7", "a /, then")],
)
def test_bad_labels(text, reason):
    with pytest.raises(MalformedBoardError, match=reason):
        analyse(text, LABELLED)
