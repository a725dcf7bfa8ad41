from playwright.sync_api import expect

_OPENS = {
    "tic tac toe": "classic/",
    "tic-tac-toe": "classic/",
    "Tictactoe": "classic/",
    "noughts and crosses": "classic/",
    "corrupted tic tac toe": "corrupted/",
    "how to win at tic tac toe": "how-to-win/",
    "how to win tic-tac-toe": "how-to-win/",
    "infinite tic tac toe": "games/vanishing/",
    "three men's morris": "games/tapatan/",
    "ultimate tic tac toe": "games/ultimate/",
    "super tic tac toe": "games/ultimate/",
    "gobblet gobblers": "games/gobblers/",
    "reverse tic tac toe": "games/misere/",
    "3d tic tac toe": "games/cube/",
    "4x4 tic tac toe": "games/4x4/",
}


def test_each_name_of_the_game_opens_its_chapter(reader):
    for typed, chapter in _OPENS.items():
        page = reader.open("licences/").page
        box = page.get_by_role("textbox", name="Search")
        box.fill(typed)
        box.press("End")  # Material listens for keys.
        expect(page.locator(".md-search-result__link").first).to_be_visible()
        box.press("Enter")
        page.wait_for_url(lambda url: "licences/" not in url)
        assert page.url.partition("#")[0].partition("?")[0] == reader.url + chapter, typed
