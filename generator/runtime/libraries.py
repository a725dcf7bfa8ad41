"""Reads the libraries that the engine imports from the host's own installation.

The browser therefore runs the very Jinja2 that compiled the templates.
"""

from collections.abc import Iterable
from importlib import resources

LIBRARIES = ("jinja2", "markupsafe")
"""What every page needs."""

LAB_LIBRARIES = ("tomlkit",)
"""What only the rule lab needs, and so only it downloads."""

_LEFT_OUT = {
    f"jinja2/{name}.py"
    for name in (
        *("bccache", "compiler", "lexer", "parser"),  # `sitecustomize.py` stands in for these.
        *("ext", "idtracking", "meta", "nativetypes", "optimizer", "sandbox", "visitor"),
    )
}
"""They serve to compile templates, which the build has done."""


def library_sources(packages: Iterable[str]) -> dict[str, bytes]:
    """Return the Python files of `packages`, which must be flat, by archive path."""
    return {
        f"{package}/{file.name}": file.read_bytes()
        for package in packages
        for file in resources.files(package).iterdir()
        if file.name.endswith(".py") and f"{package}/{file.name}" not in _LEFT_OUT
    }
