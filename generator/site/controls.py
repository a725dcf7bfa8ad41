"""Reads what a reader can do next from a live page's HTML."""

import re
from html import unescape
from html.parser import HTMLParser

_CELL = re.compile(r'<button [^>]*\bdata-cell="[^>]*\bdata-go="([^"]*)"')


def moves_in(html: str) -> list[str]:
    """The query of each cell that can be played."""
    return [unescape(query) for query in _CELL.findall(html)]


def settings_in(html: str) -> list[dict[str, str]]:
    """What the page's form submits, after each change that can be made to one of its menus."""
    form = _Form()
    form.feed(html)
    changes = (change for change in form.options if change not in form.values.items())
    return [form.values | {name: value} for name, value in changes]


class _Form(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.values: dict[str, str] = {}
        self.options: list[tuple[str, str]] = []
        self._menu = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        name, value = attributes.get("name") or "", attributes.get("value") or ""
        if tag == "input" and name:
            self.values[name] = value
        elif tag == "select":
            self._menu = name
        elif tag == "option":
            self.options.append((self._menu, value))
            if "selected" in attributes:
                self.values[self._menu] = value
