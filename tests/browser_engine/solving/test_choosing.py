import pytest

from browser_engine import Game, load_game, solve
from browser_engine.solving.retrograde import RetrogradeSolution, TooManyPositionsError
from tests import plain_solver
from tests.positions import position_of


@pytest.mark.slow
def test_a_game_with_layers_is_solved_in_full_if_it_fits():
    """No line crosses two layers, so each is a classic game, which either player can hold."""
    solution = solve(Game("layers = 2"))
    assert solution.positions > 1_000_000
    assert (solution.result, solution.plies) == ("draw", None)


def test_few_pieces_on_a_large_board_are_limited_by_their_positions():
    toml = 'rows = 3\ncolumns = 7\nin_a_row = 2\n[moves]\npieces = 2\nslide = "rows and columns"'
    toml += '\n[moves.second]\npieces = 1\n[endings]\nline = "mark loses"'
    expected, solution = plain_solver.solve(plain_solver.Rules(toml)), solve(Game(toml))
    assert solution.positions == len(expected)
    assert {each: solution.value(position_of(*each)) for each in expected} == expected


def test_a_graph_is_refused_at_the_first_position_past_its_limit():
    assert RetrogradeSolution(load_game("notakto"), print, 450).positions == 450
    with pytest.raises(TooManyPositionsError):
        RetrogradeSolution(load_game("notakto"), print, 449)
