import json
import pickle

import pytest

import browser_engine
from browser_engine import (
    Analysis,
    Game,
    MoveAnalysis,
    RulesError,
    Solution,
    TooLargeError,
    UnknownGameError,
    analyse,
    game_ids,
    load_game,
    solve,
)
from tests.released.answers import analysis_of, parameters_of, reading_of, value_of
from tests.released.releases import assert_keeps, each_case, each_release, fixture


@each_release
def test_every_name_is_still_exported(release):
    for name in fixture(release, "api")["names"]:
        assert name in browser_engine.__all__
        assert hasattr(browser_engine, name)


@each_release
def test_every_game_is_still_built_in_and_the_default_is_the_same(release):
    released = fixture(release, "api")["game_ids"]
    assert isinstance(game_ids(), list)
    assert game_ids()[0] == released[0]
    assert set(released) <= set(game_ids())
    assert [load_game(id).id for id in released] == released


@each_case("api", "parameters")
def test_a_function_takes_the_same_arguments(release, question, released):
    today = parameters_of(question)
    assert_keeps(today, released)
    positional = [name for name, each in released.items() if not each["keyword_only"]]
    assert list(today)[: len(positional)] == positional
    assert all("default" in today[name] for name in today.keys() - released.keys())


@each_case("api", "bases")
def test_an_error_is_caught_by_its_base(release, question, released):
    base = Exception if released == "Exception" else getattr(browser_engine, released)
    assert issubclass(getattr(browser_engine, question), base)


@each_case("api", "analyses")
def test_an_analysis_has_the_same_attributes(release, question, released):
    assert_keeps(analysis_of(**question), released)


@each_case("api", "readings")
def test_a_board_is_read_or_refused_alike(release, question, released):
    assert_keeps(reading_of(**question), released)


@each_case("api", "expressions")
def test_an_expression_has_the_same_value(release, question, released):
    assert_keeps(value_of(question), released)


def test_answers_are_of_the_exported_classes():
    analysis = analyse("OO...X...", load_game("classic"))
    assert isinstance(analysis, Analysis)
    assert isinstance(analysis.moves[0], MoveAnalysis)
    assert isinstance(analysis.game, Game)
    assert isinstance(solve(analysis.game), Solution)


def test_a_game_is_named_by_its_id_unless_its_rules_name_it():
    assert (Game("").id, Game("").name, Game("").description) == ("custom", "custom", "")
    assert Game(toml="", id="mine").name == "mine"


def test_a_game_can_be_pickled():
    game = pickle.loads(pickle.dumps(Game("rows = 1", "row")))
    assert (game.id, solve(game).positions) == ("row", 13)


def test_progress_is_told_a_stage_and_a_fraction():
    calls = []
    unsolved = Game("rows = 2\nextra_lines = [[1, 2, 4, 6]]")
    solve(unsolved, progress=lambda stage, fraction: calls.append((stage, fraction)))
    assert calls
    assert all(isinstance(stage, str) and 0 <= fraction <= 1 for stage, fraction in calls)


@pytest.mark.slow
def test_refused_games_raise_the_documented_errors():
    with pytest.raises(UnknownGameError):
        load_game("chess")
    with pytest.raises(RulesError):
        Game("colums = 4")
    with pytest.raises(TooLargeError):
        Game("rows = 12\ncolumns = 12\nin_a_row = 5")
    undecided_clash = Game("moves.corrupt = 'any'\nendings.corrupted_line = 'mark loses'")
    with pytest.raises(RulesError):
        solve(undecided_clash)


def assert_is_like(value, text):
    assert value == text
    assert value in {text}
    assert isinstance(value, str)
    assert (str(value), f"{value}", f"{value:>8}") == (text, text, text.rjust(8))
    assert repr(value) == repr(text)
    assert json.dumps({value: value}) == json.dumps({text: text})
    assert pickle.loads(pickle.dumps(value)) == text


def test_results_players_and_marks_behave_as_plain_strings():
    classic = load_game("classic")
    analysis = analyse("OO...X...", classic)
    assert_is_like(analysis.starts, "O")
    assert_is_like(analysis.to_move, "second")
    assert_is_like(analysis.result, "second")
    assert_is_like(analysis.board, "OO...X...")
    assert_is_like(analysis.best_line[0], "OOX..X...")
    assert_is_like(analysis.moves[0].board, "OOX..X...")
    assert_is_like(analysis.moves[-1].result, "first")
    assert_is_like(analyse("XO.......", classic, starts="X").starts, "X")
    assert_is_like(analyse("XO.......", classic).to_move, "first")
    assert_is_like(solve(classic).result, "draw")
    assert_is_like(analyse(".O" + "." * 62, load_game("qubic"), seconds=0.01).result, "unknown")


def test_numbers_are_plain_integers():
    analysis = analyse("X.XXOOO..", load_game("tapatan"))
    move, solution = analysis.moves[0], solve(analysis.game)
    numbers = analysis.plies, move.cell, move.from_cell, move.plies
    assert {type(each) for each in (*numbers, solution.positions, solution.plies)} == {int}


def types_in(value):
    parts = [*value, *value.values()] if isinstance(value, dict) else value
    inner = map(types_in, parts) if isinstance(value, dict | list) else ()
    return {type(value)}.union(*inner)


@pytest.mark.parametrize(
    ("game", "board"),
    [
        ("classic", "XX...O..."),
        ("classic", "XXXOOXOOX"),
        ("pick15", "2,7/1"),
        ("tapatan", "X.XXOOO.."),
        ("cube", "OX...........O..........X.."),
    ],
)
def test_as_json_holds_only_built_in_types(game, board):
    record = analyse(board, load_game(game)).as_json()
    assert types_in(record) <= {dict, list, str, int, float, bool, type(None)}
