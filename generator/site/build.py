"""One build of the guide: the steps that MkDocs' hooks call, in order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from browser_engine import RulesError, solve
from browser_engine.solving import Progress
from generator.games import games_for_site
from generator.project import ENGINE, GENERATOR, ROOT, read_tree
from generator.runtime import prepare_runtime
from generator.site.assets import Assets, digests_of, fingerprint, gather_assets
from generator.site.bundle import engine_sources
from generator.site.disk_space import check_disk_space
from generator.site.files import write_game_files
from generator.site.guide import DEFAULT_BUDGET, plan_section
from generator.site.offline import offline_files
from generator.site.output import write_marker
from generator.site.page_writer import PageWriter
from generator.site.portable import search_script
from generator.site.sitemap import sitemaps
from generator.site.workers import collect_less_often


@dataclass(frozen=True)
class Options:
    """What to build. The defaults give the whole guide."""

    games: Sequence[str] = ()
    rules: Sequence[Path] = ()
    all_pages: bool = False
    portable: bool = False
    site_url: str = ""
    pyodide_dir: Path | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Reporter:
    """Where a build sends its progress and its messages."""

    progress: Progress
    say: Callable[[str], None]


class Build:
    def __init__(
        self, options: Options, budgets: Mapping[str, int], site: Path, reporter: Reporter
    ) -> None:
        self.options, self._site, self.reporter = options, site, reporter
        collect_less_often()
        games = games_for_site(options.games, options.rules)
        for number, game in enumerate(games):
            reporter.progress("Solving the games", number / len(games))
            try:
                solve(game)
            except RulesError as error:
                raise RulesError(f"{game.id}: {error}") from None
        if options.all_pages:
            check_disk_space(games, site, reporter.say)
        index_file = "index.html" if options.portable else ""
        self.sections = [
            plan_section(game, budgets.get(game.id, DEFAULT_BUDGET), index_file, options.all_pages)
            for game in games
        ]
        reporter.progress("Preparing the browser's Python", 0)
        self._runtime = prepare_runtime(engine_sources(), options.pyodide_dir, reporter.say)

    @cached_property
    def assets(self) -> Assets:
        """Ask only once the chapters are filled: their diagrams add to the position files."""
        return gather_assets(self.sections, self._runtime, self.options.portable)

    def finish(self, shell: str, page_urls: Iterable[str]) -> None:
        """Add everything else to the pages that MkDocs has written."""
        site, site_url = self._site, self.options.site_url
        _write(site / self.assets.folder, self.assets.files)
        write_game_files(self.sections, PageWriter(shell, site, site_url), self.reporter.progress)
        if site_url:
            stamped = (each.path(p) for each in self.sections for p in sorted(each.files))
            _write(site, sitemaps(site_url, [*page_urls, *stamped]))
        if self.options.portable:
            _write(site, search_script(site))
            return
        _write(site, offline_files(site, [section.game for section in self.sections]))
        write_marker(site, sources_fingerprint() if self.options == Options() else None)


def sources_fingerprint() -> str:
    """Changes whenever the default site could."""
    folders = (ENGINE, GENERATOR, ROOT / "docs")
    files = {f"{f.name}/{path}": data for f in folders for path, data in read_tree(f).items()}
    return fingerprint(digests_of(files | {"mkdocs.yml": (ROOT / "mkdocs.yml").read_bytes()}))


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
