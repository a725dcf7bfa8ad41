"""The whole vocabulary, on boards small enough to try many rule files."""

import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from browser_engine import Analysis, Game, RulesError, solve
from browser_engine.rules import schema
from browser_engine.solving.retrograde import RetrogradeSolution
from browser_engine.stats import take_census
from browser_engine.view import Links, render_position
from tests import plain_solver
from tests.positions import position_of

GRID_SLIDES = [slide for slide in schema.SLIDE if slide != "along links"]


def section(heading, required=None, **optional):
    tables = st.fixed_dictionaries(required or {}, optional=optional)
    return tables.map(lambda keys: f"{heading}\n" + "".join(f"{k} = {keys[k]!r}\n" for k in keys))


def moves_section(heading):
    return section(
        heading,
        place=st.lists(st.sampled_from(schema.PLACE), min_size=1, max_size=2),
        corrupt=st.sampled_from(schema.CORRUPT),
    ).flatmap(
        lambda text: (
            st.just(text)
            | section(text, {"slide": st.sampled_from(GRID_SLIDES), "pieces": st.integers(1, 2)})
        )
    )


RULE_FILES = st.tuples(
    st.sampled_from(
        [
            "rows = 2\ncolumns = 3\n",
            "rows = 2\ncolumns = 3\nextra_lines = [[1, 2, 4, 5]]\n",
            "rows = 2\ncolumns = 2\nin_a_row = 2\n",
            "rows = 1\ncolumns = 5\n",
            "layers = 2\nrows = 1\ncolumns = 3\nextra_lines = [[1, 6], [2, 3, 5]]\n",
        ]
    ),
    moves_section("[moves]"),
    st.just("") | moves_section("[moves.first]") | moves_section("[moves.second]"),
    section(
        "[endings]",
        clash=st.sampled_from(schema.CLASH),
        line=st.sampled_from(schema.LINE),
        clean_line=st.sampled_from(schema.LINE),
        corrupted_line=st.sampled_from(schema.LINE),
        full_board=st.sampled_from(schema.FULL_BOARD),
        no_move=st.sampled_from(schema.NO_MOVE),
    ),
).map("".join)


def assert_solved_alike(toml):
    game = Game(toml)
    try:
        expected = plain_solver.solve(plain_solver.Rules(toml))
    except plain_solver.ContradictionError:
        with pytest.raises(RulesError, match="Say which counts"):
            solve(game)
        return
    solution = solve(game)
    over_graph = RetrogradeSolution(game, lambda stage, done: None, len(expected))
    assert {position: over_graph.value(position_of(*position)) for position in expected} == expected
    assert +Counter(over_graph.counts) == +Counter(solution.counts)
    assert take_census(over_graph) == take_census(solution)
    for position in random.Random(0).choices(sorted(expected), k=10):
        analysis = Analysis.of(position_of(*position), game, solution)
        assert f'data-result="{expected[position][0]}"' in render_position(
            analysis, Links(solution, "")
        )
    assert solution.positions == len(expected)
    assert {position: solution.value(position_of(*position)) for position in expected} == expected


@pytest.mark.slow
@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(RULE_FILES)
def test_any_rule_file_agrees_with_the_plain_solver(toml):
    assert_solved_alike(toml)


@pytest.mark.parametrize(
    "toml",
    [
        pytest.param(
            'rows = 2\n[moves]\nplace = "X"\nslide = "anywhere"\npieces = 2',
            id="sliding a mark that nobody places",
        ),
        pytest.param(
            'rows = 2\nextra_lines = [[1, 2, 4, 5]]\n[moves]\nslide = "along lines"\npieces = 2',
            id="sliding within a square",
        ),
        pytest.param(
            'rows = 1\ncolumns = 5\n[moves]\ncorrupt = "any"\n'
            '[endings]\ncorrupted_line = "mover wins"\nclash = "draw"',
            id="two lines that agree are no clash",
        ),
        pytest.param(
            'rows = 1\ncolumns = 5\n[moves.first]\ncorrupt = "any"\n'
            '[endings]\ncorrupted_line = "mover wins"',
            id="two lines that agree need no order",
        ),
    ],
)
def test_unusual_rules_agree_with_the_plain_solver(toml):
    assert_solved_alike(toml)


def test_both_solvers_refuse_a_clash_with_no_order():
    toml = (
        'rows = 1\ncolumns = 5\n[moves]\ncorrupt = "any"\n[endings]\ncorrupted_line = "mark loses"'
    )
    with pytest.raises(plain_solver.ContradictionError):
        plain_solver.solve(plain_solver.Rules(toml))
    with pytest.raises(RulesError, match="Say which counts"):
        solve(Game(toml))
