import re

from tests.released.releases import each_release, fixture


@each_release
def test_a_returning_reader_finds_the_game_and_score_that_a_release_saved(reader, release):
    released = fixture(release, "storage")
    page = reader.open("").page
    page.evaluate("text => localStorage.setItem('oxo:/guide/', text)", released["storage"])
    reader.open("play/").sees(released["shown"]["board"])
    score = re.findall(r"\d+", page.locator(".oxo-score").inner_text())
    assert list(map(int, score)) == released["shown"]["score"]
