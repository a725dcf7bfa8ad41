"""Tells the rules of a lab game to whoever has only its link."""

from functools import lru_cache

from ..rules import describe_rules
from ..view import encode, render
from .parameters import Parameters
from .reply import Reply
from .site import Site


def with_lab_rules(reply: Reply, site: Site) -> Reply:
    """The reply with the rules in words at its foot, if its address carries any."""
    toml = Parameters(reply.query).get("rules")
    return reply._replace(html=f"{reply.html}{_section(toml, site.index_file)}") if toml else reply


@lru_cache(maxsize=8)
def _section(toml: str, index_file: str) -> str:
    lab = f"../lab/{index_file}?{encode({'rules': toml})}"
    return render("lab_rules.html", rules=describe_rules(toml), lab=lab)
