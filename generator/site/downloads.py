"""The data files that the site offers."""

import zipfile
from pathlib import Path

from browser_engine.solving import complete_solution
from browser_engine.stats import MOST_GRAPHED
from generator.data.export import FORMATS, export_texts
from generator.site.guide import Section

_LARGEST_UNZIPPED = 250_000
"""A game with more positions than this has its files zipped."""


def download_paths(section: Section) -> dict[str, str]:
    """The path of each format's file, or nothing for a game that is too large."""
    positions = section.solution.positions
    if positions is None or positions > MOST_GRAPHED:
        return {}
    zipped = ".zip" if positions > _LARGEST_UNZIPPED else ""
    return {
        name: f"downloads/{section.folder}.{ending}{zipped}" for name, ending in FORMATS.items()
    }


def write_downloads(site: Path, section: Section) -> None:
    """For a section that has `download_paths`."""
    texts = export_texts(complete_solution(section.game))
    for format, name in download_paths(section).items():
        path, data = site / name, texts[format].encode()
        path.parent.mkdir(exist_ok=True)
        if path.suffix == ".zip":
            with zipfile.ZipFile(path, "w") as archive:
                archive.writestr(zipfile.ZipInfo(path.stem), data, zipfile.ZIP_DEFLATED)
        else:
            path.write_bytes(data)
