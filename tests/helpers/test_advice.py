"""The checks behind the chapters' advice: they must count rightly, and catch advice that is bad."""

import pytest

from browser_engine import load_game
from generator.chapters.chapter_game import ChapterGame
from generator.errors import ChapterError
from generator.site.guide import Section
from generator.strategies import StatedRule, Statement, strategy_for
from helpers.experiments import advice, habits
from tests import plain_solver


def after(game, moves=""):
    return ChapterGame(Section(load_game(game), set(), ""), "", "").after(moves)


@pytest.mark.parametrize(
    ("game", "moves", "rules", "results"),
    [
        ("notakto", "1 9", ["mirror-same"], ["second"]),
        ("notakto", "1 9", [], ["first", "second"]),
        ("classic", "1 5", ["edge, threat", "corner, most-blocks"], ["draw", "second"]),
        ("classic", "1 5", ["corner"], ["draw", "first", "second"]),
    ],
)
def test_advice_is_seen_to_hold_or_to_lose(game, moves, rules, results):
    assert advice.results(after(game, moves), *rules) == results


def test_advice_for_a_game_that_can_go_on_for_ever_is_refused():
    with pytest.raises(ChapterError, match="can go on for ever"):
        advice.results(after("nine-holes", "1"), "block")


def test_the_turns_of_a_strategy_are_those_that_its_proof_met():
    game = load_game("notakto")
    stated = Statement("a.md", (StatedRule("centre"), StatedRule("knight-piece")))
    strategies = {game.start.turn: strategy_for(game, game.start.turn, stated=stated)}
    chapter_game = ChapterGame(Section(game, set(), "", strategies=strategies), "", "")
    strategy = chapter_game.strategy("first")
    assert len(advice.turns(strategy, chapter_game.start)) == strategy.positions > 1


def test_a_line_scores_double_for_each_mark_and_nothing_once_spoilt():
    scores = advice.scores(after("classic", "1 5 2"), "most-danger")
    assert scores == {"3": 4 + 1, "4": 2, "6": 1, "7": 2 + 1, "8": 1, "9": 1 + 1}


@pytest.mark.parametrize("id", ["corrupted", "free-flip"])
def test_corrupting_each_new_piece_gives_the_games_that_the_plain_solver_finds(id):
    rules = plain_solver.Rules(load_game(id).toml)

    def endings(board):
        for placed in rules.moves(board, 0):
            corrupted = placed.replace("O", "x")
            ending = rules.ending(placed, 1) or rules.ending(corrupted, 0)
            yield from [ending] if ending else endings(corrupted)

    games = habits.always_corrupting(load_game(id))
    assert sorted(games.elements()) == sorted(endings("........."))
