"""Checks that a project's theme is Material or its fork MaterialX, and is what it says it is."""

from collections.abc import Container

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.utils import get_theme_dir, get_theme_names

from generator.errors import BuildError
from generator.runtime.material import THEMES, installed_theme


def check_theme(config: MkDocsConfig) -> None:
    """A theme that extends either will do."""
    folders = (get_theme_dir(name) for name in get_theme_names() if name in THEMES)
    if not any(folder in config.theme.dirs for folder in folders):
        raise BuildError(
            "The oxo plugin needs the Material theme, and this project has "
            f"{repr(config.theme.name) if config.theme.name else 'one of its own'}. "
            "Put `name: material` under `theme` in mkdocs.yml."
        )
    wanted, found = THEMES.get(config.theme.name or ""), installed_theme()
    if wanted and wanted != found:
        raise BuildError(
            f"This project's theme is {wanted.title}, but {found.title} has been installed over "
            "it: they use the same folder. To put it back, run:\n"
            f"pip uninstall --yes {found.distribution} {wanted.distribution}\n"
            f"pip install {wanted.distribution}"
        )
    if not isinstance(config.theme.get("features") or [], Container):
        raise BuildError("`features` under `theme` in mkdocs.yml must be a list.")
