"""Games that are played side by side, a ply at a time."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from ...game import Game
from ...model import Player, Result, State
from . import game_sets
from .nested_wiring import SYMBOLS, NestedWiring, with_summary, without_summary
from .wiring import Moves, Style, Turn, Wiring


def wire_turn(game: Game, moves: Moves, turn: Player, style: Style) -> Turn:
    if game.nesting:
        return NestedWiring(game, game.nesting, moves, turn).circuits(style)
    return Wiring(game, moves, turn, game.pieces.symbols, game.topology.size).circuits(style)


class Batch:
    """Some copies of each position. Game n starts from position n, counting round and round."""

    def __init__(
        self,
        game: Game,
        turns: Mapping[Player, Turn],
        positions: Sequence[State],
        copies: int = 1,
    ) -> None:
        self._nesting, self._turns = game.nesting, turns
        self._symbols, held = game.pieces.symbols, [each.board for each in positions]
        if game.nesting:
            self._symbols, held = SYMBOLS, [with_summary(game.nesting, each) for each in held]
        self.size, self.turn = len(positions) * copies, positions[0].turn
        self._copies = game_sets.every(len(positions), copies)
        boards = game_sets.from_boards(held, self._symbols)
        self._boards = [games * self._copies for games in boards]
        self._everyone = self.playing = (1 << self.size) - 1
        """The games that are not yet known to be over."""
        self._late = self._copies * sum(
            1 << number for number, each in enumerate(positions) if each.turn is not self.turn
        )
        """The games that sit out the first ply, as it is the other player's turn in them."""
        self.ended = dict.fromkeys(Result, 0)

    def step(self, chance: Random) -> None:
        """Notes the games that are over, and makes a move in each of the others."""
        look, play = self._turns[self.turn]
        moving, self._late = self.playing ^ self._late, 0
        seen = look.run(self._everyone, [moving, *self._boards])
        for result, games in zip(Result, seen, strict=False):
            self.ended[result] |= games
            self.playing ^= games
        chosen = game_sets.choose(seen[len(Result) :], chance)
        self._boards = play.run(self._everyone, [moving, *self._boards, *chosen])
        self.turn = self.turn.other

    def draw(self, games: Iterable[int]) -> None:
        """Ends as draws those of these games that go on."""
        drawn = self.playing & sum(1 << number for number in games)
        self.ended[Result.DRAW] |= drawn
        self.playing ^= drawn

    def results(self) -> Counter[Result]:
        return Counter({result: games.bit_count() for result, games in self.ended.items()})

    def count(self, result: Result, position: int) -> int:
        """How many copies of one of the positions have ended with this result."""
        return (self.ended[result] >> position & self._copies).bit_count()

    def boards(self) -> list[str]:
        held = game_sets.to_boards(self._boards, self._symbols, self.size)
        return [without_summary(self._nesting, each) for each in held] if self._nesting else held
