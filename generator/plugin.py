"""The MkDocs plugin. This file and `theme/` hold all that uses the APIs of MkDocs and Material."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands.build import build
from mkdocs.config import config_options as option
from mkdocs.config import load_config
from mkdocs.config.base import Config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException, PluginError
from mkdocs.plugins import BasePlugin, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url
from mkdocs.utils.meta import get_data

from browser_engine import OxoError
from generator.chapters import Chapters, Source
from generator.errors import BuildError
from generator.project import GENERATOR, ROOT
from generator.site.build import Build, Options, Reporter

log = get_plugin_logger("oxo")

_SHELL = "positions/shell/index.md"
_SHELL_SOURCE = "---\ntemplate: shell.html\nsearch: {exclude: true}\n---\n# Position {#verdict}\n"
_UNUSED = re.compile(r"assets/(.*\.map|javascripts/lunr/.*|images/favicon\.png)")
_MATERIAL_SCRIPT = re.compile(r"assets/javascripts/bundle\.\w+\.min\.js")


class GuideConfig(Config):  # type: ignore[no-untyped-call]
    games = option.ListOfItems(option.Type(str), default=[])
    rules = option.ListOfItems(option.File(exists=True), default=[])
    all_pages = option.Type(bool, default=False)
    pyodide_dir = option.Optional(option.Dir(exists=True))
    page_budgets = option.DictOfItems(option.Type(int), default={})


class GuidePlugin(BasePlugin[GuideConfig]):  # type: ignore[no-untyped-call]
    options: Options | None = None
    """Set by `oxo build`, in place of the options in mkdocs.yml."""
    reporter = Reporter(progress=lambda stage, done: None, say=log.info)

    def on_config(self, config: MkDocsConfig) -> None:
        config.theme.dirs.insert(0, str(GENERATOR / "theme"))
        config.theme.static_templates.discard("sitemap.xml")  # It would miss the stamped pages.
        options = self.options or Options(
            games=tuple(self.config.games),
            rules=tuple(map(Path, self.config.rules)),
            all_pages=self.config.all_pages,
            site_url=config.site_url or "",
            pyodide_dir=Path(self.config.pyodide_dir) if self.config.pyodide_dir else None,
        )
        with _explained():
            self._build = Build(
                options, self.config.page_budgets, Path(config.site_dir), self.reporter
            )

    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        pages = {f.src_uri: get_data(f.content_string)[1] for f in files.documentation_pages()}
        self._chapters = chapters = Chapters(self._build.sections, pages)
        for file in list(files):
            if file.src_uri in chapters.contents.dropped or _is_unused(file, config):
                files.remove(file)
            elif _MATERIAL_SCRIPT.fullmatch(file.src_uri):
                file.content_string = _indexing_on_demand(file.content_string)
        for path, source in chapters.contents.generated.items():
            files.append(File.generated(config, path, content=source))
        self._urls = [file.url for file in files.documentation_pages()]
        with _explained():
            sources = [_source(file) for file in files.documentation_pages()]
            self._filled = chapters.fill_all(sources, self.reporter.progress)
        unlisted = InclusionLevel.NOT_IN_NAV
        files.append(File.generated(config, _SHELL, content=_SHELL_SOURCE, inclusion=unlisted))
        config.nav = chapters.contents.navigation(config.nav or [])

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        return self._filled.get(page.file.src_uri, markdown)

    def on_env(self, env: Environment, /, **_: Any) -> None:
        env.globals.update(oxo=self._build, lookup_form=self._chapters.lookup_form)

    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> str:
        if page.file.src_uri != _SHELL:
            return output
        self._shell = output
        return ""

    def on_post_build(self, **_: Any) -> None:
        with _explained():
            self._build.finish(self._shell, (url.removeprefix("./") for url in self._urls))


def _is_unused(file: File, config: MkDocsConfig) -> bool:
    if file.src_uri == "sitemap.xml":
        # MkDocs would copy the theme's template as it stands, since it is no longer rendered.
        return file.src_dir != config.docs_dir
    return _UNUSED.fullmatch(file.src_uri) is not None


def _indexing_on_demand(script: str) -> str:
    """Make Material wait to index the guide until search is opened, as it does on file://.

    It has no option for this, and would do it on every page load, while the engine is starting.
    """
    return script.replace('location.protocol!=="file:"', "false")


def _source(file: File) -> Source:
    root = get_relative_url(".", file.url).rstrip("/") + "/"
    return Source(file.src_uri, get_data(file.content_string)[0], root)


@contextmanager
def _explained() -> Iterator[None]:
    """MkDocs prints a traceback for any error but its own."""
    try:
        yield
    except OxoError as error:
        raise PluginError(str(error)) from error


def run_mkdocs(options: Options, site: Path, reporter: Reporter) -> None:
    """Build the guide into `site`, as `mkdocs build --strict` would."""
    settings: dict[str, Any] = {"site_dir": str(site), "site_url": options.site_url or None}
    try:
        config = load_config(str(ROOT / "mkdocs.yml"), strict=True, **settings)
        config.use_directory_urls = not options.portable
        plugin = config.plugins["oxo"]
        assert isinstance(plugin, GuidePlugin)
        plugin.options, plugin.reporter = options, reporter
        build(config)
    except MkDocsException as error:
        cause = error.__context__ and error.__context__.__cause__
        raise cause if isinstance(cause, OxoError) else BuildError(error.message) from None
