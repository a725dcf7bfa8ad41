"""Runs a chapter through Jinja2."""

import re
import traceback
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import jinja2
from markupsafe import Markup

from browser_engine import OxoError
from browser_engine.catalogue import grouped
from browser_engine.english import counted, listed, points, sentence
from browser_engine.model import State
from browser_engine.solving import Progress
from browser_engine.view import skill_chart
from generator.chapters.cards import card_scale
from generator.chapters.chapter_game import ChapterGame
from generator.chapters.contents import Contents, FrontMatter, page_url
from generator.chapters.edges import add_edges
from generator.chapters.example import Example
from generator.chapters.helpers import Helpers
from generator.chapters.nested_map import nested_map
from generator.chapters.quantities import checked, in_words, out_of
from generator.chapters.teaching import taught_in
from generator.errors import ChapterError
from generator.runtime import notices
from generator.site.guide import Section
from generator.site.stored_answers import openings
from generator.site.workers import run_in_workers

_WORTH_WORKERS = 20
"""Each worker has to solve the games again, which takes longer than filling fewer pages does."""
_NO_GAME = jinja2.StrictUndefined("there is no `g`, as the front matter has no `game`,")


class Source(NamedTuple):
    """A page to fill."""

    path: str
    markdown: str
    root: str
    """What leads from the finished page to the top of the site."""
    first_line: int = 1
    """Where `markdown` starts in its file, after the front matter."""


class Needs(NamedTuple):
    """What a page adds to one game's section."""

    files: set[State]
    downloads: bool


class Chapters:
    def __init__(
        self,
        sections: Sequence[Section],
        pages: Mapping[str, FrontMatter],
        helpers: Path | None = None,
        added: Collection[str] = (),
    ) -> None:
        """`pages` and `added` are as for `Contents`."""
        self.contents = Contents(sections, pages, added)
        self._sections, self._helpers = sections, Helpers.of(helpers) if helpers else None
        kept = {path: pages[path] for path in pages.keys() - self.contents.dropped}
        for section in sections:
            section.taught = taught_in(kept, section.index_file)
            if home := self.contents.homes.get(section.game.id):
                section.home = page_url(home, section.index_file)

    def fill_all(self, sources: Sequence[Source], progress: Progress) -> dict[str, str]:
        """The Markdown of each page. The positions that they show join their sections' files."""
        _environment(self._helpers)  # A helper that cannot be loaded is no one page's fault.
        if any(".edge(" in source.markdown for source in sources):
            add_edges(self._sections, progress)
        if len(sources) < _WORTH_WORKERS:
            results: Iterable[tuple[str, list[Needs]]] = map(self.fill, sources)
        else:
            results = run_in_workers(Chapters.fill, self, sources)
        filled = {}
        wanted: list[tuple[Section, Needs]] = []
        for source, (markdown, needs) in zip(sources, results, strict=True):
            filled[source.path] = markdown
            wanted += zip(self._sections, needs, strict=True)
            progress("Writing the chapters", len(filled) / len(sources))
        for section, (files, downloads) in wanted:
            section.files |= files
            section.has_downloads |= downloads
        return filled

    def fill(self, source: Source) -> tuple[str, list[Needs]]:
        """One page, and the further files that it needs. No page can affect another."""
        copies = [replace(section, files=section.files.copy()) for section in self._sections]
        try:
            markdown = self._render(source, copies)
        except Exception as error:  # A chapter is its author's code, and may raise anything.
            place = self._helpers.place_of(error) if self._helpers else ""
            raise ChapterError(_explained(error, source) + place) from error
        needs = [
            Needs(copy.files - section.files, copy.has_downloads)
            for copy, section in zip(copies, self._sections, strict=True)
        ]
        return markdown, needs

    def lookup_form(self, base_url: str) -> Markup:
        """The form alone, for a theme's templates."""
        source = Source("", "{{ show.lookup_form() }}", root_of(base_url))
        return Markup(self._render(source, self._sections))

    def _render(self, source: Source, sections: Sequence[Section]) -> str:
        homes, cards, root = self.contents.homes, self.contents.cards, source.root
        games = {
            s.game.id: ChapterGame(s, root, homes.get(s.game.id, ""), cards.get(s.game.id, ""))
            for s in sections
        }
        names: dict[str, object] = {
            "games": games,
            "groups": {title: [games[id] for id in ids] for title, ids in grouped(games).items()},
            "g": games.get(self.contents.game_of.get(source.path, ""), _NO_GAME),
            "root": root,
            "play_openings": partial(openings, sections),
        }
        environment = _environment(self._helpers)
        names["show"] = environment.get_template("figures.html").make_module(names)
        for file in self._helpers.macro_files if self._helpers else ():
            names[file.stem] = environment.get_template(f"helpers/{file.name}").make_module(names)
        return environment.from_string(source.markdown).render(names)


def root_of(base_url: str) -> str:
    """MkDocs' way to the top of the site, as something that a path can be added to."""
    return base_url.rstrip("/") + "/"


@lru_cache(maxsize=1)
def _environment(helpers: Helpers | None) -> jinja2.Environment:
    ours = jinja2.FileSystemLoader(Path(__file__).with_name("templates"))
    theirs = {"helpers": jinja2.FileSystemLoader(helpers.folder, "utf-8-sig")} if helpers else {}
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([ours, jinja2.PrefixLoader(theirs)]),
        autoescape=True,
        finalize=_finalised,
        undefined=jinja2.StrictUndefined,
        extensions=["jinja2.ext.do"],
        keep_trailing_newline=True,
        trim_blocks=True,
        lstrip_blocks=True,
        # Markdown writes a heading's ID as {#id}, which Jinja2 would take for a comment.
        comment_start_string="{##",
        comment_end_string="##}",
    )
    environment.globals.update(
        card_scale=card_scale,
        expect=_expect,
        notices=lambda: Markup(notices()),
        zip=zip,
        nested_map=nested_map,
        skill_chart=skill_chart,
    )
    environment.filters.update(
        checked=checked,
        counted=counted,
        in_words=in_words,
        listed=listed,
        out_of=out_of,
        sentence=sentence,
        n=lambda number: f"{number:,}",
        points=lambda share: points(share, places=1),
        percent=lambda share, places=1: f"{float(share):.{places}%}",
    )
    environment.globals.update(helpers.modules() if helpers else {})
    return environment


@jinja2.pass_context
def _finalised(_context: object, value: object) -> object:
    is_text = isinstance(value, str | Example | ChapterGame) and not isinstance(value, Markup)
    return as_text(str(value)) if is_text else value


def as_text(value: str) -> Markup:
    """Keep a string as text in both HTML and Markdown, by writing its punctuation as entities."""
    special = r"""[&<>"'`*_\[\]{}\\|#~^!@\n]|^[-+=:]|(?<=\d)\.(?= )"""
    return Markup(re.sub(special, lambda match: f"&#{ord(match[0])};", value))


def _expect(*statements: object) -> str:
    """Fail the build unless what the chapter says beside this is true."""
    for number, statement in enumerate(statements, 1):
        if not statement:
            raise ChapterError(f"the solver contradicts statement {number}")
    return ""


def _explained(error: Exception, source: Source) -> str:
    """What went wrong, with the chapter's line."""
    is_plain = isinstance(error, jinja2.TemplateError | OxoError)
    what = str(error) if is_plain else f"{type(error).__name__}: {error}"
    if "'str object' has no attribute" in what:
        what += " (to make a position of some text, use `g.at(board)` or `g.after(moves)`)"
    frames = traceback.extract_tb(error.__traceback__)
    numbers = [frame.lineno for frame in frames if frame.filename in ("<template>", "<unknown>")]
    if not numbers or not numbers[0]:
        return f"{source.path}: {what}"
    line = source.markdown.split("\n")[numbers[0] - 1].strip()
    return f"{source.path}:{source.first_line + numbers[0] - 1}: {what} in: {line}"
