"""Loads the templates: from their sources, or in the browser from modules compiled by the build."""

import re
from functools import cache
from pkgutil import get_data
from typing import Any

from jinja2 import BaseLoader, Environment, FunctionLoader, ModuleLoader, StrictUndefined
from markupsafe import Markup

from ..archives import ENGINE_ZIP, IN_BROWSER, TEMPLATES
from ..english import counted, listed, sentence
from .tactic_links import TacticLinks

COMPILED = "compiled_templates"
"""The folder, beside the engine's package, in which a bundle holds the compiled templates."""


def _source(name: str) -> str:
    return (get_data("browser_engine", f"view/templates/{name}") or b"").decode()


def _loader() -> BaseLoader:
    if not IN_BROWSER:
        return FunctionLoader(_source)
    archives = dict.fromkeys([ENGINE_ZIP, *TEMPLATES.values()])
    return ModuleLoader([f"/{archive}/{COMPILED}" for archive in archives])


def with_code(message: object) -> Markup:
    """A message as HTML, with each `span` as code. What it quotes of a user's text is left be."""
    parts = re.findall(r"`([^`]+)`|(“[^”]*”|.)", str(message), re.DOTALL)
    return Markup().join(Markup("<code>%s</code>") % code if code else text for code, text in parts)


@cache
def environment() -> Environment:
    templates = Environment(
        loader=_loader(),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(counted=counted, listed=listed, sentence=sentence, with_code=with_code)
    templates.globals.update(tactic_links=TacticLinks)
    return templates


def render(template: str, **context: Any) -> Markup:
    return Markup(environment().get_template(template).render(context))
