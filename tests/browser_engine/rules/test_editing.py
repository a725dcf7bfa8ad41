import tomllib

import pytest

from browser_engine import RulesError, game_ids, load_game
from browser_engine.rules import read_rules, with_changes
from tests.browser_engine.rules.test_rule_files import FORMAT_1


@pytest.mark.parametrize("toml", [FORMAT_1, *(load_game(id).toml for id in game_ids())], ids=len)
def test_a_change_leaves_the_rest_of_the_file_as_it_was(toml):
    edited = with_changes(toml, {"name": 'A "new"\x7f name', "moves": {"first": {"slide": None}}})
    assert tomllib.loads(edited) == tomllib.loads(toml) | {"name": 'A "new"\x7f name'}
    assert len(set(edited.splitlines()) - set(toml.splitlines())) == 1


@pytest.mark.parametrize(
    "toml",
    [
        "",
        "# Only a comment",
        'moves.corrupt = "any"\nrows = 2',
        'moves = { corrupt = "any", first = { pieces = 2 } }',
        '[moves.second]\ncorrupt = "any"\n[endings]\nline = "draw"\n[moves]\npieces = 2\r\n',
    ],
)
def test_a_key_goes_in_its_section_however_the_file_is_laid_out(toml):
    changes = {"columns": 4, "moves": {"place": "either", "first": {"corrupt": "own"}}}
    before, after = read_rules(toml), read_rules(with_changes(toml, changes))
    assert after.board.shape == before.board.shape._replace(columns=4)
    assert after.moves == {
        "first": before.moves["first"]._replace(place=("either",), corrupt="own"),
        "second": before.moves["second"]._replace(place=("either",)),
    }


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ("rows = 3  # Tall\n", {"rows": 4}, "rows = 4  # Tall\n"),
        ("rows = 3", {"moves": {"pieces": 3}}, "rows = 3\n\n[moves]\npieces = 3\n"),
        ("[moves]\npieces = 3\n", {"rows": 4}, "rows = 4\n\n[moves]\npieces = 3\n"),
        (
            "[moves]\npieces = 3\n\n# The end\n[endings]\n",
            {"moves": {"first": {"pieces": 2}}},
            "[moves]\npieces = 3\n\n[moves.first]\npieces = 2\n\n# The end\n[endings]\n",
        ),
        (
            "rows = 2\n\n# How to move\n[moves]\n",
            {"columns": 4},
            "rows = 2\ncolumns = 4\n\n# How to move\n[moves]\n",
        ),
        ("rows = 2\n\n[moves]\npieces = 3\n", {"moves": {"pieces": None}}, "rows = 2\n"),
        (
            "rows = 2\n\n[moves.first]\npieces = 3\n\n[endings]\n",
            {"moves": {"first": {"pieces": None}}},
            "rows = 2\n\n[endings]\n",
        ),
        ("[moves]\npieces = 3 # Few\n", {"moves": {"pieces": None}}, "[moves]\n# Few\n"),
        ("[moves]\n# Few\npieces = 3\n", {"moves": {"pieces": None}}, "[moves]\n# Few\n"),
        ("moves.pieces = 3\nrows = 2\n", {"moves": {"pieces": None}}, "rows = 2\n"),
        ("rows=2\r\n[moves]", {"moves": {"pieces": None}}, "rows=2\r\n[moves]"),
    ],
)
def test_an_edit_is_tidy_and_keeps_every_comment(before, changes, after):
    assert with_changes(before, changes) == after


@pytest.mark.parametrize("toml", ["moves = 3", 'moves = "pieces"', "moves = []", "[[moves]]"])
def test_a_key_with_no_section_to_go_in_is_refused(toml):
    with pytest.raises(RulesError, match=r"`moves\.pieces` cannot be changed"):
        with_changes(toml, {"moves": {"pieces": 3}})
