"""Every key of a rule file, in random combinations, against the plain solver."""

import json
import random

import pytest

from browser_engine import Analysis, Game, RulesError, analyse, solve
from browser_engine.rules import describe_rules, schema
from browser_engine.stats import take_census, walk
from browser_engine.view import Links, render_position
from tests import plain_solver
from tests.positions import plain, position_of

SQUARE_AND_CENTRE = {
    "points": [[0, 0], [2, 0], [2, 2], [0, 2], [1, 1]],
    "links": [[1, 2], [2, 3], [3, 4], [4, 1], [1, 5], [2, 5], [3, 5], [4, 5]],
}
BOARDS = [
    (6, {"rows": 2, "columns": 3}),
    (6, {"rows": 3, "columns": 2, "wrap": True}),
    (6, {"shape": [3, 2], "diagonals": False}),
    (5, {"shape": [5], "wrap": True}),
    (8, {"shape": [2, 1, 2, 2], "in_a_row": 2, "diagonals": False}),
    (6, {"rows": 2, "columns": 3, "lines": [[1, 2, 6], [3, 4]], "links": [[1, 6], [2, 4], [1, 2]]}),
    (6, {"rows": 1, "boards": 2}),
    (8, {"rows": 2, "columns": 2, "in_a_row": 2, "boards": 2}),
    (5, SQUARE_AND_CENTRE),
    (5, SQUARE_AND_CENTRE | {"lines": [[1, 5, 3], [2, 3, 4]]}),
]


def random_rules(chance):
    size, board = chance.choice(BOARDS)

    def sometimes(share, **keys):
        return keys if chance.random() < share else {}

    def moves():
        return (
            sometimes(0.25, place=chance.sample(schema.PLACE, chance.randint(1, 2)))
            | sometimes(0.1 if size < 8 else 0, corrupt=chance.choice(schema.CORRUPT))
            | sometimes(0.25, slide=chance.choice(schema.SLIDE), pieces=chance.randint(1, 2))
            | sometimes(0.25, gravity=True)
            | sometimes(0.25, keep=chance.randint(1, 3))
            | sometimes(0.2, not_on=[chance.randint(1, size)])
            | sometimes(0.2, not_first=chance.sample(range(1, size + 1), 2))
        )

    start = "".join(chance.choices(".OX#", weights=(9, 2, 2, 1), k=size))
    top = board | sometimes(0.25, missing=[chance.randint(1, 3)]) | sometimes(0.25, start=start)
    endings = {"line": chance.choice(schema.LINE), "no_move": chance.choice(schema.NO_MOVE)}
    sections = {
        "": top,
        "[moves]": moves(),
        f"[moves.{chance.choice(plain_solver.PLAYERS)}]": sometimes(0.2, **moves()),
        "[endings]": endings | sometimes(0.3, full_board=chance.choice(schema.FULL_BOARD)),
    }
    return as_toml(sections)


def as_toml(sections):
    return "\n".join(
        line
        for heading, keys in sections.items()
        for line in [heading, *(f"{key} = {json.dumps(value)}" for key, value in keys.items())]
    )


def random_games(chance):
    while True:
        try:
            yield Game(random_rules(chance))
        except RulesError:
            continue


def check(game, chance):
    rules, solution = plain_solver.Rules(game.toml), solve(game)
    expected = plain_solver.solve(rules)
    assert solution.positions == len(expected)
    assert {each: solution.value(position_of(*each)) for each in expected} == expected
    shapes = {game.canonical(position_of(*each)) for each in expected}
    assert take_census(solution).positions == len(shapes) == len(list(walk(solution)))
    assert describe_rules(game.toml)
    for board, turn in chance.choices(sorted(expected), k=8):
        position = position_of(board, turn)
        moves = sorted(move.apply(board) for move in game.moves(position))
        assert moves == sorted(rules.moves(board, turn))
        assert {expected[image, turn] for image in game.images(board)} == {expected[board, turn]}
        analysis = Analysis.of(position, game, solution)
        assert analyse(analysis.copy_text, game).state == position
        assert all(board in rules.moves(*plain(parent)) for parent in analysis.parents)
        assert all(position in game.parents(move.after) for move in analysis.moves)
        assert f'data-result="{analysis.result}"' in render_position(analysis, Links(solution, ""))


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 8))]
)
def test_a_rule_file_is_solved_rightly_or_refused_by_name(seed):
    chance, solved = random.Random(seed), 0
    for _ in range(50):
        toml = random_rules(chance)
        print(toml)
        try:
            game = Game(toml)
        except RulesError as refusal:
            assert "`" in str(refusal)  # noqa: PT017
            continue
        check(game, chance)
        solved += 1
    assert solved >= 15
