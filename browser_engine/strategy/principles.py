"""Says why a rule makes sense wherever it applies. Each sentence follows from what a term means."""

from ..english import counted, sentence
from ..game import Game
from ..model import Move, MoveKind
from ..text import names_of
from .terms import Part, Rule
from .vocabulary import nouns_of

_MIRRORING = "On a symmetrical board, you can look for your answer opposite your opponent's move."
_PRINCIPLES = {
    "double-threat": "Your opponent cannot stop two threats with one move.",
    "winning-threat": "Whether your opponent stops the threat or not, you win.",
    "decider": "With no safe move, your opponent loses whatever they play.",
    "mirror-same": _MIRRORING,
    "mirror-other": _MIRRORING,
    "squeeze": "Your opponent has to move, and every move loses.",
    "threat": "A threat must be answered, which takes away most of your opponent's choice.",
    "safe-threat": "Your opponent must answer, and cannot threaten back, so you keep the lead.",
    "not threat": "The answer to a threat can put a {piece} just where your opponent wants one.",
    "not allows-decider": "A reply like that wins by force, so look for one before you move.",
    "turncoat": "One move both ends your opponent's threat and makes one of your own.",
    "locked-pair": "A corrupted piece stays as it is, so the pair cannot be broken up.",
    "fewest-safe-replies": "A player who runs out of safe moves loses.",
    "fewest-replies": "A player with few moves is the more easily forced into a bad one.",
}
_BLOCKING = "Your opponent cannot complete a {line} while your {piece} is in it."
_WHERE_LINES_ARE_SOUGHT = {
    "block": _BLOCKING,
    "double-block": _BLOCKING,
    "most-blocks": _BLOCKING,
    "most-danger": "The fuller a {line} is, the sooner it becomes a threat.",
    "most-open-lines": "Every open {line} is one in which you may later make a threat.",
    "most-new-lines": "Every {line} that you start is yours to use, until it is blocked.",
}
_WHERE_LINES_ARE_AVOIDED = dict.fromkeys(
    ("not pair", "fewest-pairs"), "A {line} that is nearly full leaves a {cell} that may be unsafe."
)


def principle(game: Game, rule: Rule, move: Move | None) -> str:
    """It may be "". `move` is one that the rule picks."""
    known = _PRINCIPLES.copy()
    if not game.traits.can_convert:
        is_sought = game.traits.lines_are_sought
        known |= _WHERE_LINES_ARE_SOUGHT if is_sought else _WHERE_LINES_ARE_AVOIDED
    nouns = nouns_of(game)._asdict()
    said = [known[term.name].format(**nouns) for term in rule if term.name in known]
    names_cells = any(term.part is Part.CELL and not term.denies for term in rule)
    if names_cells and move and move.kind is not MoveKind.CONVERT:
        said.insert(0, _lines_through(game, move.cell))
    return " ".join(filter(None, said))


def _lines_through(game: Game, cell: int) -> str:
    """How a cell compares with the others, where that helps to explain choosing it."""
    counts = {each: len(game.topology.lines_through[each]) for each in game.topology.cells}
    own, nouns = counts.pop(cell), nouns_of(game)
    is_sought = game.traits.lines_are_sought
    better = [each for each, n in counts.items() if (n > own if is_sought else n < own)]
    worse = [n for n in counts.values() if (n < own if is_sought else n > own)]
    if len(better) > 1 or 2 * len(worse) < len(counts):
        return ""
    cells, more = names_of(game).cells, "more" if is_sought else "fewer"
    rivals = f"only {cells[better[0]]}" if better else f"no other {nouns.cell}"
    return sentence(f"{cells[cell]} is in {counted(own, nouns.line)}, and {rivals} is in {more}.")
