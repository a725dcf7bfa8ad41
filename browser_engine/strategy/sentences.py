"""Puts a rule into one sentence: "If you hold the centre, take a corner that makes a threat"."""

from ..english import sentence
from ..game import Game
from ..model import MoveKind, Player
from .terms import Part, Rule, Term
from .vocabulary import nouns_of


def in_words(game: Game, side: Player, rule: Rule) -> str:
    terms = {part: [term for term in rule if term.part is part] for part in Part}
    effects = sorted(terms[Part.EFFECT], key=lambda term: term.denies is not None)
    rankings = [term for term in rule if term.ranks]
    where, conditions = _where(game, terms[Part.CELL], terms[Part.RELATION])
    joint = ", if that"
    if terms[Part.ACTION]:
        action, _, preposition = terms[Part.ACTION][0].words.partition("|")
        order = f"{action}{preposition} {where}" if where else action
    elif where:
        moves = game.all_moves[side]
        kinds, pieces = {move.kind for move in moves}, {move.piece for move in moves}
        takes = kinds.isdisjoint((MoveKind.CONVERT, MoveKind.SWAP)) and len(pieces) == 1
        order = f"take {where}" if takes else f"play in {where}"
        if (
            takes
            and MoveKind.SLIDE not in kinds
            and _is_indefinite(where)
            and " that " not in where
        ):
            joint = " that"
    elif effects and not effects[0].denies:
        order = effects.pop(0).words
    elif effects:
        order, joint = "play a move", " that"
    else:
        order = rankings.pop().words
    if conditions := conditions + [_does(term) for term in effects]:
        order += f"{joint} {_all_of(conditions)}"
    clauses = [f"if {term.words}" for term in terms[Part.SITUATION]]
    return sentence(", ".join([*clauses, order, *map(_doing, rankings)])) + "."


def _where(game: Game, cells: list[Term], relations: list[Term]) -> tuple[str, list[str]]:
    """The cells that a rule names, and any conditions that cannot follow as "that is ..."."""
    conditions = [f"is {term.words}" for term in relations]
    if not conditions:
        return (cells[0].words if cells else ""), []
    where = f"a {nouns_of(game).cell}"
    if cells and cells[0].denies:
        conditions.insert(0, f"is not {cells[0].denies.words}")
    elif cells:
        where = cells[0].words
    if _is_indefinite(where):
        return f"{where} that {_all_of(conditions)}", []
    return where, conditions


def _is_indefinite(where: str) -> bool:
    return where.startswith(("a ", "an "))


def _all_of(conditions: list[str]) -> str:
    """One with a clause of its own goes last, so that no other seems to belong to that clause."""
    return " and ".join(sorted(conditions, key=lambda each: " that " in each or " whose " in each))


def _does(effect: Term) -> str:
    verb, _, rest = effect.words.partition(" ")
    return f"does not {effect.words}" if effect.denies else f"{verb}s {rest}"


def _doing(ranking: Term) -> str:
    verb, _, rest = ranking.words.partition(" ")
    least = " (at least one)" if rest.startswith("as many") else ""
    return f"{verb.removesuffix('e')}ing {rest}{least}"
