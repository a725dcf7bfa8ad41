"""The plugin's options in mkdocs.yml, which `docs/manual/your-own-guide.md` describes."""

from pathlib import Path

from mkdocs.config import config_options as option
from mkdocs.config.base import Config, ValidationError
from mkdocs.config.defaults import MkDocsConfig

from generator.project import ENGINE, GENERATOR, read_tree
from generator.site.assets import digests_of, fingerprint
from generator.site.guide import DEFAULT_BUDGET
from generator.site.settings import Options, Settings

_PREVIEW_BUDGET = 20


class _Count(option.Type[int]):
    def run_validation(self, value: object) -> int:
        count = super().run_validation(value)
        if count < 0:
            raise ValidationError(f"Expected a number from 0 up but received: {count}")
        return count


class GuideConfig(Config):  # type: ignore[no-untyped-call]
    games = option.ListOfItems(option.Type(str), default=[])
    rules = option.ListOfItems(option.File(exists=True), default=[])
    chapters = option.Optional(option.PathSpec())
    helpers = option.Optional(option.Dir(exists=True))
    board_search = option.Type(bool, default=False)
    offline = option.Type(bool, default=False)
    sitemap = option.Type(bool, default=False)
    stored_moves = option.Type(bool, default=False)
    page_budgets = option.DictOfItems(_Count(int), default={})
    all_pages = option.Type(bool, default=False)
    pyodide_dir = option.Optional(option.Dir(exists=True))


def settings_of(config: MkDocsConfig, options: Options, is_preview: bool) -> Settings:
    """A preview leaves out what only makes a published site answer sooner."""
    ours = _ours(config)
    return Settings(
        site=Path(config.site_dir),
        site_url=config.site_url or "",
        index_file="" if config.use_directory_urls else "index.html",
        page_budgets={} if is_preview else ours.page_budgets,
        default_budget=_PREVIEW_BUDGET if is_preview else DEFAULT_BUDGET,
        all_pages=(options.all_pages or ours.all_pages) and not is_preview,
        pyodide_dir=options.pyodide_dir or (Path(ours.pyodide_dir) if ours.pyodide_dir else None),
        portable=options.portable,
        offline=ours.offline and not options.portable,
        board_search=ours.board_search,
        sitemap=ours.sitemap,
        stored_moves=ours.stored_moves and not is_preview,
    )


def own_sources(config: MkDocsConfig) -> list[str]:
    """What the plugin reads outside `docs/`."""
    ours = _ours(config)
    return [*ours.rules, *filter(None, [ours.helpers])]


def sources_fingerprint(config: MkDocsConfig) -> str:
    """Changes whenever the project's site could."""
    project = [config.config_file_path, config.docs_dir, config.theme.custom_dir]
    paths = map(Path, filter(None, [*project, *own_sources(config), *config.watch]))
    digests: dict[str, str] = {}
    for number, path in enumerate([ENGINE, GENERATOR, *dict.fromkeys(paths)]):
        files = read_tree(path) if path.is_dir() else {path.name: path.read_bytes()}
        digests |= {f"{number}/{name}": digest for name, digest in digests_of(files).items()}
    return fingerprint(digests)


def _ours(config: MkDocsConfig) -> GuideConfig:
    ours: GuideConfig = config.plugins["oxo"].config
    return ours
