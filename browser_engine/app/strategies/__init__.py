"""What the live pages share of strategies. A browser downloads it only when one is asked for."""

from .lab_section import lab_section
from .source import strategy_of
from .which_rule import which_rule
from .wording import cited, hint_for, rule_name, why_none

__all__ = [
    "cited",
    "hint_for",
    "lab_section",
    "rule_name",
    "strategy_of",
    "which_rule",
    "why_none",
]
