"""Writes the position pages, by stamping each into one shell that MkDocs has rendered."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from markupsafe import escape

from browser_engine import Analysis
from browser_engine.model import State
from browser_engine.view import page_description, page_title, render_lookup_form, render_position
from generator.site.guide import Section

_BATCH = 250


class PageWriter:
    """Stamps pages into a site."""

    def __init__(self, shell: str, site: Path, site_url: str) -> None:
        """`shell` is a page two folders deep, with `@@name@@` wherever the pages differ."""
        self.site, self._site_url = site, site_url
        self._parts = re.split("@@([a-z]+) ?@@", _without_layout(shell))
        """Fixed text and the names of fields, alternately."""

    def write(self, section: Section, positions: Sequence[State]) -> None:
        (self.site / "positions" / section.folder).mkdir(parents=True, exist_ok=True)
        links = section.links()
        for position in positions:
            analysis = Analysis.of(position, section.game, links.solution)
            path = section.path(position)
            # A script adds the other games, which thousands of pages need not repeat.
            form = render_lookup_form([section.game], links, analysis.copy_text)
            fields = {
                "title": escape(page_title(analysis)),
                "description": escape(page_description(analysis)),
                "url": escape(self._site_url + path),
                "game": escape(section.game.id),
                "content": render_position(analysis, links, form),
            }
            parts = self._parts.copy()
            parts[1::2] = [fields[name] for name in parts[1::2]]
            (self.site / path).write_bytes("".join(parts).encode())


def batches(section: Section) -> Iterator[list[State]]:
    """Sorted boards have many moves and lines in common, which the caches then hold."""
    positions = sorted(section.files)
    return (positions[start : start + _BATCH] for start in range(0, len(positions), _BATCH))


def _without_layout(html: str) -> str:
    """Drop the templates' indentation, and the line breaks between blocks."""
    html = re.sub(r"\s*\n\s*", "\n", html)
    return re.sub(r"(?<=>)\n(?=<(?!span))", "", html)
