"""What the plugin does at each step of MkDocs' build. It is a guest, and adds without replacing."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands import build as mkdocs_build
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from browser_engine import OxoError, game_ids
from browser_engine.english import quoted
from generator.chapters import Blocks, Chapters, FrontMatter, root_of, statements_in, supplied_pages
from generator.chapters.fences import Fence
from generator.errors import BuildError
from generator.games import id_of, warn_about
from generator.plugin.config import (
    GuideConfig,
    own_sources,
    settings_of,
    sources_fingerprint,
)
from generator.plugin.frame import framed
from generator.plugin.pages import PageText, base_url, default_game, games_of, read_page
from generator.plugin.themes import check_theme
from generator.project import GENERATOR
from generator.site.build import Build
from generator.site.output import write_marker
from generator.site.settings import Options, Reporter

log = get_plugin_logger("oxo")

_SHELL = "oxo/positions/shell.html"
"""The template that position pages are stamped into. No other plugin takes it for a page.

It is as deep as they are, since some plugins make links relative to a template's name.
"""

# The shell is kept back from the site, and MkDocs would say so as if it were a fault.
mkdocs_build.log.addFilter(
    lambda record: record.levelno > logging.INFO or _SHELL not in record.getMessage()
)

ASKED: ContextVar[tuple[Options, Reporter] | None] = ContextVar("asked", default=None)
"""Set by `oxo build`. It cannot tell the plugin itself, which a `group` loads only later."""

_FIRST, _LAST = 100, -101
"""Priorities. Other plugins keep between 100 and -100."""


@contextmanager
def _explained() -> Iterator[None]:
    """MkDocs prints a traceback for any error but its own."""
    try:
        yield
    except OxoError as error:
        raise PluginError(str(error)) from error


class GuidePlugin(BasePlugin[GuideConfig]):  # type: ignore[no-untyped-call]
    options = Options()
    reporter = Reporter(progress=lambda stage, done: None, say=log.info)
    _is_preview = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_preview = command == "serve"

    @_explained()
    def on_config(self, config: MkDocsConfig) -> None:
        self.options, self.reporter = ASKED.get() or (self.options, self.reporter)
        check_theme(config)
        self._sources = None if self.options != Options() else sources_fingerprint(config)
        config.watch.extend(own_sources(config))
        config.theme.dirs.append(str(GENERATOR / "theme"))
        config.theme.static_templates.add(_SHELL)
        if self.config.sitemap:
            config.theme.static_templates.discard("sitemap.xml")

    # Choosing the games and the pages

    @event_priority(_LAST)
    @_explained()
    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        """Last, as other plugins may add pages, or expect each page to have a file."""
        built = filter(self._is_built, files.documentation_pages(inclusion=InclusionLevel.all))
        self._pages = {file.src_uri: read_page(file, self.config) for file in built}
        games = games_of(self._pages, self.config, self.options)
        warn_about(games, self.reporter.say)  # A warning in the log would fail a strict build.
        for id in self.config.page_budgets.keys() - {*game_ids(), *(game.id for game in games)}:
            log.warning(f"`page_budgets` names {quoted(id)}, which is no game's ID.")
        settings = settings_of(config, self.options, self._is_preview)
        self._build = Build(games, statements_in(self._chapter_matter()), settings, self.reporter)
        self._supply(supplied_pages(), files, config)
        helpers = Path(self.config.helpers) if self.config.helpers else None
        added = [id_of(path) for path in self.options.rules]
        self._chapters = Chapters(self._build.sections, self._chapter_matter(), helpers, added)
        contents = self._chapters.contents
        for path in contents.dropped:
            files.remove(self._pages.pop(path).file)
        self._supply(contents.generated, files, config)
        config.nav = config.nav and contents.navigation(config.nav)
        sitemap = files.get_file_from_path("sitemap.xml")
        if self.config.sitemap and sitemap and sitemap.src_dir != config.docs_dir:
            files.remove(sitemap)  # No longer rendered, the theme's template would be copied.

    def _chapter_matter(self) -> dict[str, FrontMatter]:
        return {path: page.matter for path, page in self._pages.items() if page.is_chapter}

    def _supply(self, sources: Mapping[str, str], files: Files, config: MkDocsConfig) -> None:
        """Add pages, outside the navigation unless it lists them, where the project has none."""
        taken = {file.dest_uri for file in files if self._is_built(file)}
        for path, source in sources.items():
            unlisted = InclusionLevel.NOT_IN_NAV
            file = File.generated(config, path, content=source, inclusion=unlisted)
            # Some plugins expect every file to have a path. MkDocs still takes the content given.
            file.abs_src_path = str(Path(config.docs_dir, path))
            if file.dest_uri in taken:
                continue
            if unpublished := files.get_file_from_path(path):
                files.remove(unpublished)
            files.append(file)
            self._pages[path] = read_page(file, self.config, is_supplied=True)

    def _is_built(self, file: File) -> bool:
        """A draft is built only in a preview."""
        is_draft = file.inclusion is InclusionLevel.DRAFT
        return self._is_preview if is_draft else file.inclusion is not InclusionLevel.EXCLUDED

    # Filling them

    @event_priority(_LAST)
    @_explained()
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """Only now are the pages' addresses settled: a blog moves its posts."""
        sources = [page.source for page in self._pages.values() if page.is_chapter]
        self._filled = self._chapters.fill_all(sources, self.reporter.progress)
        self._blocks: dict[str, Blocks] = {}
        self._files = files
        for path in sorted(self._build.own_paths & {file.dest_uri for file in files}):
            raise BuildError(f"The oxo plugin would replace this project's {path}. Rename it.")

    @event_priority(_FIRST)
    def _fill(self, markdown: str, /, *, page: Page, config: MkDocsConfig, **_: Any) -> str:
        path = page.file.src_uri
        is_supplied = page.file.generated_by == "oxo"
        if is_supplied and "navigation.tabs" not in (config.theme.get("features") or ()):
            # The sidebar is then the only way to the rest of the site.
            page.meta["hide"] = [each for each in page.meta.get("hide", ()) if each != "navigation"]
        return self._chapters.contents.unlinked(path, self._filled.get(path, markdown))

    @event_priority(_LAST)
    def _lift_blocks(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        blocks = self._blocks[page.file.src_uri] = Blocks(markdown)
        return blocks.markdown

    on_page_markdown = CombinedEvent(_fill, _lift_blocks)

    @event_priority(_FIRST)
    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        path, root = page.file.src_uri, root_of(base_url(page.file))
        text = self._pages.get(path)
        if text and text.is_chapter and not page.is_homepage:
            # Material unescapes a title from anywhere else, and this may hold a game's name.
            page.meta.setdefault("title", page.title)
        game = (text and text.game) or default_game(self.config)
        refuse = partial(_refuse, path, text)
        blocks = self._blocks[path]
        # A feed is made from these two, and not from what this returns.
        page.content = blocks.drawn(html, self._build.sections, game, root, refuse)
        page.markdown = blocks.in_plain_text(page.markdown or "")
        return page.content

    # Rendering them

    def on_env(self, env: Environment, /, **_: Any) -> None:
        self._env = env
        portable = self._build.settings.portable
        env.globals["oxo"] = {"portable": portable, "lookup_form": self._chapters.lookup_form}

    def on_template_context(
        self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig
    ) -> None:
        if template_name == _SHELL:
            page = context["page"] = _stand_in_page(config, self._files)
            context["base_url"] = base_url(page.file)
        self._base_url = context["base_url"]

    @event_priority(_FIRST)
    @_explained()
    def _frame_template(self, html: str, /, *, template_name: str, **_: Any) -> str:
        is_shell = template_name == _SHELL
        game = "@@game @@" if is_shell else ""
        return framed(html, self._env, self._build, self._base_url, game, is_shell)

    @event_priority(_LAST)
    def _keep_shell(self, html: str, /, *, template_name: str, **_: Any) -> str:
        if template_name != _SHELL:
            return html
        self._shell = html
        return ""

    on_post_template = CombinedEvent(_frame_template, _keep_shell)

    @event_priority(_FIRST)
    @_explained()
    def on_post_page(self, html: str, /, *, page: Page, **_: Any) -> str:
        text = self._pages.get(page.file.src_uri)
        game, is_chapter = (text.game, text.is_chapter) if text else ("", False)
        return framed(html, self._env, self._build, base_url(page.file), game, is_chapter)

    @event_priority(_LAST)
    @_explained()
    def on_post_build(self, **_: Any) -> None:
        urls = (file.url.removeprefix("./") for file in self._files.documentation_pages())
        self._build.finish(self._shell, urls)
        if not self._build.settings.portable:
            write_marker(self._build.settings.site, self._sources)


def _stand_in_page(config: MkDocsConfig, files: Files) -> Page:
    """A page as deep in the site as a position's, with a heading for the theme to skip to."""
    file = File("positions/game/index.md", None, config.site_dir, config.use_directory_urls)
    file.content_string = "# Verdict"
    page = Page("@@title @@", file, config)
    page.canonical_url = page.canonical_url and "@@url @@"
    page.read_source(config)
    page.render(config, files)
    return page


def _refuse(path: str, page: PageText | None, fence: Fence, line: int, message: str) -> None:
    """Warn of a bad block, which fails a strict build. One that a template made has no line."""
    pieces = page.text.split(fence.text) if page else []
    before = fence.text.join(pieces[: fence.twins_before + 1])
    number = before.count("\n") + 1 + line
    is_found = len(pieces) > fence.twins_before + 1
    log.warning(f"{path}:{number}: {message}" if is_found else f"{path}: {message}")
