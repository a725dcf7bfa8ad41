"""Tells Material from its fork MaterialX. Both install a package called `material`."""

from importlib import import_module, metadata
from typing import NamedTuple


class Theme(NamedTuple):
    title: str
    distribution: str


THEMES = {
    "material": Theme("Material for MkDocs", "mkdocs-material"),
    "materialx": Theme("MaterialX", "mkdocs-materialx"),
}
"""By the name that mkdocs.yml gives."""


def installed_theme() -> Theme:
    """Whichever was installed last, as pip still lists the other."""
    original, fork = THEMES.values()
    if not _versions(fork):
        return original
    return original if import_module("material").__version__ in _versions(original) else fork


def _versions(theme: Theme) -> list[str]:
    return [each.version for each in metadata.distributions(name=theme.distribution)]
