"""Gathers the engine's files for the browser."""

from jinja2 import ModuleLoader

from browser_engine.view import COMPILED, environment
from generator.project import ENGINE, read_tree

_TEMPLATES = "view/templates/"


def engine_sources() -> dict[str, bytes]:
    """The package, by archive path. Templates go as Python, so the browser never parses one."""
    sources = {}
    for path, data in read_tree(ENGINE).items():
        if path.startswith(_TEMPLATES):
            name = path.removeprefix(_TEMPLATES)
            code = environment().compile(data.decode(), name, raw=True, defer_init=True)
            sources[f"{COMPILED}/{ModuleLoader.get_module_filename(name)}"] = code.encode()
        else:
            sources[f"{ENGINE.name}/{path}"] = data
    return sources
