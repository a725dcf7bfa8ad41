"""Which terms make a rule together, and how a rule is written down."""

from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches

from ..english import quoted
from ..errors import StrategyError
from ..game import Game
from ..model import Player
from .sentences import in_words
from .terms import Part, Rule, Term
from .vocabulary import vocabulary_of

MOST_WORDS = 25


def rule_of(terms: Iterable[Term]) -> Rule:
    return tuple(
        sorted(set(terms), key=lambda term: (term.part, term.denies is not None, term.name))
    )


def write_rule(rule: Rule) -> str:
    """Such as "corner, threat, not allows-decider"."""
    return ", ".join(term.name for term in rule)


def read_rule(game: Game, side: Player, text: str) -> Rule:
    terms = vocabulary_of(game, side)
    names = [" ".join(name.lower().split()) for name in text.split(",")]
    for name in names:
        if name not in terms:
            near = get_close_matches(name, terms, n=1)
            hint = f"Did you mean “{near[0]}”?" if near else "`oxo strategy --terms` lists them."
            raise StrategyError(
                f"{quoted(name)} is not a term for the {side} player of {game.name}. {hint}"
            )
    rule = rule_of(terms[name] for name in names)
    if problem := objection(game, side, rule):
        raise StrategyError(f"{quoted(text, 100)} is not a rule: {problem}.")
    return rule


def objection(game: Game, side: Player, rule: Rule) -> str:
    """Why these terms make no clear sentence, or "" if they do."""
    parts = Counter(Part.MOST if term.ranks else term.part for term in rule)
    for part, noun in _AT_MOST_ONE.items():
        if parts[part] > 1:
            return f"a rule can have only one {noun}"
    if parts.keys() <= {Part.SITUATION}:
        return "it does not say what to play"
    says_where = parts[Part.CELL] or parts[Part.RELATION]
    if says_where and not parts[Part.ACTION] and _chooses_to_convert(game, side):
        return "it says where to play, but not whether to place or to corrupt"
    if len(in_words(game, side, rule).split()) > MOST_WORDS:
        return f"its sentence would have more than {MOST_WORDS} words"
    return ""


def _chooses_to_convert(game: Game, side: Player) -> bool:
    return game.traits.can_convert and "corrupt" in vocabulary_of(game, side)


_AT_MOST_ONE = {
    Part.SITUATION: "situation",
    Part.ACTION: "kind of move",
    Part.CELL: "kind of cell",
    Part.MOST: "“most” or “fewest”",
}
