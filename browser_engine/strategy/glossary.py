"""Explains the words that a strategy's rules use."""

from collections.abc import Iterable

from ..game import Game
from ..model import MoveKind, Player
from .terms import Part, Rule
from .vocabulary import nouns_of

_MEANINGS = {
    "threat": "A way to win at once that you would have if it were your turn again.",
    "double threat": "Threats in two different {cell}s, where no one move stops both.",
    "counter-threat": "A reply that stops your threat and makes a threat of its own.",
    "safe move": "A move that does not lose at once, and does not allow a win at once.",
    "squeeze": "A move that threatens nothing, but leaves your opponent no safe move.",
    "turncoat": (
        "Corrupting a piece in a line that your opponent was about to win by corrupting, so that "
        "you threaten to win by that line instead."
    ),
    "locked pair": (
        "Two corrupted pieces of your opponent's mark in a line with a gap, which you can fill "
        "and then corrupt to win."
    ),
    "pair": "A {line} with two of one mark, one of them your move, and its third {cell} free.",
    "one short": "A {line} through your move that has one free {cell}, and one mark in the rest.",
    "open line": "A {line} through your move that holds nothing but the mark that you play.",
    "empty line": "A {line} through your move that holds nothing else.",
    "block": "To block a {line} is to play in it when all its {piece}s are of the other mark.",
    "danger": (
        "Take the {line}s through a {cell} that hold nothing but your opponent's {piece}s. Each "
        "counts 1, doubled for every {piece} in it. Their total is the danger that playing there "
        "removes."
    ),
    "edge cell": "A cell on the border of the board that is not a corner.",
    "inner cell": "A cell that is not on the border of the board.",
    "middle cell": "One of the cells nearest the middle of the board.",
    "in line": "In the same winning line, whatever else stands in it.",
    "directly opposite": "On the other side of the middle of the board, and as far from it.",
    "side by side": "In the next cell up, down, left or right.",
    "touching": "In the next cell up, down, left, right or diagonally.",
    "knight's move": "Two cells along and one across.",
    "symmetrical": (
        "After your move, each empty {cell} is directly opposite an empty one, and each {piece} "
        "opposite one of the same mark, unless the rule says otherwise. The centre is ignored."
    ),
    "kill": "To kill a board is to complete a line on it. Until then it is alive.",
}


def glossary_of(game: Game, side: Player, rules: Iterable[Rule]) -> dict[str, str]:
    """Each word that needs it, in the order that the rules use them, and its meaning."""
    terms = [term for rule in rules for term in rule]
    nouns = nouns_of(game)._asdict()
    entries = {word: _MEANINGS[word].format(**nouns) for term in terms for word in term.jargon}
    entries = {word.replace("line", nouns["line"]): meaning for word, meaning in entries.items()}
    if any(term.part in (Part.CELL, Part.RELATION) for term in terms):
        if any(move.kind is MoveKind.SLIDE for move in game.all_moves[side]):
            entries["where a piece goes"] = (
                "A rule names the cell where a piece ends, whether it is placed or slid. A piece "
                "that slides does not count as standing where it was."
            )
        if game.traits.can_convert:
            entries["whose piece"] = "A corrupted piece belongs to the mark that it now counts as."
    return entries
