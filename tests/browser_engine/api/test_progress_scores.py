"""A grade's accuracy, odds and kinds of mistake, and agents from other libraries."""

import random
from functools import cache
from statistics import fmean

import pytest

from browser_engine import (
    OPPONENTS,
    BotError,
    Game,
    Position,
    agent_bot,
    all_positions,
    grade,
    load_game,
)
from browser_engine.api import actions_of
from tests import plain_grader
from tests.browser_engine.api.test_grades import GAMES, plain, plainly_solved, seeded_bot


@pytest.mark.parametrize(
    "toml", [*GAMES.values(), load_game("classic").toml], ids=[*GAMES, "classic"]
)
@pytest.mark.parametrize("seed", [4, 5])
def test_accuracy_and_odds_are_as_the_plain_solver_has_them(toml, seed):
    (rules, values), plain_bot, game = plainly_solved(toml), seeded_bot(toml, seed), Game(toml)

    def bot(position):
        board = plain_bot(*plain(position))
        return next(m for m in position.legal_moves if plain(position.play(m))[0] == board)

    @cache
    def chance(board, turn, side, payoff):
        if rules.ending(board, turn):
            return plain_grader.payoff(values[board, turn][0], side) == payoff
        boards = [plain_bot(board, turn)] if turn == side else rules.moves(board, turn)
        return fmean(chance(each, 1 - turn, side, payoff) for each in boards)

    for side, graded in enumerate(grade(bot, game).sides.values()):
        kept = [
            values[plain_bot(board, turn), 1 - turn][0] == result
            for (board, turn), (result, _) in values.items()
            if turn == side and not rules.ending(board, turn)
            if any(values[each, 1 - turn][0] != result for each in rules.moves(board, turn))
        ]
        assert graded.accuracy == pytest.approx(fmean(kept or [1]))
        start = plain(Position.start(game))
        odds = None if game.traits.can_repeat else ("win", "draw", "loss")
        expected = odds and pytest.approx({each: chance(*start, side, each) for each in odds})
        assert graded.against_random == expected


def test_random_play_has_its_known_odds_and_each_kind_of_mistake():
    first, second = grade(OPPONENTS["random"], "classic").sides.values()
    assert list(first.against_random.values()) == pytest.approx(
        [737 / 1260, 160 / 1260, 363 / 1260]
    )
    kinds = {
        each.position.board: each.kind for each in (*first.wrong_answers, *second.wrong_answers)
    }
    assert kinds["OO.XX...."] == "missed win"
    assert kinds["OO..X...."] == "missed block"
    assert kinds["O...X...O"] == "double threat allowed"
    assert kinds["OX......."] == "slower win missed"
    assert kinds["....O...."] == "slower loss allowed"
    assert sum(second.kinds.values()) == second.mistakes
    assert "loss at once allowed" in grade(OPPONENTS["random"], "misere").sides["first"].kinds


def test_a_random_opening_is_asked_for_a_bounded_number_of_times_and_each_is_tried():
    chance, openings = random.Random(1), []

    def bot(position):
        if position.board != ".........":
            return OPPONENTS["perfect"](position)[0]
        openings.append(chance.choice(position.legal_moves))
        return openings[-1]

    first = grade(bot, "classic", side="first").sides["first"]
    assert (len(openings), first.worst, first.against_random) == (50, "draw", None)
    assert sum(each.board.count(".") == 7 for each in first.asked) == 9 * 8


def test_a_large_game_has_an_accuracy_only_on_request():
    first = grade(lambda p: OPPONENTS["perfect"](p)[0], "corrupted", side="first").sides["first"]
    assert (first.accuracy, first.worst) == (None, "win")


@pytest.mark.parametrize("name", ["won opening", "small corrupted", "steps", "small vanishing"])
def test_an_agents_actions_lead_to_the_position(name):
    game = Game(GAMES[name])
    actions = actions_of(game)

    def choose(played):
        assert Position.start(game).play(*(actions[n] for n in played)) == position
        return actions.index(position.legal_moves[-1])

    for position in all_positions(game):
        assert position.outcome or agent_bot(choose)(position) == position.legal_moves[-1:]


def test_an_agent_may_score_its_actions_but_must_give_one():
    corner = Position("O........", "classic")
    assert agent_bot(lambda _: [9, 0, 0, 0, 1, 0, 0, 0, 1])(corner) == ["5", "9"]
    assert agent_bot(lambda _: {4: 0.9, 8: 0.1})(corner) == ["5"]
    with pytest.raises(BotError, match="not an action from 0 to 8"):
        agent_bot(lambda _: 9)(corner)
