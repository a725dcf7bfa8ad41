import json
import random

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


def test_a_game_counts_once_and_a_replay_not_at_all():
    visitor = Visitor("play", LOST)
    visitor.go(visitor.query).press("undo").play(9)
    assert "Won 0 · Drawn 0 · Lost 1" in visitor.text
    assert "Lost 1" in visitor.go(f"{LOST}.7&at=0").press("ply-6").text
    assert "Lost 2" in visitor.go(LOST).text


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
        '{"game": "game=chess", "scores": {"classic": {"perfect": [1, "<b>"]}}}',
    ],
    ids=range(5),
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
        ("opponent=deep", "`opponent` must be"),
        ("moves=5&at=2", "`at` must be a number up to 1"),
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
    assert visitor.play(5).cells == [2, 5, 6, 7, 8, 9]
    assert visitor.play(5).parameters.get("pick") is None
    assert visitor.play(5, 8).board == "X.XX.OOO."


def test_endless_play_ends_in_a_draw():
    moves = "5.1.6.4.7.3" + ".7-8.1-2.8-7.2-1" * 2
    visitor = Visitor("play", f"game=tapatan&opponent=human&moves={moves}")
    assert not visitor.cells
    assert "A draw Play is going round" in visitor.text
