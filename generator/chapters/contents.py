"""Decides which chapters a build has, from the games that each one's front matter names."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml
from markupsafe import escape

from browser_engine import game_ids
from generator.site.guide import Section

Navigation = list[Any]
"""As in mkdocs.yml: paths, `{title: path}` and `{title: navigation}`."""

_OWN_GAMES = "Your games"


class Contents:
    def __init__(self, sections: Sequence[Section], pages: Mapping[str, Mapping[str, Any]]) -> None:
        """`pages` has the front matter of each page in `docs/`."""
        present = {section.game.id for section in sections}
        self.dropped = {
            path
            for path, matter in pages.items()
            if "game" in matter and matter["game"] not in present
        }
        self.game_of = {path: matter["game"] for path, matter in pages.items() if "game" in matter}
        self.homes = {self.game_of[path]: path for path in pages if pages[path].get("home")}
        """The first page to read about each game."""
        self.generated: dict[str, str] = {}
        """The source of each page that a rule file adds."""
        self._added: Navigation = []
        for section in sections:
            if section.game.id not in game_ids():
                self._add(section)

    def _add(self, section: Section) -> None:
        game, path = section.game, f"own/{section.folder}/index.md"
        # Material puts titles and descriptions into pages as they are.
        title, description = str(escape(game.name)), str(escape(game.description or game.name))
        matter = {"title": title, "description": description, "game": game.id}
        self.generated[path] = f"---\n{yaml.safe_dump(matter)}---\n{{% include 'own_game.md' %}}\n"
        self.game_of[path], self.homes[game.id] = game.id, path
        self._added.append({title: [path]})

    def navigation(self, listed: Navigation) -> Navigation:
        """The navigation of mkdocs.yml, less what is dropped, with added games before the end."""
        *chapters, manual = self._pruned(listed)
        return [*chapters, *([{_OWN_GAMES: self._added}] if self._added else []), manual]

    def _pruned(self, entries: Navigation) -> Navigation:
        kept = []
        for entry in entries:
            [(title, target)] = entry.items() if isinstance(entry, dict) else [(None, entry)]
            if isinstance(target, list):
                kept += [{title: inner}] if (inner := self._pruned(target)) else []
            elif target not in self.dropped:
                kept.append(entry)
        return kept

    def unlinked(self, path: str, markdown: str) -> str:
        """The page at `path`, with its links to dropped pages left as plain text."""

        def replace(link: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link[2]))
            return link[1] if target in self.dropped else link[0]

        return re.sub(r"\[([^\[\]]+)\]\(([\w./-]+\.md)[^)]*\)", replace, markdown)
