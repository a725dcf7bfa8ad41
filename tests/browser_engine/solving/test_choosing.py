import random
from itertools import islice

import pytest

from browser_engine import Game, Position, RulesError, all_positions, analyse, load_game, solve
from browser_engine.solving import check_fits_browser, choose, plan_for, sizing, solution_for
from browser_engine.solving.retrograde import RetrogradeSolution, TooManyPositionsError
from tests import plain_solver
from tests.browser_engine.solving.test_wider_rules import random_games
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


def grid(rows, columns, in_a_row, moves="", more=""):
    return Game(
        f"rows = {rows}\ncolumns = {columns}\nin_a_row = {in_a_row}\n{more}\n[moves]\n{moves}"
    )


SLIDING = 'pieces = {}\nslide = "any neighbour"'


@pytest.mark.parametrize(
    ("game", "for_a_lookup", "in_full"),
    [
        (grid(3, 6, 4), "sweep", "sweep"),
        (grid(4, 5, 4, "gravity = true"), "sweep", "sweep"),
        (grid(4, 4, 4, SLIDING.format(4)), "sweep", "sweep"),
        (grid(3, 6, 4, SLIDING.format(6)), "search", "sweep"),
        (grid(3, 6, 4, SLIDING.format(2)), "graph", "sweep"),
        (grid(3, 3, 3, "keep = 3"), "graph", "graph"),
        (grid(3, 4, 3, "keep = 3"), "search", "graph"),
        (grid(5, 5, 3), "search", "search"),
        (grid(5, 5, 4, "gravity = true"), "search", "search"),
        (grid(6, 7, 4, "gravity = true"), "search", "search"),
        (grid(11, 11, 5, 'corrupt = "any"'), "search", "search"),
        (grid(5, 5, 4, SLIDING.format(4), f'start = "OXOX{"." * 17}XOXO"'), "search", "search"),
    ],
)
def test_the_method_follows_from_the_rules(game, for_a_lookup, in_full):
    assert plan_for(game, choose._QUICK).method == for_a_lookup
    assert plan_for(game).method == in_full


@pytest.mark.parametrize("seed", range(3))
def test_a_game_within_the_limit_is_never_estimated_to_be_far_past_it(seed):
    for game in islice(random_games(random.Random(seed)), 30):
        positions = len(plain_solver.solve(plain_solver.Rules(game.toml)))
        worth_trying = choose._BENEFIT_OF_DOUBT * positions
        assert sizing.estimate_positions(game, worth_trying) <= worth_trying, game.toml


@pytest.fixture
def limits(monkeypatch):
    """Sets how many positions are solved in full: for a lookup, and at most."""

    def set_limits(quick, in_full):
        monkeypatch.setattr(choose, "_solutions", {})
        monkeypatch.setattr(choose, "_QUICK", choose.Limits(0, 0, quick, 100))
        monkeypatch.setattr(choose, "_IN_FULL", choose.Limits(0, 0, in_full, 100))

    return set_limits


def test_a_lookup_searches_a_slow_game_until_it_has_been_solved(limits):
    limits(quick=100, in_full=5478)
    game = Game("")
    assert analyse(Position("OO..X....", game)).solution.method == "search"
    assert (solve(game).method, solve(game).positions) == ("graph", 5478)
    assert analyse("OO..X....", game).solution is solve(game)
    assert len(list(all_positions(game))) == 5478


def test_a_graph_that_passes_the_limit_is_searched_and_not_walked_again(limits):
    limits(quick=100, in_full=5477)
    stages = []
    solution = solve(Game(""), lambda stage, done: stages.append(stage))
    assert stages
    assert (solution.method, solution.positions) == ("search", None)
    assert solve(Game("")) is solution is solution_for(Game(""))


def test_old_solutions_are_forgotten_to_keep_within_memory(monkeypatch):
    first, second = Game(""), Game("in_a_row = 2")
    room = choose._IN_FULL._replace(megabytes=1.5 * plan_for(first).megabytes)
    monkeypatch.setattr(choose, "_IN_FULL", room)
    monkeypatch.setattr(choose, "_solutions", {})
    solve(first), solve(second)
    assert list(choose._solutions) == [second.mechanics]


CLASH = 'corrupt = "any"\n[endings]\ncorrupted_line = "mark loses"'


def test_a_game_too_large_to_solve_must_say_how_a_clash_ends():
    for ask in (solve, solution_for, check_fits_browser):
        with pytest.raises(RulesError, match=r"too large to solve in full.*Say which counts"):
            ask(grid(5, 5, 4, CLASH))
    assert solve(grid(5, 5, 4, CLASH + '\nclash = "draw"')).method == "search"


def test_a_clash_that_cannot_happen_is_ruled_out_by_a_full_solution_even_for_a_lookup(limits):
    limits(quick=1, in_full=10_000)
    game = grid(1, 3, 3, CLASH)
    assert solution_for(game).method == "graph"
    with pytest.raises(RulesError, match="Say which counts"):
        check_fits_browser(game)
