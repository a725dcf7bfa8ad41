"""Explains the tactics that some reasons name, where there may be no chapter to link to."""

import re

from .tactics import Tactic

_MEANINGS = {
    Tactic.DOUBLE_THREAT: "Two threats to win, where no single move stops both.",
    Tactic.TURNCOAT: (
        "Corrupting a piece in a line that the opponent was about to poison, "
        "so that you threaten to poison it instead."
    ),
    Tactic.LOCKED_PAIR: (
        "Two corrupted pieces and a gap in one line, which you can fill and then poison."
    ),
    Tactic.POISON: (
        "To win by corrupting a piece so that it completes a line of the opponent's mark."
    ),
    Tactic.SQUEEZE: (
        "A move that threatens nothing, but after which every reply loses at once "
        "or lets you win at once."
    ),
    Tactic.MIRROR: "To play opposite a piece, so that the board is symmetrical about its centre.",
}
"""A meaning comes before any tactic that it names."""


def glossary_for(text: str) -> dict[Tactic, str]:
    """The meaning of each tactic that a text names, and of each that those meanings name."""
    glossary = {}
    for tactic, meaning in _MEANINGS.items():
        if re.search(rf"\b{tactic}", text, re.IGNORECASE):
            glossary[tactic] = meaning
            text += f" {meaning}"
    return {tactic: glossary[tactic] for tactic in Tactic if tactic in glossary}
