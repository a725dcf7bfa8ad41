"""Loads the templates: from their sources, or in the browser from modules compiled by the build."""

import re
from collections.abc import MutableMapping
from functools import cache
from pkgutil import get_data
from typing import Any

from jinja2 import BaseLoader, Environment, FunctionLoader, ModuleLoader, StrictUndefined, Template
from markupsafe import Markup

from ..archives import IN_BROWSER, archive_of_template, require
from ..english import counted, listed, sentence
from .frames import frame_size
from .tactic_links import TacticLinks

COMPILED = "compiled_templates"
"""The folder, beside the engine's package, in which a bundle holds the compiled templates."""


def _source(name: str) -> str:
    return (get_data("browser_engine", f"view/templates/{name}") or b"").decode()


class _ArchiveLoader(BaseLoader):
    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        return _modules_in(require(archive_of_template(name))).load(environment, name, globals)


@cache
def _modules_in(archive: str) -> ModuleLoader:
    return ModuleLoader(f"{archive}/{COMPILED}")


def with_code(message: object) -> Markup:
    """A message as HTML, with each `span` as code. What it quotes of a user's text is left be."""
    parts = re.findall(r"`([^`]+)`|(“[^”]*”|.)", str(message), re.DOTALL)
    return Markup().join(Markup("<code>%s</code>") % code if code else text for code, text in parts)


@cache
def environment() -> Environment:
    templates = Environment(
        loader=_ArchiveLoader() if IN_BROWSER else FunctionLoader(_source),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(counted=counted, listed=listed, sentence=sentence, with_code=with_code)
    templates.globals.update(frame_size=frame_size, tactic_links=TacticLinks)
    return templates


def render(template: str, **context: Any) -> Markup:
    return Markup(environment().get_template(template).render(context))
