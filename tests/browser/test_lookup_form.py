"""The field, the editor and the search box are one way in, and the form forgets nothing."""

from playwright.sync_api import expect


class Form:
    def __init__(self, reader):
        self.page = page = reader.page
        self.game, self.starts = page.get_by_label("Game"), page.get_by_label("Who started")
        self.board = page.get_by_label("Board", exact=True)
        self.cells = page.locator(".oxo-editor button")

    def look_up(self, text):
        self.board.fill(text)
        self.board.press("Enter")

    def open_editor(self):
        self.page.get_by_text("Set it up on a board").click()


def test_who_started_survives_lookups_edits_back_and_a_reload(reader):
    form, page = Form(reader.open("lookup/?board=XX.OO....")), reader.page
    expect(page.locator("h1.oxo-both")).to_contain_text("If X started: X wins in 1 move")
    page.get_by_text("Read it with X starting").click()
    expect(form.starts).to_have_value("X")
    form.look_up("XO.......")
    reader.sees("XO.......")
    assert reader.result == "first"
    form.open_editor()
    form.cells.nth(8).click(click_count=2)
    reader.press("Look up").sees("XO......X")
    page.go_back()
    reader.sees("XO.......")
    expect(form.board).to_have_value("XO.......")
    expect(form.starts).to_have_value("X")

    reader.open("")
    expect(form.starts).to_have_value("X")
    page.reload()
    expect(form.starts).to_have_value("X")
    assert reader.open("lookup/?board=XO.......").result == "draw"  # As for anyone else.


def test_the_editor_shows_a_refused_board_so_that_it_can_be_mended(reader):
    form = Form(reader.open("lookup/"))
    form.open_editor()
    form.board.fill("x x o / x . . / . x .")
    expect(reader.page.locator("form [role=status]")).to_contain_text("counts are impossible")
    expect(form.cells.nth(2)).to_have_accessible_name("the top right: O")
    form.cells.nth(7).click(click_count=2)
    expect(form.board).to_have_value("XXOX...O.")

    form.board.fill("XOZ.X.... --starts X")
    expect(form.cells.nth(2)).to_have_text("Z")
    form.cells.nth(2).click()
    expect(form.board).to_have_value("XO..X.... --starts X")

    form.game.select_option("pick15")
    form.look_up("7, 2 / 1")
    reader.sees("OO...X...")
    expect(form.board).to_have_value("2,7/1")


def test_back_to_the_home_page_finds_the_form_as_it_was_left(reader):
    form = Form(reader.open(""))
    form.game.select_option("4x3")
    form.open_editor()
    form.look_up("O...........")
    reader.sees("O...........")
    reader.page.go_back()
    expect(form.board).to_have_value("O...........")
    expect(form.game).to_have_value("4x3")
    expect(form.cells).to_have_count(12)


def test_a_built_page_can_be_changed_by_one_cell_without_the_engine(reader):
    form = Form(reader.open("positions/classic/o--------.html"))
    expect(form.board).to_have_value("O........")
    form.open_editor()
    form.cells.nth(4).click(click_count=2)
    form.page.get_by_role("button", name="Look up").click()
    reader.sees("O...X....")
    reader.page.go_back()
    expect(form.board).to_have_value("O........")
    assert not reader.loaded_the_engine


def test_the_search_box_asks_the_engine_about_boards_and_never_about_words(reader):
    page = reader.open("licences/").page
    search, offers = page.get_by_role("textbox", name="Search"), page.locator(".oxo-search")
    page.clock.install()
    for text, is_board in (("крестики", False), ("44,963,623,728", False), ("OO...X...", True)):
        search.fill(text)
        page.clock.run_for(2000)
        expect(offers).to_be_visible(visible=is_board)
    assert not [worker for worker in page.workers if worker.url.endswith("js/worker.js")]

    search.fill("[[1, 0, 0, 0], [0, -1, 0, 0], [0, 0, 0, 0]]")
    expect(offers).to_have_text("Look up X....O...... in Four by three")
    search.fill("XO..X.... --starts X")
    search.press("Enter")
    reader.sees("XO..X....")


def test_the_search_boxs_games_stand_apart_on_a_phone(new_reader):
    page = new_reader(viewport={"width": 390, "height": 720}).open("licences/").page
    page.get_by_title("Search").first.click()
    page.get_by_role("textbox", name="Search").fill("OO...X...")
    links = page.locator(".oxo-search li a")
    expect(links.first).to_have_css("border-top-style", "solid")
    first, second = (links.nth(n).bounding_box() for n in (0, 1))
    assert second["x"] > first["x"] + first["width"] or second["y"] > first["y"] + first["height"]
