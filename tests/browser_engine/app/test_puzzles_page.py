import pytest

from browser_engine import game_ids, load_game, solve
from browser_engine.play import Level, PuzzleKind, graded_puzzles
from tests import plain_solver
from tests.positions import plain
from tests.visitor import Visitor

FORK = "game=classic&kind=win&board=OX......."


def test_classic_puzzles_are_what_they_claim_and_get_harder():
    game = load_game("classic")
    rules = plain_solver.Rules(game.toml)
    values = plain_solver.solve(rules)
    wins, saves = (graded_puzzles(solve(game), kind) for kind in (PuzzleKind.WIN, PuzzleKind.SAVE))
    for level in Level:
        assert min(len(wins[level]), len(saves[level])) >= 10
        for board, turn in map(plain, wins[level]):
            assert values[board, turn][0] == plain_solver.PLAYERS[turn]
        for board, turn in map(plain, saves[level]):
            loss = plain_solver.PLAYERS[1 - turn]
            safe = [each for each in rules.moves(board, turn) if values[each, 1 - turn][0] != loss]
            assert len({rules.canonical(each) for each in safe}) == 1
    easy, _, hard = ([values[plain(each)][1] for each in wins[level]] for level in Level)
    assert max(easy) <= min(hard)
    assert sum(easy) / len(easy) < sum(hard) / len(hard)


@pytest.mark.parametrize("cell", [4, 5, 7])
def test_every_equally_good_answer_is_accepted(cell):
    assert Visitor("puzzles", FORK).play(cell).said.startswith("Right.")


def test_a_wrong_move_is_explained_and_not_played():
    visitor = Visitor("puzzles", FORK).play(3)
    assert visitor.board == "OX......."
    assert "Lets X escape by taking the centre." in visitor.said
    slower = Visitor("puzzles", "game=corrupted&kind=win&board=X...O....").play(5)
    assert "more slowly" in slower.said


def solve_by_hints(visitor):
    """Find each move from a hint given to somebody else."""
    while visitor.cells:
        hinted = Visitor("puzzles", visitor.query + "&hint=1").html
        cell = hinted.partition("hinted")[2].split('data-go="')[1].partition('"')[0]
        visitor.go(cell.replace("&amp;", "&").replace("helped=1", ""))
    return visitor


@pytest.mark.slow
@pytest.mark.parametrize("game", game_ids())
@pytest.mark.parametrize("kind", ["win", "save"])
def test_a_puzzle_of_every_game_is_played_out_and_remembered(game, kind):
    visitor = Visitor("puzzles", f"game={game}&kind={kind}&level=hard")
    if (game, kind) == ("qubic", "save"):  # A search of threats cannot prove a move safe.
        assert "No such puzzles" in visitor.text
        return
    first = visitor.board
    assert solve_by_hints(visitor).said.startswith("Solved.")
    assert "Solved 1 of" in visitor.text
    again = Visitor("puzzles", f"game={game}&kind={kind}&level=hard", visitor.saved)
    if (game, kind) == ("order-and-chaos", "save"):  # A small search proves only one.
        assert "data-board" not in again.html
    else:
        assert again.board != first


def test_a_hinted_solution_is_not_counted():
    visitor = solve_by_hints(Visitor("puzzles", FORK))
    helped = Visitor("puzzles", visitor.query + "&helped=1")
    assert "Solved with help" in helped.said
    assert helped.saved is None


def test_a_lost_game_leaves_a_puzzle():
    saved = Visitor("play", "game=classic&moves=1.5.2.3.9").saved
    visitor = Visitor("puzzles", "game=classic&kind=mistakes", saved)
    assert (visitor.board, visitor.said) == ("OOX.X....", "O to move and draw")


def test_a_mistake_comes_back_in_the_marks_it_was_made_in():
    saved = Visitor("play", "game=classic&starts=X&moves=1.5.2.3").play(9).saved
    visitor = Visitor("puzzles", "game=classic&kind=mistakes", saved)
    assert (visitor.board, visitor.said) == ("XXO.O....", "X to move and draw")


@pytest.mark.parametrize("game", ["game=corrupted", "rules=rows%20%3D%202"])
def test_puzzles_open_on_the_game_last_played(game):
    saved = Visitor("play", f"{game}&opponent=human").play(1).saved
    assert game in Visitor("puzzles", "", saved).query
    assert "game=wild" in Visitor("puzzles", "game=wild&kind=mistakes", saved).query


def test_a_game_without_mistakes_points_to_those_that_have_some():
    saved = Visitor("play", "game=classic&moves=1.5.2.3").play(9).saved
    text = Visitor("puzzles", "game=corrupted&kind=mistakes", saved).text
    assert "Your mistakes in Noughts and crosses" in text


def test_a_mistake_and_its_mirror_image_are_one_puzzle_shown_as_last_made():
    saved = Visitor("play", "game=classic&moves=1.5.2.3").play(9).saved
    saved = Visitor("play", "game=classic&starts=X&moves=3.5.2.1", saved).play(7).saved
    visitor = Visitor("puzzles", "game=classic&kind=mistakes", saved)
    assert (visitor.board, "Solved 0 of 1" in visitor.text) == ("OXX.O....", True)


def test_a_repeated_mistake_is_to_be_solved_again():
    saved = Visitor("play", "game=classic&moves=1.5.2.3").play(9).saved
    solved = solve_by_hints(Visitor("puzzles", "game=classic&kind=mistakes", saved))
    assert "Solved 1 of 1" in solved.text
    saved = Visitor("play", "game=classic&moves=1.5.2.3", solved.saved).play(8).saved
    assert "Solved 0 of 1" in Visitor("puzzles", solved.query, saved).text


@pytest.mark.slow
def test_a_finished_set_is_noticed_and_leads_to_the_next():
    visitor = solve_by_hints(Visitor("puzzles", "game=classic"))
    for _ in range(len(graded_puzzles(solve(load_game("classic")), PuzzleKind.WIN)["easy"]) - 1):
        assert "complete" not in visitor.said
        solve_by_hints(visitor.press("next"))
    assert visitor.said.endswith("This set is complete.")
    assert "Set complete" in visitor.press("next").text
    assert visitor.press("next").parameters["level"] == "medium"
    assert visitor.go("game=classic").press("repeat").cells


@pytest.mark.parametrize(
    ("board", "task"),
    [
        (".........", "O to move and draw"),
        (".O.......", "X to move and draw"),
        ("O........", "Find the only move that saves X"),
        ("OO.XX.XO.", "Find the only move that wins for O"),
    ],
)
def test_the_only_move_is_asked_for_only_where_there_is_one(board, task):
    said = Visitor("puzzles", f"game=classic&kind=save&board={board}").said
    assert said == task


def test_a_lost_position_is_no_puzzle():
    assert Visitor("puzzles", "game=classic&board=OOX..X...").refused
