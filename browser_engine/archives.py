"""The parts of the engine that a browser downloads only once a page needs them.

Importing such a module, or reading such a file, raises `ArchiveNeeded` until its archive is there.
The worker then adds the archive, and asks again. Outside a browser everything is always there.
"""

import sys
from typing import TYPE_CHECKING
from zipimport import zipimporter

if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec

IN_BROWSER = sys.platform == "emscripten"
ENGINE_ZIP = "engine.zip"
LAB_ZIP = "lab.zip"
SEARCH_ZIP = "search.zip"
STRATEGY_ZIP = "strategy.zip"
PROGRESS_ZIP = "progress.zip"
WORKSHEETS_ZIP = "worksheets.zip"

_SEARCH = """
    board_tree estimator exact findings forced_wins guesser last_resorts line_tree move_prover
    move_table position_search proven_solution reaching retracing safety searches solution
    stored_strategy tree
""".split()  # noqa: SIM905

MODULES = {
    **{f"browser_engine.solving.search.{name}": SEARCH_ZIP for name in _SEARCH},
    "browser_engine.solving.playouts": SEARCH_ZIP,
    "tomlkit": LAB_ZIP,
    "browser_engine.rules.draw": LAB_ZIP,
    "browser_engine.rules.resize": LAB_ZIP,
    "browser_engine.rules.sketch": LAB_ZIP,
    "browser_engine.app.lab": LAB_ZIP,
    "browser_engine.strategy": STRATEGY_ZIP,
    "browser_engine.view.strategy_view": STRATEGY_ZIP,
    "browser_engine.app.strategies": STRATEGY_ZIP,
    "browser_engine.app.drill": STRATEGY_ZIP,
    "browser_engine.app.daily": PROGRESS_ZIP,
    "browser_engine.app.progress": PROGRESS_ZIP,
    "browser_engine.app.worksheets": WORKSHEETS_ZIP,
}
"""The archive of each module or package that is not in `engine.zip`."""

_TEMPLATES = {
    LAB_ZIP: ("lab.", "lab_drawing", "lab_fairer", "lab_parts", "lab_results", "skill_chart"),
    STRATEGY_ZIP: ("strategy", "drill"),
    PROGRESS_ZIP: ("daily", "progress"),
    WORKSHEETS_ZIP: ("worksheet",),
}
"""How the names of each archive's templates begin."""

BUILT_STRATEGIES = "strategies.json"
"""What a build adds to `strategy.zip`: `{GAME: {SIDE: Strategy.as_json()}}`."""


class ArchiveNeeded(Exception):  # noqa: N818 (it is no error)
    """The browser must download an archive, which this names, and then ask again."""


def archive_of_template(name: str) -> str:
    return next((each for each in _TEMPLATES if name.startswith(_TEMPLATES[each])), ENGINE_ZIP)


def require(archive: str) -> str:
    """In a browser, the archive's path."""
    if (path := f"/{archive}") not in sys.path:
        raise ArchiveNeeded(archive)
    return path


def opened(archive: str, folder: str = "") -> zipimporter:
    """In a browser, what reads a folder of an archive."""
    return zipimporter(f"{require(archive)}/{folder}")


class _Finder:
    """Is asked for any module that Python has not found in the usual places."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        if name not in MODULES:
            return None
        package = name.rpartition(".")[0]
        return opened(MODULES[name], package.replace(".", "/")).find_spec(name)


if IN_BROWSER:
    sys.meta_path.append(_Finder)
