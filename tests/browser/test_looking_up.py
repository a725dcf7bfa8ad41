import json
import random
from urllib.parse import quote, urlencode

import pytest
from playwright.sync_api import expect

from browser_engine import game_ids, load_game, solve
from tests.visitor import bridge_of

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_board_with_a_file_is_reached_from_the_home_page_without_the_engine(reader):
    reader.open("").page.get_by_label("Board", exact=True).fill("OO...X...")
    reader.page.keyboard.press("Enter")
    reader.sees("OO...X...")
    assert reader.page.url.endswith("positions/classic/oo---x---.html")
    # The home page downloads the engine for Play, but never starts it.
    assert not [url for url in reader.requests if url.endswith("js/worker.js")]


def test_the_shared_address_of_such_a_board_needs_no_engine_either(reader):
    reader.open("lookup/?game=classic&board=OO...X...")
    assert (reader.result, reader.position.get_attribute("data-plies")) == ("second", "5")
    reader.click_cell(3).sees("OOX..X...")
    assert not reader.loaded_the_engine


def test_the_editor_steps_through_the_games_pieces(reader):
    page = reader.open("lookup/").page
    page.get_by_label("Game").select_option("corrupted")
    page.get_by_text("Set it up on a board").click()
    for _ in range(4):
        page.locator(".oxo-editor button").nth(4).click()
    reader.press("Look up").sees("....x....")


def test_the_engine_moves_in_place_and_back_works(reader):
    reader.open("lookup/?game=corrupted&board=XO..O.x.X")
    reader.click_cell(2).sees("Xx..O.x.X")
    assert reader.page.url.endswith("lookup/?game=corrupted&board=Xx..O.x.X")
    reader.page.go_back()
    reader.sees("XO..O.x.X")
    expect(reader.page.get_by_label("Board", exact=True)).to_have_value("XO..O.x.X")
    reader.page.go_forward()
    reader.sees("Xx..O.x.X")
    assert sum(url.endswith(".wasm") for url in reader.requests) == 1


def test_the_other_starter_is_one_click_away_and_is_copied_with_the_board(new_reader):
    reader = new_reader(permissions=["clipboard-read", "clipboard-write"])
    reader.open("positions/classic/xo-------.html").page.get_by_text("with X starting").click()
    expect(reader.position).to_have_attribute("data-result", "first")
    reader.press("Copy board")
    assert reader.page.evaluate("navigator.clipboard.readText()") == "XO....... --starts X"
    reader.press("Copy link")
    link = reader.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{reader.url}lookup/?game=classic&board=XO.......&starts=X"


def test_a_pasted_grid_keeps_its_rows(new_reader):
    reader = new_reader(permissions=["clipboard-read", "clipboard-write"])
    page = reader.open("").page
    page.evaluate("navigator.clipboard.writeText('O|O| \\n-+-+-\\n | |X\\n-+-+-\\n | | \\n')")
    page.get_by_label("Board", exact=True).focus()
    page.keyboard.press("Control+V")
    page.keyboard.press("Enter")
    reader.sees("OO...X...")


def test_what_the_command_printed_can_be_pasted(new_reader, oxo):
    report = oxo("lookup", "--game", "notakto-2", "--moves", "5.10").stdout
    reader = new_reader(permissions=["clipboard-read", "clipboard-write"])
    for text in (report, report.split("\n\n")[1]):
        page = reader.open("lookup/?game=notakto-2").page
        reader.sees("." * 18)
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        page.get_by_label("Board", exact=True).clear()
        page.keyboard.press("Control+V")
        page.keyboard.press("Enter")
        reader.sees("....X....X........")


@pytest.mark.parametrize(
    ("address", "typed", "game", "board"),
    [
        ("classic/", "00…X…", "classic", "OO...X..."),
        ("corrupted/", "....x....", "corrupted", "....x...."),
        ("positions/corrupted/----o----.html", "X...O....", "corrupted", "X...O...."),
        ("manual/commands/", "oo- --x ---", "classic", "OO...X..."),
    ],
)
def test_the_search_box_reads_a_board_in_the_pages_game(reader, address, typed, game, board):
    page = reader.open(address).page
    page.get_by_role("textbox", name="Search").press_sequentially(typed)
    expect(page.locator(".oxo-search li").first).to_be_visible()
    expect(page.get_by_text("No matching documents")).to_be_hidden()
    page.keyboard.press("Enter")
    reader.sees(board)
    assert reader.position.get_attribute("data-game") == game


def test_the_search_box_finds_words_and_indexes_them_only_once_opened(reader):
    reader.context.add_init_script("""
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (message) {
            window.indexed ||= Boolean(message.data?.docs);
            postMessage.call(this, message);
        };""")
    page = reader.open("play/").page
    assert not page.evaluate("window.indexed")
    page.get_by_role("textbox", name="Search").press_sequentially("corrupted line")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    assert page.evaluate("window.indexed")
    expect(page.locator(".oxo-search")).to_be_hidden()


def test_refusals_give_their_reason_and_show_markup_as_text(reader):
    alert = reader.open(f"lookup/?board={quote(MARKUP)}").page.get_by_role("alert")
    expect(alert).to_contain_text(MARKUP)
    reader.page.get_by_label("Board", exact=True).fill("XX.OOO.XX")
    reader.press("Look up")
    expect(alert).to_contain_text("Play went on")
    expect(reader.position).to_have_count(0)
    expect(reader.open(f"play/?game={quote(MARKUP)}").page.get_by_role("alert")).to_contain_text(
        MARKUP
    )


def test_a_failed_download_is_explained_and_can_be_retried(reader):
    reader.context.route("**/*.wasm", lambda route: route.fulfill(status=503))
    alert = reader.open("play/?opponent=human").page.get_by_role("alert")
    expect(alert).to_contain_text("pyodide.asm.wasm could not be downloaded")
    reader.context.unroute("**/*.wasm")
    reader.press("Try again").sees(".........")


def test_loading_shows_progress(reader):
    held = []
    reader.context.route("**/engine.zip", lambda route: held.append(route))
    reader.page.goto(reader.url + "play/?opponent=human")
    expect(reader.page.get_by_role("progressbar", name="Downloading the engine")).to_be_visible()
    held[0].continue_()
    reader.sees(".........")


def test_pyodide_and_cpython_give_the_same_answers(site, reader):
    games = [load_game(id) for id in game_ids()]
    chance, messages = random.Random(1), []
    for game in (game for game in games if solve(game).plies or solve(game).positions):
        for _ in range(4):
            position = game.start
            for _ in range(12):
                query = {
                    "game": game.id,
                    "board": position.board,
                    "turn": position.turn,
                }
                messages.append({"page": "lookup", "query": urlencode(query)})
                if moves := game.moves(position):
                    position = game.play(position, chance.choice(moves))
    answers = reader.open("").page.evaluate(
        """async (messages) => {
            const folder = document.querySelector("meta[name=oxo]").dataset.assets;
            const { Engine } = await import(new URL(`${folder}/js/engine.js`, location.href));
            const engine = new Engine();
            const answers = [];
            for (const message of messages) answers.push(await engine.ask(message));
            return answers;
        }""",
        messages,
    )
    bridge = bridge_of(site)
    assert answers == [json.loads(bridge.answer(json.dumps(message))) for message in messages]
    assert all("data-result" in answer["html"] for answer in answers)
