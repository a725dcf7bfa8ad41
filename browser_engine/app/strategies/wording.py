"""What the live pages say of a strategy and its advice."""

from collections.abc import Sequence

from ...english import counted, listed, sentence
from ...game import Game
from ...model import Move, Payoff
from ...strategy import STANDING_RULES, Advice, Source, Strategy
from ...text import Names, cells_by_label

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
            return f"{name} is the first that fits: “{strategy.sentences[advice.number - 1]}”"
    return f"{name} comes first: “{STANDING_RULES[advice.source is Source.SAFETY]}”"


def moves_in_words(names: Names, moves: Sequence[Move]) -> str:
    """Such as "taking the top left or taking the top right"."""
    if names.by_label:
        moves = sorted(moves, key=lambda move: cells_by_label(names.game).index(move.cell))
    words = [names.move(move) for move in moves[:_MOST_NAMED]]
    others = len(moves) - len(words)
    return listed([*words, counted(others, "other move")] if others else words, "or")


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
