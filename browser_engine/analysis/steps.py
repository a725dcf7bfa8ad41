"""Says what each move of best play does, on boards where threats are hard to see."""

from typing import NamedTuple

from ..english import listed
from ..game import Game
from ..model import Move, Player, State
from ..text import Names
from .analysis import Analysis


class Step(NamedTuple):
    number: int
    player: Player
    move: Move
    blocks: bool
    threats: int
    """At how many cells it threatens to win."""
    wins: bool

    def caption(self, names: Names) -> str:
        """Such as "2. X takes cell 10: a block"."""
        taken = f"{self.number}. {names.players[self.player]} takes {names.cells[self.move.cell]}"
        if self.wins:
            return f"{taken}: the win"
        roles = ["a block"] if self.blocks else []
        if self.threats:
            roles.append("a threat" if self.threats == 1 else "a double threat")
        return f"{taken}: {listed(roles)}" if roles else taken


def best_steps(analysis: Analysis) -> list[Step]:
    position = analysis.state
    return steps_of(analysis.game, position, analysis.solution.best_play(position))


def steps_of(game: Game, position: State, played: list[tuple[Move, State]]) -> list[Step]:
    """There are none on a flat board, or where players do more than place their own mark."""
    steps = []
    if game.traits.is_positional and not game.topology.is_flat:
        for number, (move, after) in enumerate(played, 1):
            blocks = move.cell in _winning_cells(game, position.passed)
            wins = move.cell in _winning_cells(game, position)
            threats = 0 if wins else len(_winning_cells(game, after.passed))
            steps.append(Step(number, position.turn, move, blocks, threats, wins))
            position = after
    return steps


def is_run_of_threats(steps: list[Step]) -> bool:
    """Whether they end in a win, before which every move of the winner's is a threat."""
    return bool(steps) and steps[-1].wins and all(step.threats for step in steps[-3::-2])


def _winning_cells(game: Game, position: State) -> set[int]:
    return {move.cell for move, _ in game.winning_moves(position)}
