import random

import pytest

from browser_engine import BoardError, game_ids, load_game
from browser_engine.analysis import analyse_moves

CLASSIC = load_game("classic")


@pytest.mark.parametrize("moves", ["5.1.9", "5,1,9", "5 1 9", " 5, 1, 9 ", "[5, 1, 9]"])
def test_ways_to_list_moves(moves):
    assert analyse_moves(moves, CLASSIC).board == "X...O...O"


def test_x_may_start_and_no_moves_is_the_start():
    assert analyse_moves("5.1", CLASSIC, starts="X").copy_text == "O...X.... --starts X"
    assert analyse_moves("", CLASSIC).board == "........."


@pytest.mark.parametrize("id", game_ids())
def test_any_game_played_by_its_codes_reaches_its_position(id):
    game, chance, codes = load_game(id), random.Random(0), []
    position = game.start
    while len(codes) < 12 and (moves := game.moves(position)):
        move = chance.choice(moves)
        codes.append(move.code)
        position = game.play(position, move)
    assert analyse_moves(".".join(codes), game, seconds=0.01).state == position


@pytest.mark.parametrize(
    ("id", "moves", "message"),
    [
        ("classic", "5.1.5", "Move 3, “5”, is not legal: cell 5 is taken."),
        ("classic", "5.0", "Move 2, “0”, names no cell: they are numbered from 1 to 9."),
        ("classic", "1.4.2.5.3.6", "Move 6, “6”, comes after the end of the game."),
        ("classic", "5..1", "Move 2, “”, is not a move in this game: write one such as 1, 2 or 3."),
        ("wild", "5", "Move 1, “5”, is not a move in this game: write one such as 5o or 5x."),
        ("corrupted", "5.1c", "Move 2, “1c”, is not legal: cell 1 holds no O or X."),
        ("tapatan", "5.1.5-2", "Move 3, “5-2”, is not legal: the pieces are not all down yet."),
        (
            "tapatan",
            "5.1.6.4.7.3.2",
            "Move 7, “2”, is not legal: there are no more of those pieces.",
        ),
        ("classic", "5." * 3000, "A list may have at most 2,000 moves."),
    ],
    ids=range(9),
)
def test_a_bad_move_is_refused_with_its_place_and_the_reason(id, moves, message):
    with pytest.raises(BoardError) as refusal:
        analyse_moves(moves, load_game(id))
    assert str(refusal.value) == message
