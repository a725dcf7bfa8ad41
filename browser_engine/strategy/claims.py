"""What a strategy is called, and how much is claimed for it."""

from ..english import counted, sentence
from ..game import Game
from ..model import Payoff, Player
from ..text import names_of
from .strategy import Strategy

_AIMS = {Payoff.WIN: "How to win", Payoff.DRAW: "How never to lose", Payoff.LOSS: "Playing"}


def player_name(game: Game, side: Player) -> str:
    """Such as "O (the first player)", or without a mark where the player has none."""
    name, place = names_of(game).players[side], f"the {side} player"
    return name if name == place else f"{name} ({place})"


def heading_of(strategy: Strategy) -> str:
    aim = _AIMS[strategy.secures] if strategy.is_complete else "An incomplete strategy"
    return f"{aim} as {player_name(strategy.game, strategy.side)}"


def what_is_proven(strategy: Strategy) -> str:
    if strategy.secures is Payoff.LOSS:
        player = player_name(strategy.game, strategy.side)
        return f"{sentence(player)} loses against perfect play, so has no rules."
    result = "wins" if strategy.secures is Payoff.WIN else "never loses"
    if strategy.proven_moves is None:
        return (
            f"Proven: this {result}, whichever of its moves you choose, against every defence. "
            f"It meets {counted(strategy.positions, 'position')}, up to symmetry."
        )
    start = f"Not proven: no list of rules was shown to secure the {strategy.secures}."
    if not strategy.proven_moves:
        return f"{start} These may go wrong at any move."
    moves = "move" if strategy.proven_moves == 1 else f"{strategy.proven_moves} moves"
    return f"{start} These keep it for your first {moves}, and may go wrong after that."
