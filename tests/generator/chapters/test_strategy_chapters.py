"""What the generator writes about a game's strategies."""

import re

import pytest
from mkdocs.utils.meta import get_data

from browser_engine import Game, load_game
from generator.chapters import Chapters, Source, statements_in
from generator.errors import ChapterError
from generator.project import ROOT
from generator.site.guide import Section
from generator.site.strategies import add_strategies
from tests.pages import text_of

MANUAL = (ROOT / "docs/manual/chapters.md").read_text("utf-8")
STATED = get_data(re.search(r"```yaml\n(.*?)```", MANUAL, re.S)[1])[1]


def chapters_of(game, matter=None):
    pages = {"a.md": {"game": game.id, **(matter or {})}}
    section = Section(game, set(), "", stated=statements_in(pages).get(game.id, {}))
    add_strategies([section], lambda stage, done: None)
    return Chapters([section], pages)


def fill(chapters, source):
    return chapters.fill(Source("a.md", source, "../"))[0]


def headings(game):
    return re.findall(r"(?m)^## (.*)", fill(chapters_of(game), "{% include 'own_game.md' %}"))


def test_a_rule_file_alone_gives_a_whole_chapter():
    assert headings(load_game("notakto"))[:5] == [
        "The rules",
        "How to win as the first player",
        "Mistakes and traps",
        "Exercises",
        "The openings",
    ]


def test_a_game_that_is_over_at_the_start_has_no_advice_and_no_card():
    game = Game("rows = 1\ncolumns = 3\n[moves]\nnot_on = [1, 2, 3]")
    assert headings(game) == ["The rules", "In figures", "The rule file"]
    assert chapters_of(game).contents.cards == {}


def test_a_searched_game_says_that_it_has_no_rules():
    chapters = chapters_of(load_game("qubic"))
    parts = "{% include 'strategy.md' %}{% include 'traps.md' %}{% include 'exercises.md' %}"
    assert "no rules are given" in fill(chapters, parts)
    assert chapters.contents.cards == {}
    with pytest.raises(ChapterError, match="has no strategy"):
        fill(chapters, "{{ g.strategy('first') }}")


def test_the_manuals_stated_rules_are_proven_and_shown_with_their_authors_reason():
    chapters = chapters_of(load_game("classic"), STATED)
    page = fill(chapters, "{% include 'strategy.md' %}")
    assert "Diagram 1: Centre." in text_of(page)
    assert STATED["strategy"]["second"][0]["why"] in text_of(page)
    assert 'href="../drill/?game=classic&#38;side=second"' in page
    assert 'href="../cards/classic/"' in page
    assert "Diagram 1: Centre." in text_of(fill(chapters, "{% include 'card.md' %}"))
    assert fill(chapters, "{{ g.strategy('second').choices(g.after('1')) | join }}") == "5"


def test_a_chapter_can_check_which_rules_a_game_follows():
    matter = {"strategy": {"second": ["centre", "corner, not allows-decider", "edge"]}}
    chapters = chapters_of(load_game("classic"), matter)
    source = "{{ g.strategy('second').rules_used(g.start, '%s') | join }}"
    assert fill(chapters, source % "1 5 9 2 8 7") == "130"
    with pytest.raises(ChapterError, match=r"rules do not allow 3 on O\.\.\.X\.\.\.O"):
        fill(chapters, source % "1 5 9 3")


def test_an_authors_reason_stays_text():
    why = "<img src=x> *{{ 7 * 7 }}*"
    matter = {"strategy": {"first": [{"rule": "centre", "why": why}, "corner"]}}
    page = fill(chapters_of(load_game("classic"), matter), "{{ show.lessons(g.strategies[0]) }}")
    assert why in text_of(page)
    assert "<img" not in page


def test_an_exercise_asks_for_a_win_wherever_a_draw_would_be_marked_wrong():
    source = (
        "{% for s in g.strategies %}{% for at, task, _ in s.exercises %}"
        "{{ at.result != 'draw' }} {{ 'winning' in task }},{% endfor %}{% endfor %}"
    )
    answers = fill(chapters_of(load_game("classic"), STATED), source).split(",")
    assert set(answers) == {"True True", "False False", ""}


def test_every_documented_name_of_a_strategy_exists():
    table = MANUAL.split("\n## A strategy\n")[1].split("\n#")[0]
    names = re.findall(r"`(\w+)", " ".join(re.findall(r"^\| (`.*?`) \|", table, re.M)))
    chapters = chapters_of(load_game("notakto"))
    assert len(names) > 10
    for side in ("first", "second"):
        asked = (f"{{{{ g.strategy('{side}').{name} is defined }}}}" for name in names)
        assert {fill(chapters, each) for each in asked} == {"True"}


@pytest.mark.parametrize("id", ["nine-holes", "shisima"])
def test_endless_best_play_is_cut_before_it_shuffles(id):
    chapters = Chapters([Section(load_game(id), set(), "")], {"a.md": {"game": id}})
    moves = fill(chapters, "{{ g.start.line_to_show('') }}").split()
    assert 2 <= len(moves) <= 10
    assert all(a.split("-")[::-1] != b.split("-") for a, b in zip(moves, moves[2:], strict=False))


@pytest.mark.parametrize("id", ["classic", "notakto", "tapatan"])
def test_no_exercise_repeats_a_board_that_the_chapter_has_explained(id):
    game = load_game(id)
    source = (
        "{% for s in g.strategies %}{% for at, _, _ in s.exercises %} {{ at.board }}{% endfor %}"
        "{% endfor %};{% for s in (g.strategy('first'), g.strategy('second')) %}"
        "{% for scene in s.mistakes + s.traps %} {{ scene.position.board }}{% endfor %}{% endfor %}"
        "{% for s in g.strategies %}"
        "{% for scene in s.toughest.scenes %} {{ scene.position.board }}{% endfor %}{% endfor %}"
    )
    asked, shown = (
        {min(game.images(board)) for board in part.split()}
        for part in fill(chapters_of(game), source).split(";")
    )
    assert asked
    assert not asked & shown
