"""Writes the position pages, by stamping each into one shell that MkDocs has rendered."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import escape

from browser_engine import Analysis
from browser_engine.position import Position
from browser_engine.reading import Reading
from browser_engine.sweep import Progress
from browser_engine.view.position_page import page_description, page_title, render_position
from browser_engine.voice import voice_of
from generator.site.guide import Section
from generator.site.workers import run_in_workers

_BATCH = 250


class _Press(NamedTuple):
    """All that a worker needs."""

    sections: Sequence[Section]
    shell: str
    site_dir: Path
    site_url: str


def stamp_pages(
    sections: Sequence[Section], shell: str, site_dir: Path, site_url: str, progress: Progress
) -> None:
    """`shell` is a page two folders deep, with `@@name@@` wherever the pages differ."""
    for section in sections:
        (site_dir / "positions" / section.folder).mkdir(parents=True, exist_ok=True)
    press = _Press(sections, re.sub(r"\s*\n\s*", "\n", shell), site_dir, site_url)
    total, done = sum(len(section.files) for section in sections), 0
    for written in run_in_workers(_stamp_batch, press, list(_batches(sections))):
        done += written
        progress(f"Writing {total:,} position pages", done / total)


def _batches(sections: Sequence[Section]) -> Iterator[tuple[int, list[Position]]]:
    """Sorted boards are neighbours in the solution, which keeps its probes cheap."""
    for number, section in enumerate(sections):
        positions = sorted(section.files)
        for start in range(0, len(positions), _BATCH):
            yield number, positions[start : start + _BATCH]


def _stamp_batch(press: _Press, batch: tuple[int, list[Position]]) -> int:
    section, positions = press.sections[batch[0]], batch[1]
    links, voice = section.links(), voice_of(section.game)
    for position in positions:
        analysis = Analysis(Reading(position, voice), links.solution)
        path = section.path(position)
        fields = {
            "title": escape(page_title(analysis)),
            "description": escape(page_description(analysis)),
            "url": escape(press.site_url + path),
            "game": escape(section.game.id),
            "content": render_position(analysis, links),
        }
        parts = list(_parts(press.shell))
        parts[1::2] = [fields[name] for name in parts[1::2]]
        (press.site_dir / path).write_bytes("".join(parts).encode())
    return len(positions)


@cache
def _parts(shell: str) -> tuple[str, ...]:
    """Fixed text and the names of fields, alternately."""
    return tuple(re.split("@@([a-z]+)@@", shell))
