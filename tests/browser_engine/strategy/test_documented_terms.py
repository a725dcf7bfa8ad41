"""docs/manual/strategies.md lists every term, with its words, and no others."""

import json
import re

import pytest

from browser_engine.model import PLAYERS, Player
from browser_engine.strategy import STANDING_RULES, finding, stated_strategy, vocabulary_of
from generator.project import ROOT
from tests.browser_engine.strategy.games import SOLVED, UNUSUAL, game_called

MANUAL = (ROOT / "docs/manual/strategies.md").read_text("utf-8")
VOCABULARY = MANUAL.split("\n## The vocabulary\n")[1]
ROW = re.compile(r"^\| `([^`]+)` \| ([^|]+) \| (yes )?\|[^|]*\|$", re.MULTILINE)
PIECES = re.findall("`([a-z-]+)`", VOCABULARY.split("| `PIECES` |")[1].split("\n#")[0])


def pattern_of(name):
    cells = (row[0] for row in ROW.findall(VOCABULARY.split("### Kinds of cell")[1].split("#")[0]))
    name = name.replace("CELL", f"({'|'.join(cells)})").replace("N", "[0-9]+")
    return name.replace("PIECES", f"({'|'.join(PIECES)})")


@pytest.fixture(scope="module")
def terms():
    """The name and words of each, in every kind of game."""
    games = map(game_called, [*SOLVED, *UNUSUAL])
    vocabularies = (vocabulary_of(game, side) for game in games for side in PLAYERS)
    return {(name, term.phrase) for each in vocabularies for name, term in each.items()}


def test_every_term_is_documented(terms):
    rows = ROW.findall(VOCABULARY)
    known = "|".join(("(not )?" if has_not else "") + pattern_of(name) for name, _, has_not in rows)
    assert {name for name, _ in terms if not re.fullmatch(known, name)} == set()


def test_every_documented_term_exists_with_those_words(terms):
    names = {name for name, _ in terms}
    for documented, words, has_not in ROW.findall(VOCABULARY):
        pattern = pattern_of(documented)
        found = [name for name, said in terms if said == words and re.fullmatch(pattern, name)]
        assert found, documented
        assert (f"not {found[0]}" in names) == bool(has_not), documented
    assert {f"in-line-{pieces}" for pieces in PIECES} <= names


def test_the_example_and_the_limit_are_true():
    example = json.loads(re.search("```json\n(.*?)```", MANUAL, re.DOTALL)[1])
    strategy = stated_strategy(game_called("classic"), Player.FIRST, example["first"]["terms"])
    assert example["first"] == strategy.as_json()
    assert example["standing_rules"] == list(STANDING_RULES)
    assert f"need more than {finding.MOST_DIAGRAMS}," in MANUAL
