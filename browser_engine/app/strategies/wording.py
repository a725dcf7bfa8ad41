"""What the live pages say of a strategy and its advice."""

from collections.abc import Sequence

from ...english import listed, sentence
from ...game import Game
from ...model import Move, Payoff, State
from ...strategy import STANDING_RULES, Advice, Part, Source, Strategy
from ...text import Names, cells_by_label, names_of

_MOST_NAMED = 4


def rule_name(advice: Advice) -> str:
    """Such as "rule 2"."""
    if advice.source in (Source.WIN, Source.SAFETY):
        return "a standing rule"
    return f"{'diagram' if advice.source is Source.DIAGRAM else 'rule'} {advice.number}"


def cited(strategy: Strategy, advice: Advice) -> str:
    """What decides the move, with its sentence."""
    name = sentence(rule_name(advice))
    match advice.source:
        case Source.NOTHING:
            return "No rule fits, so the strategy allows any move that keeps the standing rules."
        case Source.DIAGRAM:
            return f"{name} shows this position, perhaps turned or mirrored."
        case Source.RULE:
            fits = "fits" if advice.number == 1 else "is the first that fits"
            return f"{name} {fits}: “{strategy.sentences[advice.number - 1]}”"
    return f"{name} comes first: “{STANDING_RULES[advice.source is Source.SAFETY]}”"


def hint_for(strategy: Strategy, position: State, names: Names) -> str:
    """What decides the move, and which moves that means if it does not say so itself."""
    advice = strategy.advice(position)
    if _names_its_moves(strategy, position, advice):
        return cited(strategy, advice)
    return f"{cited(strategy, advice)} That means {moves_in_words(names, advice.moves)}."


def _names_its_moves(strategy: Strategy, position: State, advice: Advice) -> bool:
    """Whether a rule names one cell, and leaves no doubt about what to do there."""
    if advice.source is not Source.RULE or any(move.source is not None for move in advice.moves):
        return False
    rule, cell = strategy.rules[advice.number - 1], advice.moves[0].cell
    names_cell = names_of(strategy.game).cells[cell] in (term.words for term in rule)
    there = [move for move in strategy.game.moves(position) if move.cell == cell]
    names_action = any(term.part is Part.ACTION for term in rule) and not advice.moves[1:]
    return names_cell and (names_action or advice.moves == there)


def moves_in_words(names: Names, moves: Sequence[Move]) -> str:
    """Such as "taking the top left or the top right"."""
    if names.by_label:
        moves = sorted(moves, key=lambda move: cells_by_label(names.game).index(move.cell))
    named = moves if len(moves) <= _MOST_NAMED else moves[: _MOST_NAMED - 1]
    words = [names.move(move) for move in named]
    cells = [names.cells[move.cell] for move in named]
    if len(set(map(str.removesuffix, words, cells))) == 1:
        words[1:] = cells[1:]
    others = len(moves) - len(named)
    return listed([*words, f"one of {others} others"] if others else words, "or")


def why_none(game: Game, strategy: Strategy | None, names: Names) -> str:
    """Why there are no rules to follow, or "" if there are."""
    if strategy is None:
        return (
            f"{game.name} has too many positions to solve in full, so no list of rules can be "
            "proven for it."
        )
    player = names.players[strategy.side]
    if strategy.secures is Payoff.LOSS:
        return f"No rules can save {player}, who loses against perfect play from the start."
    if strategy.proven_moves == 0:
        return f"No rules were found for {player} that are proven right even for the first move."
    return ""
