import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader


@pytest.mark.parametrize(("address", "sides"), [("corrupted/card/", 1), ("classic/map/", 3)])
def test_printing(reader, address, sides):
    pages = PdfReader(io.BytesIO(reader.open(address).page.pdf(format="A4"))).pages
    assert len(pages) == sides


def test_the_map_zooms_in_and_out_and_opens_its_position(reader):
    figure = reader.open("classic/map/").page.locator(".oxo-map").first
    figure.get_by_label("reply in cell 5").click()
    expect(figure.get_by_role("status")).to_contain_text("O...XO...")
    figure.get_by_label("reply in cell 2").click()
    figure.get_by_text("Zoom out").click()
    figure.get_by_text("Open this position").click()
    reader.sees("O...XO...")
