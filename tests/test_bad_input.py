"""Whatever is given to a reader gets an answer or a clear refusal.

Set OXO_FUZZ to a number of examples, to fuzz for longer and from fresh seeds.
"""

import io
import os
import random
import resource
from urllib.parse import urlencode

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from browser_engine import BoardError, Game, RulesError, analyse, game_ids, load_game, solve
from browser_engine.model import Mark
from browser_engine.rules import describe_rules
from browser_engine.solving import CompleteSolution
from generator.data.check import Checker
from generator.data.rows import read_rows
from tests import plain_solver
from tests.browser_engine.rules.test_rule_files import FORMAT_1
from tests.positions import position_of
from tests.visitor import Visitor

EXAMPLES = int(os.environ.get("OXO_FUZZ", 0))
fuzz = settings(
    max_examples=EXAMPLES or 150, derandomize=not EXAMPLES, database=None, deadline=None
)

NOISE = st.text(max_size=8) | st.text("OXox0.#b-_ ,;|/\n\t\"'[]…—129", max_size=30)
SMALL_GAMES = ["classic", "corrupted", "pick15", "block", "wild", "tapatan", "cube"]


def assert_is_clear(error):
    assert len(str(error)) > 10
    assert str(error).isprintable()


@st.composite
def damaged(draw, *samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(0, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(NOISE)[:4] + text[at + draw(st.integers(0, 3)) :]
    return text


@fuzz
@given(
    st.sampled_from(SMALL_GAMES),
    NOISE | damaged("OO...X...", "2,7/1", "O|O| \n-+-+-\n | |X\n-+-+-\n | | "),
)
def test_boards(id, text):
    try:
        analysis = analyse(text, load_game(id))
    except BoardError as error:
        assert_is_clear(error)
    else:
        assert analyse(analysis.copy_text, load_game(id)).as_json() == analysis.as_json()


DATA_FILES = [
    "n,board,result,plies\n1,O........,d,\n2,OO...X...,X,5\n3,.O.......,d,\n",
    "o;o;b;b;b;x;b;b;b;true\n" * 4,
]


def test_a_stray_quote_in_a_header_costs_no_row():
    text = 'n"\r,board,result\n1,O........,d\n'
    assert list(read_rows(io.StringIO(text), load_game("classic"), print))[-1].text == "O........"


@pytest.mark.slow
@fuzz
@given(st.sampled_from(DATA_FILES), st.data())
def test_a_damaged_row_of_a_data_file_costs_no_other(text, data):
    game, lines = load_game("classic"), text.splitlines()
    clean = {row.number: row.text for row in read_rows(io.StringIO(text), game, print)}
    number = data.draw(st.sampled_from(sorted(clean)))
    lines[number - 1] = data.draw(damaged(lines[number - 1])).replace("\n", "")
    del clean[number]
    said = []
    rows = list(read_rows(io.StringIO("\n".join(lines)), game, said.append))
    assert {row.number: row.text for row in rows if row.number != number} == clean
    needs_a_word = (line for line in lines if ",board," not in line)
    assert len(rows) + len(said) >= sum(any(map(str.isalnum, line)) for line in needs_a_word)
    assert all(each.detail for each in Checker(solve(game), Mark.NOUGHT).findings(rows))


MOST_BOARDS_SOLVED = 5**9
"""Enough for every built-in game of up to twelve cells."""


@pytest.mark.slow
@fuzz
@given(damaged(FORMAT_1, *(load_game(id).toml for id in game_ids())))
@example(load_game("corrupted").toml)
def test_a_rule_file_is_refused_clearly_or_solved_as_the_plain_solver_would(toml):
    try:
        game = Game(toml)
        if len(game.pieces.symbols) ** game.topology.size > MOST_BOARDS_SOLVED:
            return
        solution = solve(game)
    except RulesError as error:
        assert_is_clear(error)
        return
    assert describe_rules(toml)
    assert analyse(game.start.board, game, seconds=0.01).verdict
    if isinstance(solution, CompleteSolution):
        rules = plain_solver.Rules(toml.removeprefix("\ufeff"))
        values = plain_solver.solve(rules, start=late_position(rules))
        assert {each: solution.value(position_of(*each)) for each in values} == values


def late_position(rules):
    """A position three plies from the end of a random game, or 30 plies into an endless one."""
    chance, positions = random.Random(0), [rules.start]
    while len(positions) < 30 and (moves := rules.moves(*positions[-1])):
        positions.append((chance.choice(moves), 1 - positions[-1][1]))
    return positions[-4:][0]


PARAMETERS = {
    "game": st.sampled_from(SMALL_GAMES),
    "board": damaged("OO...X...", "O........"),
    "moves": damaged("5.1.9", "5.5c", "5x.1o", "5.1.6.4.7.3.5-8"),
    "rules": damaged("rows = 2"),
    "page": damaged("classic/oo---x---"),
    "opponent": st.sampled_from(["human", "trappy", "checklist"]),
    "level": st.sampled_from(["easy", "hard"]),
    "seed": damaged("42"),
    "kind": st.sampled_from(["win", "save", "mistakes"]),
    **dict.fromkeys(["starts", "mark", "tool"], st.sampled_from("OX#")),
    **dict.fromkeys(["side", "turn", "opener"], st.sampled_from(["first", "second", "you"])),
    **dict.fromkeys(["at", "pick", "hint", "values", "reply", "rows"], st.sampled_from("012")),
}


@st.composite
def queries(draw):
    names = draw(st.lists(st.sampled_from(list(PARAMETERS)), max_size=5))
    values = [draw(PARAMETERS[name] if draw(st.integers(0, 5)) else NOISE) for name in names]
    return urlencode(list(zip(names, values, strict=True))) + draw(
        st.sampled_from(["", "", "&%ff=%", "&x=<script>"])
    )


@fuzz
@given(st.sampled_from(["lookup", "play", "puzzles", "lab", "why", "worksheets"]), queries())
def test_shared_links(page, query):
    visitor = Visitor(page, query)
    assert visitor.refused or "data-game" in visitor.html
    assert "<script" not in visitor.html


@pytest.mark.parametrize(
    ("command", "text", "limit"),
    [
        (["lookup", "--file"], "O" * 30_000_000, "at most 4,000 characters"),
        (["solve", "--rules"], "#" * 30_000_000, "at most 20,000 characters"),
        (["solve", "--rules"], "a = " + "[" * 10_000, "at most 20 levels"),
        (["solve", "--rules"], "a" + ".a" * 9_000 + " = 1", "at most 20 levels"),
        (["solve", "--rules"], "rows = 1000000\ncolumns = 1000000", "more than 125"),
        (["export", "--rules"], "rows = 11\ncolumns = 11", "too many positions to list"),
    ],
    ids=range(6),
)
@pytest.mark.slow
def test_input_beyond_a_limit_is_refused_within_a_gigabyte(oxo, tmp_path, command, text, limit):
    def cap_memory():
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

    (tmp_path / "file").write_text(text)
    assert limit in oxo(*command, tmp_path / "file", status=1, preexec_fn=cap_memory).stderr


def test_an_overlong_address_is_refused():
    assert "at most 250,000 characters" in Visitor("play", "moves=" + "5." * 200_000).text
