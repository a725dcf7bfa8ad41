"""The public position, and the ways to give a board."""

import copy
import json
import pickle
import random
from array import array

import pytest

from browser_engine import (
    AmbiguousBoardError,
    Game,
    IllegalMoveError,
    ImpossibleBoardError,
    MalformedMoveError,
    Position,
    RulesError,
    TooLargeError,
    all_lines,
    all_positions,
    analyse,
    game_ids,
    load_game,
    solve,
)
from tests import plain_solver
from tests.browser_engine.solving.test_wider_rules import random_rules

LABELS = [
    list(range(8)),
    [-1, 1, 0, 2, -2, 10, 11, 100],
    ["O", "X", "OX", "b", "_", "xo", "OOO", "None"],
    ["hot", "TANK", "é", "ß", "İ", "starts", "-turn", "first"],
    ["²", "ﬁ", "Ａ", "①", "µ", "ǆ", "ª", "ｂ"],
]
"""Some look like cells, numbers or flags, and the last change when text is normalised."""


def random_game(chance):
    while True:
        toml = random_rules(chance)
        try:
            if chance.random() < 0.6:
                labels = chance.sample(chance.choice(LABELS), len(Position.start(Game(toml)).board))
                toml = f"labels = {json.dumps(labels)}\n{toml}"
            return Game(toml)
        except RulesError:
            continue


def random_play(game, starts, chance, most=12):
    position = Position.start(game, starts=starts)
    for _ in range(most):
        yield position
        if not position.legal_moves:
            return
        position = position.play(chance.choice(position.legal_moves))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 6))]
)
def test_every_positions_text_reads_back_as_itself(seed):
    chance = random.Random(seed)
    for _ in range(25):
        game = random_game(chance)
        print(game.toml)
        for starts in "OX":
            positions = list(all_positions(game, starts=starts))
            assert len(set(positions)) == solve(game).positions
            for position in chance.sample(positions, min(len(positions), 40)):
                assert Position(str(position), game) == position
                assert Position(analyse(position).copy_text, game) == position


@pytest.mark.parametrize("seed", range(3))
def test_moves_and_outcomes_agree_with_the_plain_solver(seed):
    chance = random.Random(seed)
    for _ in range(10):
        game = random_game(chance)
        rules = plain_solver.Rules(game.toml)
        for position in random_play(game, "O", chance):
            board, turn = position.board, plain_solver.PLAYERS.index(position.turn)
            boards = [position.play(move).board for move in position.legal_moves]
            assert sorted(boards) == sorted(rules.moves(board, turn))
            assert position.outcome == rules.ending(board, turn)


@pytest.mark.parametrize("id", game_ids())
def test_a_game_is_played_written_and_drawn_without_solving(id, monkeypatch):
    monkeypatch.setattr("browser_engine.api.position.solution_for", None)
    *_, last = random_play(id, "X", random.Random(0), most=4)
    assert str(last) in repr(last)
    assert last._repr_svg_().startswith("<svg")


def test_the_position_after_a_move_keeps_who_started_and_whose_turn_it_is():
    for starts, board in (("O", ".X.XOOOX."), ("X", ".O.OXXXO.")):
        analysis = analyse(board, "tapatan", starts=starts)
        for move in analysis.moves:
            assert (move.position.starts, move.position.turn) == (starts, "second")
            assert analyse(move.position).result == move.result
            assert Position(analysis.copy_text, "tapatan").play(move) == move.position
        assert any(analyse(m.board, "tapatan").result != m.result for m in analysis.moves)


def test_a_position_is_a_value():
    position = Position.start("classic", starts="x").play(1, "5")
    assert (position.board, position.starts, position.mark) == ("X...O....", "X", "X")
    copies = [pickle.loads(pickle.dumps(position)), copy.deepcopy(position), eval(repr(position))]
    assert {position, *copies} == {position}
    assert copies[0].play(9) == position.play(9)
    others = [Position("X...O....", "classic"), Position("X...O....", "misere", starts="X")]
    assert position not in [*others, position.board]
    for name in ("board", "turn", "anything"):
        with pytest.raises(AttributeError):
            setattr(position, name, "")


def test_games_that_share_an_id_do_not_share_positions():
    assert Position.start(Game("")) == Position.start(Game(""))
    assert Position.start(Game("")) != Position.start(Game("diagonals = false"))


@pytest.mark.parametrize(
    ("game", "moves", "error", "message"),
    [
        ("classic", [5, 5], IllegalMoveError, "cell 5 is taken"),
        ("classic", [1, 4, 2, 5, 3, 6], IllegalMoveError, "after the end"),
        ("connect-three", [1], IllegalMoveError, "fall further"),
        ("tapatan", [1, 5, "1-2"], IllegalMoveError, "not all down"),
        ("classic", [10], MalformedMoveError, "from 1 to 9"),
        ("classic", ["5c"], MalformedMoveError, "such as 5"),
        ("classic", ["5.1"], MalformedMoveError, "not a move"),
        ("classic", [""], MalformedMoveError, "not a move"),
        ("wild", [5], MalformedMoveError, "5o or 5x"),
        ("classic", [5.0], TypeError, "not float"),
        ("classic", [True], TypeError, "not bool"),
    ],
)
def test_a_bad_move_is_refused_by_its_kind(game, moves, error, message):
    with pytest.raises(error, match=message):
        Position.start(game).play(*moves)


@pytest.mark.parametrize(
    "board",
    [
        list("OO...X..."),
        tuple("OO   X   "),
        ["OO.", "..X", "..."],
        [["O", "O", None], ["", "", "X"], [None, None, None]],
        ["O", "O", 3, 4, 5, "X", 7, 8, 9],
        [-1, -1, 0, 0, 0, 1, 0, 0, 0],
        [[2.0, 2.0, 0.0], [0.0, 0.0, 1.0], [0.0, 0.0, 0.0]],
        array("b", [-1, -1, 0, 0, 0, 1, 0, 0, 0]),
    ],
    ids=str,
)
def test_a_list_is_a_board(board):
    assert analyse(board, "classic").board == Position(board, "classic").board == "OO...X..."


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        ((None, "classic"), {}, "The board must be .* not None"),
        ((b"OO...X...", "classic"), {}, "not bytes"),
        (({"board": "OO...X..."}, "classic"), {}, "not dict"),
        (([object()] * 9, "classic"), {}, "A cell must be .* not object"),
        (("OO...X...",), {}, "The game must be .* not None"),
        (("OO...X...", 3), {}, "The game must be .* not int"),
        ((load_game("classic"), "OO...X..."), {}, "The board must be .* not Game"),
        (("OO...X...", "classic"), {"starts": 1}, "`starts` must be a string"),
    ],
)
def test_another_type_is_refused_by_name(arguments, options, message):
    with pytest.raises(TypeError, match=message):
        analyse(*arguments, **options)


def test_a_position_is_not_reread_as_something_else():
    position = Position.start("classic")
    assert analyse(position, "classic").board == position.board
    for options in ({"game": "misere"}, {"starts": "X"}, {"turn": "second"}):
        with pytest.raises(AmbiguousBoardError):
            analyse(position, **options)
    with pytest.raises(ImpossibleBoardError):
        Position("OOO......", "classic")


def test_the_positions_and_lines_of_a_game():
    rules = plain_solver.Rules(load_game("notakto").toml)
    found = [(each.board, int(each.turn == "second")) for each in all_positions("notakto")]
    assert sorted(found) == sorted(plain_solver.solve(rules))
    assert len(list(all_positions("pick15", up_to_symmetry=True))) == 765
    assert {each.game.id for each in all_positions("pick15")} == {"pick15"}
    assert {frozenset(n - 1 for n in line) for line in all_lines("notakto")} == rules.lines
    with pytest.raises(TooLargeError):
        all_positions("qubic")
