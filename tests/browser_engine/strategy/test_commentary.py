"""Lessons, the toughest game, traps and exercises, checked with the plain solver."""

import itertools
import re
from dataclasses import replace
from functools import cache

import pytest

from browser_engine import Game, load_game, solve
from browser_engine.model import PLAYERS, Payoff, Player
from browser_engine.play import History
from browser_engine.strategy import (
    Scene,
    Source,
    Strategy,
    best_traps,
    commonest_mistakes,
    exercises_for,
    find_strategy,
    lessons_of,
    stated_strategy,
    toughest_game,
)
from browser_engine.strategy.rules import read_rule
from browser_engine.strategy.scenes import positions_along, written_moves
from browser_engine.view import Links
from browser_engine.view.strategy_view import lessons_html, rules_html, strategy_html
from tests import plain_solver
from tests.pages import text_of
from tests.positions import plain

CLASSIC = load_game("classic")
GAMES = [
    *map(load_game, ["classic", "notakto", "tapatan", "nine-holes"]),
    Game('rows = 2\ncolumns = 3\n[moves]\ncorrupt = "any"\nplace = "either"', "corrupting"),
    Game("rows = 1\ncolumns = 7", "strip"),
    Game("rows = 1\ncolumns = 2\nin_a_row = 1", "won-at-once"),
    Game("rows = 1\ncolumns = 3\n[moves]\nnot_on = [1, 2, 3]", "over"),
]
each_side = pytest.mark.parametrize(
    ("game", "side"), [pytest.param(g, s, id=f"{g.id}-{s}") for g in GAMES for s in PLAYERS]
)
found = cache(find_strategy)


@cache
def values(game):
    return plain_solver.solve(plain_solver.Rules(game.toml))


def result(game, position):
    return values(game)[plain(position)][0]


def legal_positions(game, moves):
    rules, positions = plain_solver.Rules(game.toml), positions_along(game, moves)
    for before, after in itertools.pairwise(positions):
        assert after.board in rules.moves(*plain(before))
    return positions


def plain_stakes(game, position):
    """How many of the moves that look safe change the result, and how many look safe."""
    board, turn = plain(position)
    later = [values(game)[b, 1 - turn] for b in plain_solver.Rules(game.toml).moves(board, turn)]
    safe = [who for who, plies in later if who != position.turn.other or plies > 1]
    return sum(who != result(game, position) for who in safe), len(safe)


def assert_true(game, scene):
    if counts := re.search(r"(\d+) of the (\d+) moves that look safe", scene.text):
        assert tuple(map(int, counts.groups())) == plain_stakes(game, scene.position)
    for move in scene.to_play:
        assert result(game, game.play(scene.position, move)) == result(game, scene.position)


@each_side
def test_a_lesson_shows_its_rule_and_a_game_that_the_other_rules_throw_away(game, side):
    strategy = found(game, side)
    lessons = lessons_of(strategy)
    assert [lesson.sentence for lesson in lessons] == strategy.sentences
    for number, _, _, scenes, lost_game in lessons:
        assert strategy.advice(scenes[0].position)[1:] == (Source.RULE, number)
        assert_true(game, scenes[0])
        others = replace(strategy, rules=strategy.rules[: number - 1] + strategy.rules[number:])
        positions = legal_positions(game, lost_game)
        for position, move in zip(positions, lost_game, strict=False):
            if position.turn is side and result(game, position) in (side, strategy.secures):
                assert move in others.advice(position).moves
        goes_round = game.canonical(positions[-1]) in map(game.canonical, positions[:-1])
        assert not lost_game or goes_round or result(game, positions[-1]) != solve(game).result


@each_side
def test_the_toughest_game_follows_the_rules_against_no_mistake_and_never_shuffles(game, side):
    strategy = found(game, side)
    if strategy.secures is Payoff.LOSS:
        assert lessons_of(strategy) == exercises_for(strategy, []) == []
        return
    moves, scenes, _ = toughest_game(strategy)
    positions = legal_positions(game, moves)
    assert {result(game, position) for position in positions} == {solve(game).result}
    assert len(set(map(game.canonical, positions))) == len(positions)
    for position, move, scene in zip(positions, moves, scenes, strict=False):
        if position.turn is side:
            advice = strategy.advice(position)
            assert move in advice.moves
            assert scene.text.startswith(f"Rule {advice.number}.") == (advice.source is Source.RULE)
    if strategy.secures is Payoff.WIN:
        assert game.outcome(positions[-1])
        assert len(moves) >= solve(game).plies
    else:
        assert len(moves) <= 10
        assert all(
            (a.source, a.cell) != (b.cell, b.source) for a, b in zip(moves, moves[2:], strict=False)
        )


@each_side
def test_mistakes_traps_and_exercises_can_be_got_wrong_and_are_counted_truly(game, side):
    mistakes, traps = commonest_mistakes(game, side), best_traps(game, side.other)
    strategy = found(game, side)
    practice = [
        Scene(at, "", "", strategy.advice(at).moves) for at in exercises_for(strategy, mistakes)
    ]
    shapes = [game.canonical(each.position) for each in (*mistakes, *practice)]
    assert len(set(shapes)) == len(shapes)
    for each in (*mistakes, *traps, *practice):
        assert each.position.turn is side
        assert plain_stakes(game, each.position)[0]
    for scene in practice:
        assert_true(game, scene)
    for scene in (*mistakes, *traps):
        assert "look safe" in scene.text
        assert_true(game, scene)


def test_the_commonest_mistake_in_noughts_and_crosses_is_the_reply_to_a_corner():
    scene = commonest_mistakes(CLASSIC, Player.SECOND)[0]
    assert (scene.position.board, [move.code for move in scene.to_play]) == ("O........", ["5"])
    assert "7 of the 8 moves that look safe lose" in scene.text


def test_a_lost_side_has_traps_too():
    assert best_traps(load_game("tapatan"), Player.SECOND)


def shown(strategy):
    return text_of(strategy_html(strategy, Links(solve(strategy.game), "../")))


def test_a_lost_game_is_offered_as_a_replay_and_not_written_out():
    strategy = found(load_game("tapatan"), Player.FIRST)
    html = lessons_html(strategy, lessons_of(strategy), Links(solve(strategy.game), "../"))
    replays = re.findall(r'moves=([^&"]*)[^>]*>Replay the whole game without rule', html)
    lost_games = [lesson.lost_game for lesson in lessons_of(strategy)]
    assert replays == [".".join(move.code for move in moves) for moves in lost_games]
    assert "→" not in html


@pytest.mark.parametrize(
    ("id", "moves", "written"),
    [
        ("shisima", "2-9.5-4.9-5", "Slide point 2 to point 9 → 5 to 4 → 9 to 5"),
        (
            "tapatan",
            "5.1.6.4.7.3.7-8.4-7",
            "Top right → Slide bottom left to bottom middle → middle left to bottom left",
        ),
    ],
)
def test_only_the_first_of_a_run_of_slides_is_written_in_full(id, moves, written):
    game = load_game(id)
    assert written_moves(game, History.read(game, game.start, moves).moves[-3:]) == written


@pytest.mark.parametrize(
    ("id", "rule", "numbers"),
    [("shisima", "from-cell-2", "123456789"), ("shisima", "threat", ""), ("pick15", "cell-5", "")],
)
def test_a_rule_that_picks_cells_by_number_comes_with_a_numbered_board(id, rule, numbers):
    game = load_game(id)
    strategy = Strategy(game, Player.FIRST, Payoff.DRAW, (read_rule(game, Player.FIRST, rule),))
    html = rules_html(strategy, [], Links(solve(game), "../"))
    assert "".join(re.findall(r">(\d)</text>", html)) == numbers


def test_a_rule_that_is_not_needed_has_an_example_and_no_lost_game():
    rules = ["centre", "corner", "not allows-decider"]
    strategy = stated_strategy(CLASSIC, Player.FIRST, rules)
    needless = lessons_of(strategy)[2]
    assert (len(needless.scenes), needless.lost_game) == (1, [])
    assert "No game was found" in shown(strategy)


def test_an_incomplete_strategy_is_never_shown_as_complete():
    complete = stated_strategy(CLASSIC, Player.FIRST, ["centre", "corner"])
    assert "Proven: this never loses" in shown(complete)
    incomplete = replace(complete, rules=complete.rules[:1], positions=0, proven_moves=2)
    text = shown(incomplete)
    assert "An incomplete strategy" in text
    assert "for your first 2 moves" in text
    assert not re.search("Proven|never lose", text)
    assert "not proven" in toughest_game(incomplete).ending
