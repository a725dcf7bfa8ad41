"""What the search finds is proven again by the plain player. No test pins the rules found."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest

from browser_engine import Game, load_game
from browser_engine.model import PLAYERS, Payoff, Player
from browser_engine.solving import choose
from browser_engine.strategy import Strategy, find_strategy, finding, meetings, search
from generator.runtime import prepare_runtime
from generator.site.bundle import engine_archives
from tests import plain_solver
from tests.browser_engine.strategy.games import SOLVED, game_called, random_games, sight_of
from tests.browser_engine.strategy.proofs import assert_proven, payoff, plain_player, sound_moves
from tests.figures import FIGURES
from tests.generator.runtime.conftest import RUN_PYTHON, write_files

found = cache(find_strategy)


@pytest.fixture
def short_search(monkeypatch):
    """What is found is then longer and has more diagrams, and must be just as true."""
    monkeypatch.setattr(search, "SEARCH_WORK", 60_000)


@pytest.mark.slow
@pytest.mark.xdist_group("found strategies")
@pytest.mark.parametrize("id", SOLVED)
def test_each_built_in_strategy_wins_or_draws_as_it_says(id):
    game = load_game(id)
    shape = sight_of(game).rules.canonical if id == "4x4" else str  # It meets very many positions.
    for turn, side in enumerate(PLAYERS):
        strategy = found(game, side)
        assert strategy.secures == payoff(FIGURES[id].start[0], turn)
        assert strategy.is_complete
        assert all(len(sentence.split()) <= 25 for sentence in strategy.sentences)
        if strategy.secures is Payoff.LOSS:
            assert (strategy.rules, strategy.diagrams) == ((), ())
        else:
            assert_proven(strategy, shape)
    sight_of.cache_clear()


@pytest.mark.slow
@pytest.mark.xdist_group("found strategies")
def test_nearly_every_built_in_game_has_a_short_strategy():
    def is_short(strategy):
        return strategy.is_complete and len(strategy.rules) <= 6 and len(strategy.diagrams) <= 2

    short = [id for id in SOLVED if all(is_short(found(load_game(id), side)) for side in PLAYERS)]
    assert len(SOLVED) == 21
    assert len(short) >= 18


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_a_strategy_for_any_rule_file_does_what_it_says(seed):
    proven = 0
    for game in random_games(seed, 30):
        rules = sight_of(game).rules
        result, _ = plain_solver.solve(rules)[rules.start]
        for turn, side in enumerate(PLAYERS):
            strategy = find_strategy(game, side)
            assert strategy.secures == payoff(result, turn)
            if strategy.secures is not Payoff.LOSS and strategy.is_complete:
                assert_proven(strategy)
                proven += 1
    assert proven >= 30


@pytest.mark.slow
@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("name", ["vanishing", "tapatan", "achi", "picaria", "sliding numbers"])
def test_a_win_arrives_however_poor_the_rules_found(name):
    assert_proven(find_strategy(game_called(name), Player.FIRST))


@pytest.mark.parametrize(
    ("id", "side"), [("classic", "second"), ("misere", "second"), ("achi", "first")]
)
@pytest.mark.parametrize("most_diagrams", [0, 1])
def test_rules_that_stop_short_say_how_far_they_go(monkeypatch, id, side, most_diagrams):
    monkeypatch.setattr(search, "SEARCH_WORK", 1)
    monkeypatch.setattr(finding, "MOST_DIAGRAMS", most_diagrams)
    strategy = find_strategy(load_game(id), Player(side))
    record = strategy.as_json()
    assert (record["complete"], record["positions"]) == (False, None)
    assert record["proven_moves"] == sound_moves(strategy)


@pytest.mark.usefixtures("short_search")
def test_a_proof_that_runs_out_of_work_is_no_proof(monkeypatch):
    monkeypatch.setattr(search, "SEARCH_WORK", 1)
    monkeypatch.setattr(search, "PROOF_WORK", 300)
    strategy = find_strategy(load_game("misere"), Player.SECOND)
    assert not strategy.is_complete
    assert strategy.proven_moves <= sound_moves(strategy)


@pytest.mark.usefixtures("short_search")
@pytest.mark.parametrize("id", ["classic", "misere", "tapatan"])
def test_a_strategy_is_played_with_no_solution(monkeypatch, id):
    record = find_strategy(load_game(id), Player.FIRST).as_json()
    monkeypatch.setattr(choose, "_make", None)
    monkeypatch.setattr(choose, "_solutions", {})
    unsolved = Game(load_game(id).toml + "\n# Never solved.")
    strategy = Strategy.from_json(unsolved, Player.FIRST, json.loads(json.dumps(record)))
    player, met = plain_player(strategy), list(meetings(strategy))
    assert len(met) == record["positions"]
    for (board, _), _, advice in met:
        assert {move.apply(board) for move in advice.moves} == set(player.allowed(board))
    with pytest.raises(TypeError):
        find_strategy(unsolved, Player.FIRST)


FIND_SOME = """
from browser_engine import load_game
from browser_engine.model import Player
from browser_engine.strategy import find_strategy, search
search.SEARCH_WORK = 400_000
sides = ("corrupted", "first"), ("shisima", "second"), ("notakto-2", "second")
result = [find_strategy(load_game(id), Player(side)).as_json() for id, side in sides]
"""


@cache
def found_with_hash_seed(seed):
    command = [sys.executable, "-c", f"{FIND_SOME}import json; print(json.dumps(result))"]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}))


@pytest.mark.slow
def test_the_same_rules_are_found_whatever_the_hash_seed():
    assert found_with_hash_seed("1") == found_with_hash_seed("2")
    assert all(each["rules"] for each in found_with_hash_seed("1"))


@pytest.mark.slow
def test_the_same_rules_are_found_in_the_browsers_python(tmp_path):
    runtime = prepare_runtime(engine_archives())
    write_files(tmp_path, {**runtime.files, "run.mjs": RUN_PYTHON.encode()})
    code = f"sys.path.insert(0, '/strategy.zip')\n{FIND_SOME}"
    printed = subprocess.check_output(["node", "run.mjs"], cwd=tmp_path, input=code.encode())
    assert json.loads(printed) == found_with_hash_seed("1")
