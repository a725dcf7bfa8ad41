"""The answers that the build stores for the play page."""

import json
import random
import re
from html import unescape
from urllib.parse import parse_qsl

import pytest

from browser_engine import load_game
from generator.runtime import Runtime
from generator.runtime.archive import unpack
from generator.site import stored_answers as module
from generator.site.controls import moves_in
from generator.site.guide import plan_section
from generator.site.stored_answers import FIRST_FILE, openings, stored_answers
from tests.visitor import GAMES, bridge_of


def read(data):
    [text] = unpack(data).values()
    return json.loads(text)


def board_of(reply):
    return re.search('data-board="(.*?)"', reply["html"])[1]


@pytest.fixture(scope="module")
def files(site):
    return {file.name: read(file.read_bytes()) for file in site.glob("assets/oxo/*/answers/*")}


@pytest.fixture
def make(tmp_path, monkeypatch):
    """Stores a few answers for these games, each time with an empty cache."""
    monkeypatch.setattr(module, "_MOST_QUERIES", 200)

    def make(*games):
        monkeypatch.setenv("OXO_CACHE_DIR", str(tmp_path / str(len(list(tmp_path.iterdir())))))
        sections = [plan_section(load_game(id), 1, "", every_page=False) for id in games]
        return stored_answers(sections, Runtime({"engine.zip": b""}, None)), sections

    return make


@pytest.mark.slow
def test_every_game_has_its_start_and_every_link_on_the_home_page_its_reply(site, files):
    links = re.findall(r'href="[./]*play/\?(.*?)"', (site / "index.html").read_text("utf-8"))
    assert len(links) > 9
    assert {*map(unescape, links), *(f"game={id}" for id in GAMES)} <= set(files[FIRST_FILE])


@pytest.mark.slow
def test_every_classic_game_is_stored_for_three_moves(files):
    first = files[FIRST_FILE]
    for reply in (reply for move in moves_in(first[""][0]["html"]) for reply in first[move]):
        answers, replies = files[reply["next_file"]], [reply]
        for _ in range(2):
            replies = [r for each in replies for m in moves_in(each["html"]) for r in answers[m]]
        assert {board_of(reply).count("O") for reply in replies} == {3}


@pytest.mark.slow
def test_a_stored_reply_is_one_that_the_engine_gives(site, files):
    bridge = bridge_of(site)
    stored = [(q, r) for name in sorted(files) for q, each in files[name].items() for r in each]
    for query, reply in random.Random(0).sample(stored, 60):
        message = json.dumps({"page": "play", "query": query})
        reply = {key: value for key, value in reply.items() if key != "next_file"}
        assert any(json.loads(bridge.answer(message)) == reply for _ in range(300)), query


@pytest.mark.slow
def test_the_first_game_is_the_one_stored_and_always_in_the_same_bytes(make):
    state = random.getstate()
    files, sections = make("misere", "classic")
    assert random.getstate() == state
    random.random()
    assert make("misere", "classic")[0] == files
    played = {dict(parse_qsl(query))["game"] for query in read(files["1.zip"])}
    assert played == {"misere"}
    assert openings(sections)[0].html == read(files[FIRST_FILE])[""][0]["html"]


@pytest.mark.slow
def test_no_move_of_a_searched_game_is_stored(make):
    files, _ = make("qubic")
    assert list(files) == [FIRST_FILE]
    assert {board_of(r) for each in read(files[FIRST_FILE]).values() for r in each} == {"." * 64}


@pytest.mark.slow
def test_a_sliding_game_is_asked_nothing_that_is_not_kept(make, monkeypatch):
    asked, replies = [], module._replies

    def noting(bridge, query, tries):
        asked.append(query)
        return replies(bridge, query, tries)

    monkeypatch.setattr(module, "_replies", noting)
    files, _ = make("shisima")
    kept = sum(len(read(data)) for data in files.values())
    assert kept > 50
    assert len(asked) <= kept


def test_a_start_is_the_same_under_each_of_its_names():
    sections = [plan_section(load_game(id), 1, "", every_page=False) for id in ("classic", "wild")]
    [data] = stored_answers(sections, Runtime({}, None), starts_only=True).values()
    starts = read(data)
    assert len(starts) == 9
    for query, [reply] in starts.items():
        assert module._replies(module._bridge(sections), query, tries=1) == [reply]
