import json
import random
from urllib.parse import urlencode

import pytest

from browser_engine import game_ids
from tests.visitor import Visitor

LOST = "game=classic&moves=1.5.2.3.9"
"""O fails to block, so that X wins with the next move."""

FORMAT_1 = json.dumps(
    {
        "format": 1,
        "game": "game=corrupted&side=first&opponent=careful&moves=5.5c",
        "scores": {"corrupted": {"careful": [3, 0, 2]}},
        "solved": {"classic": ["mistakes OX....... 0"]},
        "mistakes": {"classic": ["O........ 1", "OX....... 0"]},
    }
)
"""As the first release stores it. Every later release must open this."""


def test_by_default_the_reader_moves_first_against_perfect():
    visitor = Visitor("play", "game=classic")
    assert (visitor.board, visitor.cells) == (".........", list(range(1, 10)))
    assert visitor.play(1).board == "O...X...."
    assert visitor.said == "X moved by taking the centre. Your move."


def test_equal_moves_are_varied():
    assert len({Visitor("play", "game=classic&moves=5").board for _ in range(40)}) > 1


@pytest.mark.parametrize(
    ("form", "yours", "pieces"),
    [
        ("opener=you&mark=X", "starts=X&side=first", ""),
        ("opener=opponent&mark=X", "game=classic&side=second", "O"),
        ("opener=opponent&mark=O", "starts=X&side=second", "X"),
        ("opener=you&board=&was=corrupted ", "side=first", ""),
        ("opener=you&board=O........", "side=second", "O"),
        ("opener=you&board=....x....&was=corrupted ....x....", "side=first", ""),
    ],
)
def test_the_settings_choose_the_mark_and_who_starts(form, yours, pieces):
    visitor = Visitor("play", f"game=classic&{form}")
    assert yours in visitor.query
    assert visitor.board.replace(".", "") == pieces


@pytest.mark.parametrize(
    ("board", "opener", "mark", "yours", "replies"),
    [
        ("XX.OO....", "you", "X", "X", 0),
        ("XX.OO....", "you", "O", "O", 0),
        ("XO.......", "opponent", "O", "O", 1),
        ("XO.......", "opponent", "X", "X", 1),
        ("[1,-1,0,0,0,0,0,0,0]", "you", "O", "O", 0),
        ("X........", "you", "X", "X", 1),
        ("XO....... --starts O", "you", "X", "X", 1),
        ("O........", "you", "O", "X", 0),
    ],
)
def test_a_board_to_start_from_is_read_to_suit_the_menus(board, opener, mark, yours, replies):
    visitor = Visitor("play", urlencode({"board": board, "opener": opener, "mark": mark}))
    assert f'<option value="{yours}" selected' in visitor.html
    assert len(visitor.parameters.get("moves", "")) == replies


@pytest.mark.parametrize("change", [{"opener": "opponent"}, {"mark": "X"}])
def test_either_menu_changes_sides_in_the_same_position(change):
    visitor = Visitor("play", "board=XO.......")
    form = {"opener": "you", "mark": "O", "board": "XO.......", "was": "classic XO......."}
    visitor.go(urlencode(form | {"from": visitor.query} | change))
    assert (visitor.parameters["side"], visitor.board.count("O")) == ("second", 2)


def test_undo_and_redo_step_between_the_readers_turns():
    visitor = Visitor("play", "game=classic&moves=1.5.2.3")
    assert visitor.press("undo").board == "O...X...."
    assert visitor.press("undo").board == "........."
    assert visitor.press("redo").press("redo").board == "OOX.X...."
    assert visitor.press("ply-1").cells == []
    assert visitor.press("again").board == "O...X...."
    assert visitor.parameters["moves"] == "1.5"


def test_a_hint_names_a_best_move_and_values_paint_every_move():
    visitor = Visitor("play", "game=classic&board=OO...X...")
    assert "Try taking the top right. Blocks the top row" in visitor.press("hint").text
    assert visitor.html.count("hinted") == 1
    assert visitor.press("values").html.count("loses in 1") == 5


def test_the_review_names_the_mistake_and_offers_another_try():
    visitor = Visitor("play", LOST)
    assert "You lose The rising diagonal is all X" in visitor.text
    assert "Move 5: You turned a draw into a loss by taking the bottom right" in visitor.text
    assert "The best move was taking the bottom left" in visitor.text
    assert visitor.press("retry-1").board == "OOX.X...."


def test_a_jump_brings_the_board_into_view_and_a_move_scrolls_nothing():
    visitor = Visitor("play", LOST)
    assert (visitor.in_view, "Review: 1 mistake" in visitor.text) == ("", True)
    assert visitor.press("ply-2").in_view == "in-play"
    assert visitor.press("retry-1").in_view == "in-play"
    assert visitor.play(7).in_view == ""


def test_a_refused_board_stays_in_its_field_beside_the_game():
    visitor = Visitor("play", "game=corrupted&opponent=human").play(5)
    playing = visitor.query
    visitor.go(urlencode({"game": "corrupted", "opener": "you", "board": "<O>", "from": playing}))
    assert (visitor.refused, visitor.query, visitor.in_view) == (True, playing, "typo")
    assert 'name="board" value="&lt;O&gt;"' in visitor.html


def test_the_way_out_of_a_refused_link_stays_with_its_game():
    assert 'href="?game=corrupted"' in Visitor("play", "game=corrupted&board=OOO").html


@pytest.mark.parametrize(("page", "form"), [("play", "opener=you"), ("puzzles", "kind=mistakes")])
def test_the_game_menu_keeps_or_leaves_a_lab_game(page, form):
    form += "&" + urlencode({"lab": "rows = 2"})
    staying = Visitor(page, f"{form}&game=")
    assert staying.parameters["rules"] == "rows = 2"
    assert '<option value="wild"' in staying.html
    leaving = Visitor(page, f"{form}&game=wild").parameters
    assert (leaving["game"], leaving.get("rules")) == ("wild", None)


def test_two_people_take_turns():
    visitor = Visitor("play", "game=corrupted&opponent=human").play(5, 1, 9, 1)
    assert visitor.board == "o...O...O"
    assert "X wins" in visitor.text
    assert "Second player 1" in visitor.text


def test_what_the_first_release_saved_still_opens():
    visitor = Visitor("play", "", FORMAT_1)
    assert visitor.board == "....x...."
    assert "Won 3 · Drawn 0 · Lost 2" in visitor.text
    assert "Solved 1 of 2" in Visitor("puzzles", "game=classic&kind=mistakes", FORMAT_1).text


@pytest.mark.parametrize(
    "saved",
    [
        "{",
        "[]",
        "[" * 100_000,
        '{"game": 5, "scores": [], "mistakes": {"classic": [1, "", "OOOOOOOOO 1"]}}',
        '{"latest": 1, "unfinished": {"classic": {"a": 1, "b": "%"}}, "results": {"classic": []}}',
        '{"game": "game=chess", "scores": {"classic": {"perfect": [1, "<b>"]}}}',
    ],
    ids=range(6),
)
def test_damaged_storage_is_read_as_empty(saved):
    visitor = Visitor("play", "", saved)
    assert visitor.board == "........."
    assert "Lost 1" in visitor.go(LOST).text
    assert "No mistakes yet" in Visitor("puzzles", "kind=mistakes", saved).text


def test_what_a_later_release_saved_is_left_alone():
    assert Visitor("play", LOST, '{"format": 2}').saved == '{"format": 2}'


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("moves=5.5", "Move 2 of this game, “5”, is not legal there"),
        ("moves=1.4.2.5.3.6", "after the end of the game"),
        ("opponent=deep", "opponent must be"),
        ("moves=5&at=2", "at must be a number up to 1"),
        ("moves=5&id=7", "“7” is not the id of a game"),
        ("game=classic&game=corrupted", "twice"),
    ],
)
def test_a_bad_address_is_refused_with_its_reason(query, reason):
    visitor = Visitor("play", query)
    assert visitor.refused
    assert reason in visitor.text


@pytest.mark.parametrize("game", game_ids())
@pytest.mark.slow
def test_every_game_can_be_played_to_a_review_by_clicking_cells(game):
    chance, visitor = random.Random(0), Visitor("play", f"game={game}&opponent=careful")
    for _ in range(2000):
        if not visitor.cells:
            break
        visitor.play(chance.choice(visitor.cells))
    assert "Review" in visitor.text


def test_a_mark_is_chosen_and_stays_chosen():
    visitor = Visitor("play", "game=wild&opponent=human").play(1).press("tool-2").play(2, 5)
    assert visitor.board == "OX..X...."


def test_a_piece_is_picked_up_and_then_slid():
    visitor = Visitor("play", "game=tapatan&opponent=human&moves=5.1.6.4.7.3")
    assert visitor.cells == [5, 6, 7]
    assert visitor.play(5).cells == [2, 5, 6, 7, 8, 9]
    assert visitor.play(5).parameters.get("pick") is None
    assert visitor.play(5, 8).board == "X.XX.OOO."


def test_endless_play_ends_in_a_draw():
    moves = "5.1.6.4.7.3" + ".7-8.1-2.8-7.2-1" * 2
    visitor = Visitor("play", f"game=tapatan&opponent=human&moves={moves}")
    assert not visitor.cells
    assert "A draw Play is going round" in visitor.text
