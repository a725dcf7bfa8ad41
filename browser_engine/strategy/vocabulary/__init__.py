"""Every term that a rule may use in some game. `docs/manual/strategies.md` lists them."""

from functools import lru_cache

from ...game import Game
from ...model import Player
from ..terms import Term
from .actions import action_terms
from .cells import cell_terms
from .effects import effect_terms
from .nouns import nouns_of
from .relations import relation_terms
from .situations import situation_terms

__all__ = ["nouns_of", "vocabulary_of"]


@lru_cache(maxsize=64)
def vocabulary_of(game: Game, side: Player) -> dict[str, Term]:
    """The terms that make sense for one side of a game, by name."""
    sources = (situation_terms, action_terms, cell_terms, relation_terms, effect_terms)
    return {term.name: term for source in sources for term in source(game, side)}
