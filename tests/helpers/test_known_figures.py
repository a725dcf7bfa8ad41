"""The figures that the chapters compute are those that are known from elsewhere."""

import pytest

from tests.pages import text_of


@pytest.mark.parametrize(
    ("path", "figures"),
    [
        ("classic/counts", ["5,478 765", "255,168 26,830", "138 finished", "81,792", "46,080"]),
        ("corrupted/fair", ["is then −4.0 between", "it is +34.3", "down to 3.7", "288 variants"]),
        ("corrupted/endings", ["1,253,119", "160,218", "there are 6 such boards", "14 plies"]),
        (
            "evidence/claims",
            ["191/192", "163/192", "728,509,088 of the 44,963,623,728", "209 times"],
        ),
    ],
)
def test_the_chapters_print_the_known_figures(site, path, figures):
    text = text_of((site / path / "index.html").read_text("utf-8"))
    for figure in figures:
        assert figure in text
