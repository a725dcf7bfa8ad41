"""Rule files: reading, compiling, editing and describing them. Only these read their phrases."""

from .compile import compile_rules
from .controls import CONTROLS, controls_for, with_controls
from .describe import describe_rules
from .odd_starts import start_warnings
from .read import read_rules
from .tables import MAX_RULE_CHARACTERS
from .write import with_changes, with_value

__all__ = [
    "CONTROLS",
    "MAX_RULE_CHARACTERS",
    "compile_rules",
    "controls_for",
    "describe_rules",
    "read_rules",
    "start_warnings",
    "with_changes",
    "with_controls",
    "with_value",
]
