"""One build of the guide: the steps that MkDocs' hooks call, in order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from browser_engine import Game, RulesError
from browser_engine.archives import STRATEGY_ZIP
from browser_engine.model import Player
from browser_engine.solving import solution_for
from generator.runtime import Runtime, prepare_runtime
from generator.site.assets import Assets, gather_assets
from generator.site.bundle import built_strategies, engine_archives
from generator.site.disk_space import check_disk_space
from generator.site.downloads import download_paths
from generator.site.files import write_game_files
from generator.site.guide import Section, plan_section
from generator.site.offline import WORKER, offline_files
from generator.site.page_writer import PageWriter
from generator.site.portable import search_script
from generator.site.settings import Reporter, Settings
from generator.site.sitemap import sitemaps
from generator.site.strategies import add_strategies
from generator.site.workers import collect_less_often
from generator.strategies import Statement


class Build:
    def __init__(
        self,
        games: Sequence[Game],
        stated: Mapping[str, dict[Player, Statement]],
        settings: Settings,
        reporter: Reporter,
    ) -> None:
        """`stated` has the strategies that the chapters give, by game ID."""
        self.settings, self._reporter = settings, reporter
        collect_less_often()
        for number, game in enumerate(games):
            reporter.progress("Solving the games", number / len(games))
            try:
                solution_for(game)
            except RulesError as error:
                raise RulesError(f"{game.id}: {error}") from None
        if settings.all_pages:
            check_disk_space(games, settings.site, reporter.say)
        self.sections = [self._plan(game) for game in games]
        for section in self.sections:
            section.stated = stated.get(section.game.id, {})
        add_strategies(self.sections, reporter.progress)
        reporter.progress("Preparing the browser's Python", 0)
        self._runtime = _runtime(settings.pyodide_dir, reporter.say)

    def _plan(self, game: Game) -> Section:
        settings = self.settings
        budget = settings.page_budgets.get(game.id, settings.default_budget)
        return plan_section(game, budget, settings.index_file, settings.all_pages)

    @cached_property
    def assets(self) -> Assets:
        """Ask only once the pages are filled: their diagrams add to the position files."""
        runtime = self._runtime.adding(STRATEGY_ZIP, built_strategies(self.sections))
        return gather_assets(self.sections, runtime.for_download(), self.settings)

    @property
    def own_paths(self) -> set[str]:
        """The files that `finish` will write, where a project might have one of the same name."""
        paths = {WORKER} if self.settings.offline else set()
        for section in self.sections:
            paths.update(download_paths(section).values() if section.has_downloads else ())
        return paths

    def finish(self, shell: str, page_urls: Iterable[str]) -> None:
        """Add everything else to the pages that MkDocs has written."""
        settings, progress = self.settings, self._reporter.progress
        site, site_url = settings.site, settings.site_url
        _write(site / self.assets.folder, self.assets.files)
        write_game_files(self.sections, PageWriter(shell, site, site_url), progress)
        if settings.sitemap and site_url:
            stamped = (each.path(p) for each in self.sections for p in sorted(each.files))
            _write(site, sitemaps(site_url, [*page_urls, *stamped]))
        if settings.portable:
            _write(site, search_script(site))
        if settings.offline:
            _write(site, offline_files(site, [section.game for section in self.sections]))


@lru_cache(maxsize=1)
def _runtime(pyodide_dir: Path | None, say: Callable[[str], None]) -> Runtime:
    """`mkdocs serve` builds again and again with the same one."""
    return prepare_runtime(engine_archives(), pyodide_dir, say)


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
