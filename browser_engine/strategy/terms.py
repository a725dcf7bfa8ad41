"""The terms that rules are made of: each is a fact about a move, and the words for it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from .candidate import Candidate

NOT = "not "


class Part(IntEnum):
    """Where a term goes in a rule's sentence, in order. Each shows the form of its words."""

    SITUATION = auto()
    """As in “you hold the centre”."""
    ACTION = auto()
    """As in “slide a piece| to”, where what follows the bar is used only before a cell."""
    CELL = auto()
    """As in “a corner”."""
    RELATION = auto()
    """As in “in line with one of your marks”."""
    EFFECT = auto()
    """As in “make a threat”."""
    MOST = auto()
    """As in “block as many lines as you can”. It fits the top scores, unless they are 0."""
    FEWEST = auto()
    """As in “block as few lines as you can”. It fits the lowest scores."""


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    """What a chapter's author writes."""
    part: Part
    words: str
    fact: Callable[[Candidate], int]
    """Whether it holds of a move, or what the move scores."""
    effort: int
    """How hard it is to learn and to see, from 1 to about 20. The search prefers easy terms."""
    jargon: tuple[str, ...] = ()
    """The entries of the glossary that its words rely on."""
    denies: "Term | None" = None

    def __repr__(self) -> str:
        return f"<Term {self.name}>"

    @property
    def phrase(self) -> str:
        """Its words as they read outside a sentence."""
        words = self.words.partition("|")[0]
        return f"do not {words}" if self.denies and self.part is Part.EFFECT else words

    @property
    def ranks(self) -> bool:
        return self.part in (Part.MOST, Part.FEWEST)


def with_denial(term: Term, words: str = "", extra_effort: int = 2) -> Iterator[Term]:
    """A term, and then its opposite. An effect keeps its words, as the sentence adds the "not"."""
    yield term
    yield replace(
        term,
        name=NOT + term.name,
        words=words or term.words,
        effort=term.effort + extra_effort,
        denies=term,
    )


Rule = tuple[Term, ...]
"""In order of part, so that a term which ranks moves comes last."""
