"""Whatever is given to a reader gets an answer or a clear refusal.

Set OXO_FUZZ to a number of examples, to fuzz for longer and from fresh seeds.
"""

import io
import os
import resource
from contextlib import suppress
from urllib.parse import urlencode

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from browser_engine import BoardError, Game, RulesError, analyse, game_ids, load_game, solve
from browser_engine.app.bridge import PAGES
from browser_engine.model import Mark
from browser_engine.rules import describe_rules
from generator.data.check import check_rows
from generator.data.rows import read_rows
from generator.errors import FileError
from tests.browser_engine.rules.test_rule_files import FORMAT_1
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


@fuzz
@given(
    damaged(
        "n,board,result,plies\n1,O........,d,\n2,OO...X...,X,5\n", "o;o;b;b;b;x;b;b;b;true\n" * 3
    )
)
@example('n"\r,board,result\n1,O........,d\n')
def test_data_files_lose_no_line(text):
    game, said = load_game("classic"), []
    with suppress(FileError):
        rows = list(read_rows(io.StringIO(text), game, said.append))
        filled = [line for line in text.split("\n") if any(map(str.isalnum, line))]
        assert len(rows) + len(said) >= len(filled)
        assert all(each.detail for each in check_rows(rows, game, solve(game), Mark.NOUGHT))


@fuzz
@given(damaged(FORMAT_1, *(load_game(id).toml for id in game_ids())))
def test_rule_files(toml):
    try:
        game = Game(toml)
        assert describe_rules(toml)
        if game.topology.size <= 6:
            assert analyse(game.start.board, game).verdict
    except RulesError as error:
        assert_is_clear(error)


PARAMETERS = {
    "game": st.sampled_from(SMALL_GAMES),
    "board": damaged("OO...X...", "O........"),
    "moves": damaged("5.1.9", "5.5c", "5x.1o", "5.1.6.4.7.3.5-8"),
    "rules": damaged("rows = 2"),
    "page": damaged("classic/oo---x---"),
    "opponent": st.sampled_from(["human", "trappy", "checklist"]),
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
@given(st.sampled_from(PAGES), queries())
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
        (["solve", "--rules"], "rows = 11\ncolumns = 11", "the limit is 400,000,000"),
    ],
    ids=range(6),
)
def test_input_beyond_a_limit_is_refused_within_a_gigabyte(oxo, tmp_path, command, text, limit):
    def cap_memory():
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

    (tmp_path / "file").write_text(text)
    assert limit in oxo(*command, tmp_path / "file", status=1, preexec_fn=cap_memory).stderr


def test_an_overlong_address_is_refused():
    assert "at most 250,000 characters" in Visitor("play", "moves=" + "5." * 200_000).text
