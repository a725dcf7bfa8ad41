import pytest

from browser_engine import analyse, load_game


def play_out(reader, game, choose):
    """Play until the game ends, and return the analysis of its last board."""
    while reader.cells:
        reader.click_cell(choose(analyse(reader.board, load_game(game), starts="O").moves).cell)
    return analyse(reader.board, load_game(game), starts="O")


@pytest.mark.parametrize(
    ("game", "side", "result"),
    [
        ("classic", "first", "draw"),
        ("classic", "second", "draw"),
        ("corrupted", "first", "first"),
        ("corrupted", "second", "first"),
    ],
)
def test_perfect_play_on_either_side_gives_the_solved_result(reader, game, side, result):
    reader.open(f"play/?game={game}&side={side}")
    end = play_out(reader, game, lambda moves: moves[0])
    assert (end.to_move, end.result, reader.result) == (None, result, result)


def test_the_engine_punishes_bad_play(reader):
    reader.open("play/?game=classic")
    assert play_out(reader, "classic", lambda moves: moves[-1]).result == "second"


def test_a_move_on_the_home_page_starts_a_game(reader):
    reader.open("").page.locator('[data-cell="1"]').click()
    reader.sees("O...X....")


def test_play_from_here_keeps_the_readers_marks(reader):
    reader.open("lookup/?board=XX...O...").page.get_by_text("Play from here").click()
    reader.page.wait_for_url("**/play/**")
    reader.settle().click_cell(3).sees("XXO..O..X")
