import re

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
    expect(reader.position).to_have_attribute("data-board", re.compile(r"O\.*X\.*$"))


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


@pytest.fixture
def phone(new_reader):
    return new_reader(viewport={"width": 390, "height": 720}, has_touch=True)


def style_of(locator, property):
    return locator.evaluate("(e, property) => getComputedStyle(e)[property]", property)


def test_on_a_phone_the_result_of_each_tap_is_in_view(phone):
    page = phone.open("play/?game=classic&starts=X&moves=1.5.2.3").click_cell(9).page
    board, sign = page.locator(".oxo-board"), page.get_by_role("link", name="Review: 1 mistake")
    expect(sign).to_be_in_viewport(ratio=1)
    sign.click()
    expect(page.locator(".oxo-review")).to_be_in_viewport(ratio=1)
    for control in ("2. Centre", "Try again from there"):
        phone.press(control)
        expect(board).to_be_in_viewport(ratio=1)
        expect(page.locator("#headline")).to_be_in_viewport(ratio=1)
    x_colour = style_of(board.locator("path.X").first, "stroke")
    assert style_of(page.locator("#ply-1"), "borderLeftColor") == x_colour


def test_neither_a_double_tap_nor_the_keyboard_seems_to_corrupt(phone):
    page = phone.open("play/?game=corrupted&opponent=human").page
    page.locator("#cell-5").click()
    phone.sees("....O....")
    box = page.locator("#cell-5").bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    phone.settle().sees("....O....")

    # Each tap is stamped with the time that the test gives, however slow the machine is.
    tap = """([cell, at]) => {
        const click = new MouseEvent("click", { bubbles: true, detail: 1 });
        const button = document.getElementById(`cell-${cell}`);
        const touch = { bubbles: true, pointerType: "touch" };
        button.dispatchEvent(new PointerEvent("pointerdown", touch));
        button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: at }));
    }"""
    for at, board in ((0, "X...O...."), (200, "X...O...."), (1000, "o...O....")):
        page.evaluate(tap, [1, at])
        phone.settle().sees(board)

    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")
    focused = page.locator(".convert:focus-visible")
    assert style_of(focused, "outlineColor") == "rgba(0, 0, 0, 0)"
    assert "gradient" in style_of(focused, "backgroundImage")


def test_a_lab_game_leads_to_its_puzzles_and_to_the_other_games(reader):
    page = reader.open("play/?rules=columns%3D4&opponent=human").click_cell(1).page
    page.locator("#choose-opponent").select_option("random")
    reader.settle().sees("." * 12)
    reader.open("puzzles/")
    assert len(reader.board) == 12
    reader.open("play/").page.locator("#choose-game").select_option("tapatan")
    expect(reader.position).to_have_attribute("data-game", "tapatan")


def test_a_piece_slides_only_once_it_has_been_chosen(reader):
    reader.open("play/?game=tapatan&opponent=human&moves=5.1.6.4.7.3")
    assert reader.cells == [5, 6, 7]
    reader.click_cell(7).click_cell(8).sees("X.XXOO.O.")
