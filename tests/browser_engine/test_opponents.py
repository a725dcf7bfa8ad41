import random
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from browser_engine import Game, analyse, load_game, solve
from browser_engine.model import PLAYERS, Player
from browser_engine.play import OPPONENTS, best_trap
from browser_engine.play.opponents import careful
from browser_engine.stats import (
    Tally,
    best_chance,
    count_games,
    exact_odds,
    play_games,
    take_census,
)
from tests import plain_solver
from tests.figures import FIGURES
from tests.positions import position_of

CLASSIC, CORRUPTED = load_game("classic"), load_game("corrupted")


def choices(name, board, game=CLASSIC):
    position = analyse(board, game, starts="O").position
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


@pytest.mark.parametrize(
    ("opponent", "corner", "edge", "centre"),
    [("random", "191/192", "379/384", "95/96"), ("careful", "89/96", "163/192", "5/6")],
)
def test_the_best_winning_chance_of_each_opening(opponent, corner, edge, centre):
    boards = ("O........", ".O.......", "....O....")
    chances = [
        best_chance(solve(CLASSIC), position_of(b, 1), Player.FIRST, OPPONENTS[opponent])
        for b in boards
    ]
    assert list(map(str, chances)) == [corner, edge, centre]


@pytest.mark.parametrize("first", OPPONENTS)
@pytest.mark.parametrize("second", OPPONENTS)
def test_exact_odds_agree_with_a_plain_sum_over_every_orientation(first, second):
    solution, players = solve(CLASSIC), (OPPONENTS[first], OPPONENTS[second])

    @cache
    def first_wins(position):
        if outcome := CLASSIC.outcome(position):
            return float(outcome.result == "first")
        moves = players[PLAYERS.index(position.turn)](solution, position)
        return sum(first_wins(CLASSIC.play(position, move)) for move in moves) / len(moves)

    odds = exact_odds(solution, *players)
    assert odds["first"] == pytest.approx(first_wins(CLASSIC.start))
    assert sum(odds.values()) == pytest.approx(1)


@pytest.mark.xdist_group("corrupted")
@pytest.mark.parametrize("game", [CLASSIC, CORRUPTED], ids=repr)
@pytest.mark.parametrize(
    "names", [("random", "random"), ("checklist", "careful"), ("careful", "trappy")]
)
def test_matches_land_near_the_exact_odds(game, names):
    players = [OPPONENTS[name] for name in names]
    tally = Tally(Counter(play_games(solve(game), *players, 3000, seed=1)))
    for result, chance in exact_odds(solve(game), *players).items():
        assert abs(tally.share(result) - chance) <= 4 * (chance * (1 - chance) / 3000) ** 0.5 + 1e-3


def test_wilson_intervals():
    tally = Tally(Counter(first=81, second=182))
    assert tally.interval("first") == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert tally.interval("draw") == pytest.approx((0, 0.0144), abs=1e-4)


def test_endless_play_is_a_draw():
    game = Game('rows = 1\ncolumns = 4\n[moves]\npieces = 1\nslide = "anywhere"')
    perfect = OPPONENTS["perfect"]
    assert set(play_games(solve(game), perfect, perfect, 5, seed=0)) == {"draw"}


@pytest.mark.xdist_group("corrupted")
@pytest.mark.parametrize("game", [CLASSIC, CORRUPTED], ids=repr)
def test_the_census_gives_the_known_figures(game):
    counts, known = take_census(solve(game)), FIGURES[game.id]
    assert counts.positions == known.positions_up_to_symmetry
    assert counts.results == known.results_up_to_symmetry
    assert counts.finished == known.finished_up_to_symmetry
    assert counts.longest_win == known.longest_win_plies
    assert count_games(solve(game)).total() == known.games
