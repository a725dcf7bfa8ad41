"""Puts a rule into one sentence: "If you hold the centre, take a corner that makes a threat"."""

from ..english import sentence
from ..game import Game
from ..model import MoveKind, Player
from .terms import Part, Rule, Term
from .vocabulary import nouns_of


def in_words(game: Game, side: Player, rule: Rule) -> str:
    terms = {part: [term for term in rule if term.part is part] for part in Part}
    effects = list(terms[Part.EFFECT])
    rankings = [term.words for term in rule if term.ranks]
    order, takes_that = _order(game, side, terms)
    conditions = []
    if terms[Part.RELATION] and _is_definite(terms[Part.CELL]):
        conditions = [f"is {term.words}" for term in terms[Part.RELATION]]
    if not order:
        if effects and not effects[0].denies:
            order = effects.pop(0).words
        elif rankings and not effects:
            order = rankings.pop()
        else:
            order, takes_that = "play a move", True
    if conditions := conditions + [_does(term) for term in effects]:
        order += f"{' that' if takes_that else ', if that'} {' and '.join(conditions)}"
    clauses = [f"if {term.words}" for term in terms[Part.SITUATION]]
    return sentence(", ".join([*clauses, order, *map(_doing, rankings)])) + "."


def _order(game: Game, side: Player, terms: dict[Part, list[Term]]) -> tuple[str, bool]:
    """What to do and where, if the rule says; and whether "that makes ..." can follow it."""
    cells, relations = terms[Part.CELL], terms[Part.RELATION]
    where = cells[0].words if cells else f"a {nouns_of(game).cell}" if relations else ""
    if relations and not _is_definite(cells):
        where += f" that is {' and '.join(term.words for term in relations)}"
    if terms[Part.ACTION]:
        action, _, preposition = terms[Part.ACTION][0].words.partition("|")
        return f"{action}{preposition} {where}" if where else action, False
    if not where:
        return "", False
    if not _only_takes_cells(game, side):
        return f"play in {where}", False
    return f"take {where}", not relations and where.startswith(("a ", "an "))


def _is_definite(cells: list[Term]) -> bool:
    """Whether the cell is named outright, so that "that is ..." cannot choose among several."""
    return bool(cells) and not cells[0].words.startswith(("a ", "an "))


def _only_takes_cells(game: Game, side: Player) -> bool:
    moves = game.all_moves[side]
    kinds, pieces = {move.kind for move in moves}, {move.piece for move in moves}
    return MoveKind.CONVERT not in kinds and len(pieces) == 1


def _does(effect: Term) -> str:
    verb, _, rest = effect.words.partition(" ")
    return f"does not {effect.words}" if effect.denies else f"{verb}s {rest}"


def _doing(words: str) -> str:
    verb, _, rest = words.partition(" ")
    return f"{verb.removesuffix('e')}ing {rest}"
