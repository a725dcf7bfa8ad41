"""What the live pages share of strategies. A browser downloads it only when one is asked for."""

from .lab_section import lab_section
from .source import strategy_of
from .which_rule import which_rule
from .wording import cited, how_far, moves_in_words, rule_name, why_none

__all__ = [
    "cited",
    "how_far",
    "lab_section",
    "moves_in_words",
    "rule_name",
    "strategy_of",
    "which_rule",
    "why_none",
]
