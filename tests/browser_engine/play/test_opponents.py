import random
from fractions import Fraction

import pytest

from browser_engine import analyse, load_game, solve
from browser_engine.play import OPPONENTS, best_trap
from browser_engine.play.opponents import careful
from tests import plain_solver
from tests.positions import position_of

CLASSIC, CORRUPTED = load_game("classic"), load_game("corrupted")


def choices(name, board, game=CLASSIC):
    position = analyse(board, game, starts="O").state
    return {m.code for m in OPPONENTS[name](solve(game), position)}


def plain_careful(rules, board, turn):
    def wins(board, turn):
        player = plain_solver.PLAYERS[turn]
        return [each for each in rules.moves(board, turn) if rules.ending(each, 1 - turn) == player]

    moves, loss = rules.moves(board, turn), plain_solver.PLAYERS[1 - turn]
    safe = [m for m in moves if rules.ending(m, 1 - turn) != loss and not wins(m, 1 - turn)]
    return wins(board, turn) or safe or moves


@pytest.mark.parametrize("game", [CLASSIC, CORRUPTED], ids=repr)
def test_careful_is_what_its_description_says(game):
    rules, chance = plain_solver.Rules(game.toml), random.Random(0)
    for _ in range(150):
        board, turn = rules.start
        while moves := rules.moves(board, turn):
            chosen = {move.apply(board) for move in careful(solve(game), position_of(board, turn))}
            assert chosen == set(plain_careful(rules, board, turn))
            board, turn = chance.choice(moves), 1 - turn


@pytest.mark.slow
def test_trappy_keeps_the_result_and_tempts_careful_most():
    rules = plain_solver.Rules(CLASSIC.toml)
    values = plain_solver.solve(rules)

    def temptation(board, turn):
        replies = plain_careful(rules, board, turn)
        wrong = [each for each in replies if values[each, 1 - turn][0] != values[board, turn][0]]
        return Fraction(len(wrong), len(replies) or 1)

    for (board, turn), (result, _) in values.items():
        if keeping := [m for m in rules.moves(board, turn) if values[m, 1 - turn][0] == result]:
            most = max(temptation(each, 1 - turn) for each in keeping)
            for move in OPPONENTS["trappy"](solve(CLASSIC), position_of(board, turn)):
                assert move.apply(board) in keeping
                assert temptation(move.apply(board), 1 - turn) == most


def test_the_best_opening_trap_is_a_corner():
    trap = best_trap(solve(CLASSIC), CLASSIC.start)
    assert ([move.cell for move in trap.moves], trap.mistakes, trap.replies) == ([0, 2, 6, 8], 7, 8)
    assert "goes wrong 7 times in 8" in analyse(".........", CLASSIC).trap


@pytest.mark.parametrize(
    ("board", "game", "expected"),
    [
        ("OO.XX....", CLASSIC, {"3"}),
        ("OO..X....", CLASSIC, {"3"}),
        ("O...X....", CLASSIC, {"2", "3", "4", "7"}),
        ("XO..O.x.X", CORRUPTED, {"8"}),
        ("X...O...O", CORRUPTED, {"1c"}),
        ("XO..O..X.", CORRUPTED, {"2c", "5c"}),
        (".........", CORRUPTED, set("123456789")),
    ],
)
def test_the_checklists(board, game, expected):
    assert choices("checklist", board, game) == expected
