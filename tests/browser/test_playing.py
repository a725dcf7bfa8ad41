import pytest
from playwright.sync_api import expect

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


def test_a_reload_keeps_the_game_and_the_score(reader):
    reader.open("play/?game=classic&moves=1.5.2.3").click_cell(9)
    expect(reader.page.locator("path.won")).to_be_visible()
    reader.press("Play again").click_cell(1).page.reload()
    reader.sees("O...X....")
    expect(reader.page.locator(".oxo-score")).to_contain_text("Lost 1")
    reader.open("play/").sees("O...X....")


def test_a_game_is_a_link(reader, new_reader):
    reader.open("play/?game=corrupted&opponent=human").click_cell(5).click_cell(5)
    friend = new_reader()
    friend.page.goto(reader.page.url)
    friend.sees("....x....")


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
        "localStorage['oxo:/guide/'] = localStorage['/guide/.__palette'] = '{oops'",
    ],
)
def test_broken_storage_never_breaks_the_page(reader, script):
    reader.context.add_init_script(script)
    reader.open("play/?game=classic&moves=1.5.2.3").click_cell(9)
    expect(reader.page.locator(".oxo-score")).to_contain_text("Lost 1")


def test_fast_clicks_play_one_move(reader):
    page = reader.open("play/?game=classic").page
    page.evaluate("for (const cell of document.querySelectorAll('[data-cell]')) cell.click()")
    reader.settle().sees("O...X....")


def test_a_change_of_game_while_the_engine_thinks_drops_the_old_move(reader):
    reader.open("play/?game=qubic").page.evaluate(
        """() => {
            document.querySelector("[data-cell]").click();
            const menu = document.querySelector("#choose-game");
            menu.value = "corrupted";
            menu.dispatchEvent(new Event("change", { bubbles: true }));
        }"""
    )
    expect(reader.position).to_have_attribute("data-game", "corrupted")
    reader.settle().sees(".........")


def test_a_dead_worker_is_replaced_with_the_game_intact(reader):
    reader.open("play/?game=classic").click_cell(1)
    [engine] = [worker for worker in reader.page.workers if worker.url.endswith("js/worker.js")]
    engine.evaluate("setTimeout(() => self.close())")
    reader.click_cell(2).sees("OOX.X....")


def test_pick15_is_played_with_cards_and_can_reveal_its_board(reader):
    page = reader.open("play/?game=pick15").page
    expect(page.locator(".oxo-board")).to_have_count(0)
    page.keyboard.press("2")
    reader.sees("O...X....")
    expect(page.locator(".oxo-hands dd")).to_have_text(["2", "5"])
    reader.settle().press("Show the board")
    expect(page.locator(".oxo-board")).to_be_visible()


def test_a_solved_puzzle_is_remembered(reader):
    reader.open("puzzles/?game=classic")
    first = reader.board
    while reader.cells:
        reader.click_cell(analyse(reader.board, load_game("classic")).moves[0].cell)
    reader.open("puzzles/?game=classic")
    expect(reader.page.locator(".oxo-score")).to_contain_text("Solved 1 of")
    assert reader.board != first
