"""What the live pages share of strategies. A browser downloads it only when one is asked for."""

from .source import strategies_of, strategy_of
from .which_rule import which_rule
from .wording import cited, how_far, moves_in_words, rule_name, why_none

__all__ = [
    "cited",
    "how_far",
    "moves_in_words",
    "rule_name",
    "strategies_of",
    "strategy_of",
    "which_rule",
    "why_none",
]
