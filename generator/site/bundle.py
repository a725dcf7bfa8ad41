"""Gathers the engine's files for the browser, and shares them out among its archives."""

import json
from collections.abc import Iterable
from pathlib import PurePosixPath

from jinja2 import ModuleLoader

from browser_engine.archives import BUILT_STRATEGIES, ENGINE_ZIP, MODULES, archive_of_template
from browser_engine.solving import PROOF_SUFFIX
from browser_engine.view import COMPILED, environment
from generator.project import ENGINE, read_tree
from generator.site.guide import Section

_TEMPLATES = "view/templates/"


def engine_archives() -> dict[str, dict[str, bytes]]:
    """Each archive's files, by path. Templates go as Python, so the browser never parses one."""
    archives: dict[str, dict[str, bytes]] = {}
    for path, data in read_tree(ENGINE).items():
        if path.startswith(_TEMPLATES):
            name = path.removeprefix(_TEMPLATES)
            file = f"{COMPILED}/{ModuleLoader.get_module_filename(name)}"
            archive, data = archive_of_template(name), _compiled(name, data)
        elif path.endswith(PROOF_SUFFIX):
            file = PurePosixPath(path).name
            archive = f"{file}.zip"
        else:
            file = f"{ENGINE.name}/{path}"
            archive = _archive_of(file)
        archives.setdefault(archive, {})[file] = data
    return archives


def built_strategies(sections: Iterable[Section]) -> dict[str, bytes]:
    """The file that spares a browser any search for the strategies of the site's own games."""
    records = {
        section.game.id: {side: each.as_json() for side, each in section.strategies.items()}
        for section in sections
    }
    return {BUILT_STRATEGIES: json.dumps(records).encode()}


def _compiled(name: str, source: bytes) -> bytes:
    return environment().compile(source.decode(), name, raw=True, defer_init=True).encode()


def _archive_of(file: str) -> str:
    module = file.removesuffix(".py").replace("/", ".")
    holders = (MODULES[name] for name in MODULES if f"{module}.".startswith(f"{name}."))
    return next(holders, ENGINE_ZIP)
