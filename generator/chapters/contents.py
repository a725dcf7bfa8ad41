"""Decides which chapters a build has, from the games that each one's front matter names."""

import posixpath
import re
from collections.abc import Collection, Mapping, Sequence
from difflib import get_close_matches
from typing import Any
from urllib.parse import quote

import yaml
from markupsafe import escape

from browser_engine import Game, game_ids, load_game
from browser_engine.english import listed, quoted
from generator.errors import ChapterError
from generator.project import GENERATOR, read_tree
from generator.site.guide import Section

FrontMatter = Mapping[str, Any]

Navigation = list[Any]
"""As in mkdocs.yml: paths, `{title: path}` and `{title: navigation}`."""

_OWN_GAMES = "own/"
"""The folder of the pages made for rule files. In the navigation, it stands for them all."""

_GAME_BY_NAME = re.compile(r"""\bgames(?:\.(\w+)|\[["']([\w-]+)["']\])""")


def supplied_pages() -> dict[str, str]:
    """The source of each page that every site has: whatever is in `generator/pages/`."""
    return {path: data.decode() for path, data in read_tree(GENERATOR / "pages").items()}


def games_in_chapter(matter: FrontMatter, markdown: str) -> set[str]:
    """The IDs that a chapter names, in its front matter or as `games.ID`."""
    named = {dotted or indexed for dotted, indexed in _GAME_BY_NAME.findall(markdown)}
    return named | ({str(matter["game"])} if "game" in matter else set())


def page_url(path: str, index_file: str) -> str:
    """The address of the page whose source is at `path`, from the top of the site."""
    folder, name = posixpath.split(posixpath.splitext(path)[0])
    if name in ("index", "README"):
        return quote(posixpath.join(folder, index_file))
    return quote(posixpath.join(folder, name) + (".html" if index_file else "/"))


class Contents:
    def __init__(
        self,
        sections: Sequence[Section],
        pages: Mapping[str, FrontMatter],
        added: Collection[str] = (),
    ) -> None:
        """`pages` has the front matter of each chapter, and `added` the IDs that `--rules` gave."""
        replaced = set(added).intersection(game_ids())  # The chapters are about other rules.
        present = [section.game.id for section in sections if section.game.id not in replaced]
        self.game_of = {path: str(pages[path]["game"]) for path in pages if "game" in pages[path]}
        self.dropped = {path for path, id in self.game_of.items() if id not in present}
        """The chapters of built-in games that this build leaves out."""
        for path in sorted(self.dropped):
            if self.game_of[path] not in game_ids():
                raise ChapterError(f"{path}: {no_such_game(self.game_of[path], present)}")
        self.homes: dict[str, str] = {}
        """The first page to read about each game."""
        kept = (path for path in self.game_of if self.game_of[path] not in replaced)
        for path in sorted(kept, key=lambda path: not pages[path].get("home")):
            self.homes.setdefault(self.game_of[path], path)
        self.generated: dict[str, str] = {}
        """The source of a page for each rule file that has no chapter, and of each card."""
        self.cards: dict[str, str] = {}
        """The page to print, for each game that has a chapter and a strategy."""
        self._added: Navigation = []
        for section in sections:
            game = section.game
            is_built_in = game.id in game_ids() and game == load_game(game.id)
            if game.id not in self.homes and (game.id in replaced or not is_built_in):
                self._add_home(section)
            if game.id in self.homes and section.strategies and game.moves(game.start):
                self._add_card(section)

    def _add_home(self, section: Section) -> None:
        game, path = section.game, f"{_OWN_GAMES}{section.folder}/index.md"
        self._generate(path, "own_game.md", game, game.name)
        self.homes[game.id] = path
        self._added.append({str(escape(game.name)): [path]})

    def _add_card(self, section: Section) -> None:
        game, path = section.game, f"cards/{section.folder}/index.md"
        self._generate(path, "card.md", game, f"{game.name}: the card", is_searched=False)
        self.cards[game.id] = path

    def _generate(
        self, path: str, template: str, game: Game, title: str, is_searched: bool = True
    ) -> None:
        # Material puts titles and descriptions into pages as they are.
        description = str(escape(game.description or game.name))
        matter = {"title": str(escape(title)), "description": description, "game": game.id}
        search = {} if is_searched else {"search": {"exclude": True}}
        self.generated[path] = (
            f"---\n{yaml.safe_dump(matter | search)}---\n{{% include '{template}' %}}\n"
        )
        self.game_of[path] = game.id

    def navigation(self, entries: Navigation) -> Navigation:
        """The navigation of mkdocs.yml, less what is dropped, with the pages that are added."""
        kept: Navigation = []
        for entry in entries:
            is_titled = isinstance(entry, dict) and len(entry) == 1
            [(title, target)] = entry.items() if is_titled else [(None, entry)]
            if target == _OWN_GAMES:
                kept += [{title: self._added}] if title and self._added else self._added
            elif title and target and isinstance(target, list):
                kept += [{title: inner}] if (inner := self.navigation(target)) else []
            elif not (isinstance(target, str) and target in self.dropped):
                kept.append(entry)
        return kept

    def unlinked(self, path: str, markdown: str) -> str:
        """The page at `path`, with its links to dropped pages left as plain text."""

        def replace(link: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), link[2]))
            return link[1] if target in self.dropped else link[0]

        return re.sub(r"\[([^\[\]]+)\]\(([\w./-]+\.md)[^)]*\)", replace, markdown)


def no_such_game(id: str, present: Sequence[str]) -> str:
    remedy = "Add it to `games`" if id in game_ids() else "Add its rule file to `rules`"
    if id not in game_ids() and (like := get_close_matches(id, [*present, *game_ids()], 1)):
        return f"There is no game {quoted(id)}. Did you mean {quoted(like[0])}?"
    return f"This site has no game {quoted(id)}, only {listed(present)}. {remedy} in mkdocs.yml."
