"""Players who see some plies ahead, and beyond that choose at random."""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from ..model import Player, Result, Value

Option = TypeVar("Option")


class Sight(NamedTuple):
    """Within how many plies a player sees a win, and a loss. The move itself is one of them."""

    wins: int
    losses: int

    def choose(self, values: Mapping[Option, Value], turn: Player) -> list[Option]:
        """The fastest wins that it sees; else all that it does not see losing; else all."""
        wins = _ending_within(values, turn, self.wins)
        if fastest := min(wins.values(), default=None):
            return [option for option, plies in wins.items() if plies == fastest]
        losses = _ending_within(values, turn.other, self.losses)
        return [option for option in values if option not in losses] or list(values)


def _ending_within(values: Mapping[Option, Value], winner: Player, most: int) -> dict[Option, int]:
    return {
        option: plies
        for option, (result, plies) in values.items()
        if result is winner.win and plies and plies <= most
    }


Pairing = tuple[Sight, Sight]
"""The first player's and the second's."""


class Odds(NamedTuple):
    chances: dict[Result, float]
    plies: float
    """The mean length of a game."""
