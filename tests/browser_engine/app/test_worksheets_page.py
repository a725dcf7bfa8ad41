import re
from html import unescape
from urllib.parse import urlencode

import pytest

from browser_engine import analyse, load_game
from browser_engine.analysis import Tactic, glossary_for
from tests import plain_solver
from tests.pages import text_of
from tests.visitor import Visitor


def sheet(**query):
    return Visitor("worksheets", urlencode(query))


def boards(visitor):
    return re.findall('data-puzzle="(.*?)"', visitor.html)


def answers(visitor):
    """The task, the codes of the moves given as right, and the whole text, for each puzzle."""
    items = re.findall("<li>(.*?)</li>", visitor.html.split('id="answers"')[1], re.DOTALL)
    return [
        (
            re.search("<h3>(.*)</h3>", item)[1],
            re.findall('data-answer="(.*?)"', item),
            text_of(item),
        )
        for item in items
    ]


def test_an_address_always_gives_the_same_sheet():
    """A teacher may have printed the questions, and come back for the answers."""
    visitor = sheet(game="classic", level="medium", seed=7)
    assert boards(visitor) == [
        "O...O..XX",
        "OOX....XO",
        "OX.O..X.O",
        "X..O.XO.O",
        "X..O..O.X",
        "O.X..OO.X",
    ]
    assert Visitor("worksheets", visitor.query).html == visitor.html


def test_the_address_shown_names_the_game_the_level_and_the_seed():
    visitor = sheet()
    assert visitor.parameters == {"game": "classic", "level": "easy", "series": "2", "seed": "1"}
    first = boards(visitor)
    assert visitor.press("another").parameters["seed"] == "2"
    assert len({*first, *boards(visitor), *boards(sheet(level="hard"))}) > 12


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("id", ["classic", "misere", "cube"])
def test_every_equally_good_move_is_an_answer_with_its_reason(id, level):
    visitor = sheet(game=id, level=level, seed=5)
    assert len(set(boards(visitor))) == (4 if id == "cube" else 6)
    for board, (task, codes, text) in zip(boards(visitor), answers(visitor), strict=True):
        analysis = analyse(board, load_game(id))
        right = [each for each in analysis.moves if each.best]
        if "avoid losing" in task:
            right = [each for each in analysis.moves if each.payoff != "loss"]
        assert codes == [each.move.code for each in right]
        assert all(f"{each.title}. {each.reason}" in text for each in right)
        slower = [each for each in analysis.moves if each.payoff == "win" and each not in right]
        assert ("more slowly" in text) == bool(slower)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("id", ["classic", "misere", "wild"])
def test_consecutive_sheets_have_no_puzzle_in_common(id, level):
    visitor = sheet(game=id, level=level)
    for _ in range(8):
        assert len({*boards(visitor), *boards(visitor.press("another"))}) == 12


def test_no_puzzle_comes_again_until_the_others_have_been_set():
    assert len({each for n in range(3, 8) for each in boards(sheet(series=2, seed=n))}) == 30


@pytest.mark.parametrize("series", [1, 2])
@pytest.mark.parametrize("id", ["classic", "misere"])
def test_only_a_drawn_position_asks_you_to_avoid_losing(id, series):
    values = plain_solver.solve(plain_solver.Rules(load_game(id).toml))
    for level in ("easy", "medium", "hard"):
        visitor = sheet(game=id, level=level, series=series)
        for board, (task, _, _) in zip(boards(visitor), answers(visitor), strict=True):
            result, _ = values[board, board.count("O") - board.count("X")]
            assert ("avoid losing" in task) == (result == "draw")


@pytest.mark.parametrize(("id", "tactic"), [("misere", "squeeze"), ("corrupted", "poison")])
def test_a_key_explains_the_tactics_that_it_names_and_no_others(id, tactic):
    visitor = sheet(game=id, level="hard")
    key = visitor.text.partition("Answers:")[2].lower()
    assert f"{tactic}: " in key
    assert [each for each in Tactic if each in key] == [t for t in Tactic if f"{t}: " in key]


def test_every_tactic_has_a_meaning_and_so_has_each_that_its_meaning_names():
    for tactic in Tactic:
        glossary = glossary_for(f"Makes a {tactic}.")
        named = {each for each in Tactic if each in " ".join(glossary.values())}
        assert glossary.keys() == {tactic, *named}


@pytest.mark.parametrize("series", [1, 2])
def test_a_hard_sheet_asks_for_more_than_a_block(series):
    visitor = sheet(game="classic", level="hard", series=series, seed=3)
    for board in boards(visitor):
        moves = analyse(board, load_game("classic")).moves
        assert any(each.plies != 2 for each in moves if not each.best) or moves[0].plies == 5


def test_the_questions_give_nothing_away_and_the_answers_can_be_left_out():
    questions, rest = sheet().html.split('id="answers"')
    assert 'class="lit"' in rest
    assert 'class="lit"' not in questions
    alone = sheet(answers=0)
    assert boards(alone) == boards(sheet())
    assert "data-answer" not in alone.press("another").html


def test_a_game_that_shares_another_games_solution_keeps_its_own_words():
    visitor = sheet(game="pick15")
    assert visitor.text.count("Still free") == 12
    assert "<svg" not in visitor.html


def test_the_labs_rules_travel_with_the_sheet_and_stay_text():
    rules = load_game("misere").toml.replace("Misère", "<b>Mine</b>")
    visitor = sheet(rules=rules).press("another")
    assert visitor.parameters["rules"] == rules
    assert boards(visitor) == boards(sheet(game="misere", series=2, seed=2))
    assert "<b>Mine" not in visitor.html
    assert "<b>Mine" in unescape(visitor.html)


def test_a_game_with_too_few_puzzles_says_so():
    few = sheet(game="torus")
    assert f"only {len(boards(few))} easy puzzle" in few.text
    none = sheet(rules='name = "Tiny"\nrows = 2\ncolumns = 2\nin_a_row = 2\n')
    assert "Tiny has no easy puzzles" in none.text
    assert "data-print" not in none.html


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"seed": "-1"}, "seed must be a number up to 999999999"),
        ({"seed": "monday"}, "not “monday”"),
        ({"series": "3"}, "series must be 1 or 2"),
        ({"level": "expert"}, "level must be easy, medium, hard or young"),
        ({"answers": "no"}, "answers must be 0 or 1"),
        ({"game": "chess"}, "no game “chess”"),
    ],
)
def test_a_bad_parameter_is_refused_by_name(query, message):
    visitor = sheet(**query)
    assert visitor.refused
    assert message in visitor.text


def sheets_in(visitor):
    sections = re.findall('<section id="questions.*?</section>', visitor.html, re.DOTALL)
    return [re.findall('data-puzzle="(.*?)"', section) for section in sections]


@pytest.mark.parametrize("level", ["young", "easy", "hard"])
def test_a_class_set_has_different_sheets_and_then_their_answers(level):
    visitor = Visitor("worksheets", f"game=classic&level={level}&copies=30")
    sheets = sheets_in(visitor)
    assert len(set(map(frozenset, sheets))) == len(sheets) == 30
    assert sheets[0] == sheets_in(Visitor("worksheets", f"game=classic&level={level}"))[0]
    assert re.findall('<section id="([a-z]+)', visitor.html) == 30 * ["questions"] + 30 * [
        "answers"
    ]


def test_each_sheet_of_a_set_is_found_again_by_its_heading():
    visitor = Visitor("worksheets", "game=classic&copies=30&answers=0")
    names = re.findall(r"<small>Easy(, series 2)?, sheet (\d+)", visitor.html)
    for (series, seed), sheet in list(zip(names, sheets_in(visitor), strict=True))[::7]:
        query = f"game=classic&series={2 if series else 1}&seed={seed}"
        assert sheets_in(Visitor("worksheets", query)) == [sheet]


@pytest.mark.parametrize("copies", ["0", "41", "x"])
def test_a_set_that_is_too_large_or_empty_is_refused(copies):
    assert Visitor("worksheets", f"copies={copies}").refused


def test_the_sheet_for_young_children_has_few_words_and_wins_in_one():
    visitor = Visitor("worksheets", "game=classic&level=young&answers=0")
    [boards] = sheets_in(visitor)
    assert [analyse(board, "classic", starts="O").plies for board in boards] == 6 * [1]
    assert (
        len(
            re.findall(
                "[A-Za-z]+", text_of(visitor.html.partition("<section")[2].partition(">")[2])
            )
        )
        < 12
    )


def test_a_game_with_no_win_in_one_has_no_such_sheet():
    assert "no puzzles for this age" in Visitor("worksheets", "game=misere&level=young").text
