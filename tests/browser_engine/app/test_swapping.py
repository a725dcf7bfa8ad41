"""The pie rule, as a reader meets it."""

import pytest

from browser_engine import Game, IllegalMoveError, Position, analyse
from browser_engine.view import encode
from tests.visitor import Visitor

PIE = 'moves = {swap = true, corrupt = "any"}\nrows = 2'


def test_the_button_is_offered_once_and_a_tap_on_the_piece_still_corrupts():
    visitor = Visitor("play", encode({"rules": PIE, "opponent": "human"}))
    assert 'id="swap"' not in visitor.html
    opened = visitor.play(2).query
    assert visitor.press("swap").board == ".X...."
    assert (visitor.parameters["moves"], 'id="swap"' in visitor.html) == ("2.swap", False)
    assert visitor.go(opened).play(2).board == ".x...."


def test_a_swap_has_its_reason_and_its_board_reads_back():
    opened = Position.start(Game("moves.swap = true")).play("5")
    swap = next(move for move in analyse(opened).moves if move.code == "swap")
    assert swap.reason.startswith("Takes over O's opening, the centre")
    for position in (swapped := opened.play("swap"), swapped.play("1"), opened.play("1")):
        assert Position(str(position), position.game) == position
    with pytest.raises(IllegalMoveError, match="only the first move can be swapped"):
        swapped.play("1").play("swap")


def test_a_swap_can_be_looked_up_in_a_game_that_is_searched():
    game = Game('rows = 9\ncolumns = 9\nin_a_row = 5\nmoves = {swap = true, corrupt = "any"}')
    position = Position.start(game).play("41", "swap", "1", "2")
    assert Position(str(position), game) == position
