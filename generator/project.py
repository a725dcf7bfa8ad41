"""Finds the project to build: one in the current folder, or else the guide's own sources."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import yaml

import browser_engine

GENERATOR = Path(__file__).parent
ENGINE = Path(browser_engine.__file__).parent

_PACKAGED = GENERATOR / "guide"
ROOT = _PACKAGED if _PACKAGED.is_dir() else GENERATOR.parent
"""Holds the guide's `mkdocs.yml` and `docs/`, in a checkout or inside an installed package."""
_CONFIG_FILES = "mkdocs.yml", "mkdocs.yaml", "properdocs.yml", "properdocs.yaml"


class Project(NamedTuple):
    config_file: Path
    is_here: bool = False
    has_site_dir: bool = False
    """Whether its settings say where it is built."""
    passed_over: Path | None = None
    """The settings of a project in the current folder that does not use the plugin."""


def find_project() -> Project:
    """The MkDocs project in the current folder if it uses the plugin, and otherwise the guide."""
    files = list(filter(Path.is_file, map(Path, _CONFIG_FILES)))
    for file in files:
        try:
            settings = _settings_in(file)
            if _has_the_plugin(settings):
                return Project(file, is_here=True, has_site_dir="site_dir" in settings)
        except (OSError, TypeError, ValueError, RecursionError, yaml.YAMLError):
            if b"oxo" in file.read_bytes():  # MkDocs will say what is wrong with it.
                return Project(file, is_here=True)
    return Project(ROOT / "mkdocs.yml", passed_over=next(iter(files), None))


def _has_the_plugin(settings: dict[str, Any]) -> bool:
    """Plugins are listed or keyed by name, and Material's `group` has `plugins` of its own."""
    plugins = settings.get("plugins", ())
    for entry in [plugins] if isinstance(plugins, dict) else plugins:
        options = entry if isinstance(entry, dict) else {entry: ""}
        groups = (each for each in options.values() if isinstance(each, dict))
        if "oxo" in options or any(map(_has_the_plugin, groups)):
            return True
    return False


def _settings_in(file: Path) -> dict[str, Any]:
    """Read as plain text, since MkDocs' own loader would run the code of an unrelated project."""
    settings = dict(yaml.load(file.read_bytes(), yaml.BaseLoader))
    if "INHERIT" not in settings:
        return settings
    inherited = _settings_in(file.parent / settings["INHERIT"])
    if isinstance(settings.get("plugins"), dict) and isinstance(inherited.get("plugins"), dict):
        settings["plugins"] |= inherited["plugins"]
    return inherited | settings


def read_tree(folder: Path) -> dict[str, bytes]:
    """The source files under a folder, by relative path, in a fixed order."""
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in _walk(folder)}


def _walk(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir(), key=lambda each: each.name):
        if not path.name.startswith((".", "__pycache__")):
            yield from _walk(path) if path.is_dir() else [path]
