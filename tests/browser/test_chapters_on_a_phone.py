"""A phone gives no sign that a table scrolls, so a column past its edge is never read."""

from tests.pages import files_of

CLIPPED_HEADINGS = """(headings) => headings
  .filter((heading) => heading.getBoundingClientRect().right > innerWidth)
  .map((heading) => heading.textContent)"""


def test_every_column_of_every_chapters_table_is_on_the_screen(new_reader, site):
    reader = new_reader(viewport={"width": 390, "height": 720})
    chapters = [
        path
        for path in sorted(files_of(site))
        if path.endswith("index.html") and not path.startswith(("manual/", "positions/"))
        if b"<table>" in (site / path).read_bytes()
    ]
    assert "corrupted/fair/index.html" in chapters
    clipped = {}
    for path in chapters:
        reader.page.goto(reader.url + path)
        if headings := reader.page.locator("article th").evaluate_all(CLIPPED_HEADINGS):
            clipped[path] = headings
    assert clipped == {}
