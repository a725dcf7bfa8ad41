"""`oxo check` believes a header, reads results as they are spelt, and says what it checked."""

import json
import re

import pytest
from click.testing import CliRunner

from browser_engine import load_game, solve
from generator.cli.check import check
from generator.data.export import export_rows
from generator.data.results import plain_meaning, spelling_of
from tests import plain_solver
from tests.generator.data.reading import MANUAL


@pytest.fixture
def run(tmp_path):
    def run(text, *options, status):
        (tmp_path / "file").write_text(text, encoding="utf-8")
        done = CliRunner().invoke(
            check, [str(tmp_path / "file"), *options], standalone_mode=False, catch_exceptions=False
        )
        assert done.return_value == status, done.output
        return done.output

    return run


def exported(id, format="oxo"):
    return "".join(export_rows(solve(load_game(id)), format))


def endgames(won, lost, drawn):
    """Every finished board of a game that X started, with its result for X."""
    rules = plain_solver.Rules(load_game("classic").toml)
    words = {"first": won, "second": lost, "draw": drawn}
    return "TL,TM,TR,ML,MM,MR,BL,BM,BR,class\n" + "".join(
        ",".join([*board.translate(str.maketrans("OX.", "xob")), words[result]]) + "\n"
        for (board, turn), (result, _) in plain_solver.solve(rules).items()
        if rules.ending(board, turn)
    )


def test_a_distance_is_checked_under_any_of_its_names(run):
    output = run("Board,Result,Plies to win\nOO...X...,X,3\n", "--partial", status=1)
    assert "Line 2: wrong: OO...X... has 5 plies to a win, not “3”." in output


def test_a_header_is_not_overridden_by_a_guess(run):
    output = run("board,plies,player\nOO...X...,5,O\n", "--partial", status=0)
    assert "Checked: the boards and “plies” as plies. Not checked: “player”." in output


def test_results_are_found_under_an_unknown_name_only_by_their_words(run):
    output = run("board,eval\nOO...X...,d\n", "--partial", status=1)
    assert "has the result X, not “d”" in output
    assert "“eval” as result" in output


def test_an_empty_column_of_results_is_said_once(run):
    output = run("board,result\nOO...X...,\nO........,\n", "--partial", status=1)
    assert "The column of results is empty." in output
    assert "wrong" not in output


def test_boards_alone_are_not_called_correct(run):
    boards = [line.split(",")[1] for line in exported("classic").split()]
    output = run(json.dumps(boards), status=0)
    assert "All 765 positions are there." in output
    assert "correct" not in output


@pytest.mark.slow
@pytest.mark.parametrize("words", [("Xwin", "O_WINS", "Tie"), ("positive", "negative", "negative")])
def test_results_as_data_sets_spell_them(run, words):
    options = "--partial", "--starts", "X"
    text = endgames(*words)
    assert "958 rows, all correct, with 138 of the 765" in run(text, *options, status=0)
    assert "Found 1 wrong." in run(text.replace(words[0], words[1], 1), *options, status=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "meanings"),
    [
        (("true", "false", "false"), {"true=X", "false=not-X"}),
        (("win", "loss", "draw"), {"win=X", "loss=O"}),
        (("X", "O", ""), {"=draw"}),
        (("1.0", "-1", "0"), {"1=X", "-1=O", "0=draw"}),
        (("negative", "positive", "negative"), {"positive=O", "negative=not-O"}),
    ],
)
def test_an_ambiguous_spelling_is_said_once_with_the_flag_that_settles_it(run, words, meanings):
    options = endgames(*words), "--partial", "--starts", "X"
    output = run(*options, status=1)
    [offer] = re.findall(r"--results=(\S+)", output)
    assert set(offer.split(",")) == meanings
    assert ("wrong" in output) == ("positive" in words)
    assert "958 rows, all correct" in run(*options, f"--results={offer}", status=0)


def test_results_may_be_those_of_whoever_is_to_move(run):
    text = "board,value\nOO...X...,1\nO........,0\nOO.XX....,1\nOOX..X...,-1\n"
    assert "1=mover,0=draw,-1=opponent" in run(text, "--partial", status=1)
    run(text, "--partial", "--results", "1=mover,0=draw,-1=opponent", status=0)


def test_a_slip_among_clear_results_is_wrong_and_a_zero_is_an_o(run):
    text = exported("classic")
    output = run(text.replace("OO...X...,X", "OO...X...,Z"), status=1)
    assert "Line 35: wrong: OO...X... has the result X, not “Z”." in output
    run(text.replace(",O\n", ",0\n"), status=0)


def test_the_manuals_spellings_mean_what_it_says():
    table = MANUAL.read_text(encoding="utf-8").split("### Results")[1]
    rows = re.findall(r"^\| `(\S+)` \| (.+) \|$", table, re.MULTILINE)
    assert len(rows) == 6
    for meaning, spellings in rows:
        found = {plain_meaning(spelling_of(each)) for each in re.findall("`(.+?)`", spellings)}
        assert [str(each) for each in found] == [meaning]


def test_a_bad_meaning_is_wrong_usage(oxo):
    assert "SPELLING=MEANING" in oxo("check", "-", "--results", "1=Z", status=2).stderr


def test_a_partial_file_may_turn_a_position_but_not_repeat_it(run):
    text = "O........,d\n..O......,d\n"
    assert "add --partial" in run(text, status=1)
    run(text, "--partial", status=0)
    assert "Line 3: duplicate" in run(text + "O........,d\n", "--partial", status=1)


def test_who_started_comes_from_numbers_flags_or_the_mark_to_move(run):
    run('[{"board": [1, 1, 0, -1, -1, 0, 0, 0, 0], "result": "X"}]', "--partial", status=0)
    run('[{"board": [-1, 0, 0, 0, 0, 0, 0, 0, 0], "result": "d"}]', "--partial", status=0)
    run("XX.OO.... --starts X X\nXX.OO.... O\n", "--partial", status=0)
    text = "board,turn,result\nXX.OO....,X,X\nX........,O,d\n"
    run(text, "--partial", "--starts", "X", status=0)


def test_long_lists_are_summed_up_unless_all_are_asked_for(run):
    output = run("O........,d\n", status=1)
    assert (output.count("Missing:"), "And 744 more missing" in output) == (20, True)
    assert run("O........,d\n", "--all", status=1).count("Missing:") == 764


@pytest.mark.slow
def test_the_other_starter_is_suggested(run):
    assert "try --starts X" in run(endgames("X", "O", "d"), status=1)


@pytest.mark.slow
@pytest.mark.parametrize("id", ["corrupted", "misere", "tapatan"])
def test_the_game_of_an_export_is_suggested(run, id):
    output = run(exported(id), status=1)
    assert f"try --game {id}." in output
    assert len(output.splitlines()) < 100
