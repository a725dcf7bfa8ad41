"""The value through a game and, once it is over, its mistakes.

In a searched game each reply holds what has been worked out so far, and asks for the rest.
"""

from math import inf
from typing import NamedTuple

from ...analysis import explain
from ...english import listed
from ...model import UNKNOWN, Move, Player, Position, Result
from ...play import Mistake, holding_moves, mistakes_in_hindsight
from ...solving import Solution
from ...text import Names, signed_estimate
from ...view import graph_lines, graph_points
from .coach import final_value
from .live_game import LiveGame
from .pace import Pace

_MOST_NAMED = 3
_WORTH_A_MENTION = 0.5
"""A smaller fall in the estimate is often mere chance."""


class Lesson(NamedTuple):
    """One mistake, explained."""

    heading: str
    text: str
    retry: str
    """The query for trying again, or "" if the mistake was the engine's."""


class Review:
    def __init__(self, live: LiveGame, solution: Solution, seconds: float) -> None:
        """`seconds` is how long it may go on beginning searches."""
        self._live, self._history, self._solution = live, live.history, solution
        self._pace = Pace(seconds if solution.is_searched else None)
        positions = self._history.positions
        if solution.is_searched:  # The page has searched this one already.
            Pace(inf).do(solution.value, live.shown.position)
        # The end of a game is the quickest part to prove, and says the most.
        self._values = [self._pace.do(solution.value, each) for each in positions[::-1]][::-1]
        lessons = self._lessons() if live.is_finished else None
        self.has_lessons = lessons is not None
        """Whether `lessons` is the whole list, and so may be shown."""
        self.lessons = lessons or []
        self._estimates = [self._estimate(ply) for ply in range(len(positions))]
        self.graph = graph_points(self._history, self._values, self._estimates, live.names, live.at)
        self.graph_lines = graph_lines(self.graph)
        self.is_unfinished = self._pace.is_behind

    @property
    def searched(self) -> int:
        """How many of the game's positions have been."""
        return sum(value is not None for value in self._values)

    def _estimate(self, ply: int) -> float | None:
        """For the first player, where nothing is proven."""
        if not ply or self._values[ply] != UNKNOWN:
            return None
        before, move = self._history.positions[ply - 1], self._history.moves[ply - 1]
        estimate = self._pace.do(self._solution.quick_estimate, before, move)
        return estimate and _for(before.turn, estimate)

    def _lessons(self) -> list[Lesson] | None:
        solution, pace = self._solution, self._pace
        for position, had, got in zip(
            self._history.positions, self._values, self._values[1:], strict=False
        ):
            if had == UNKNOWN and got and got.winner is position.turn.other:
                pace.do(holding_moves, solution, position)  # Hindsight would ask for all at once.
        if pace.is_behind:
            return None
        values = [value for value in self._values if value]
        mistakes = mistakes_in_hindsight(self._history, values, solution)
        lessons = [self._lesson(mistake) for mistake in mistakes]
        return None if pace.is_behind else lessons

    def _lesson(self, mistake: Mistake) -> Lesson:
        ply, position, move, had, got = mistake
        live, turn = self._live, position.turn
        change = f"turned a {had.payoff(turn)} into a {got.payoff(turn)}"
        if had.result is Result.UNKNOWN:
            change = "allowed a proven win"
        better = self._pace.do(_what_was_better, live.names, self._solution, position, move)
        return Lesson(
            f"Move {ply + 1}: {self._who(turn)} {change} by {live.names.move(move)}.",
            f"{self._what_it_allowed(mistake)} {better}",
            live.retry(ply) if live.is_human(turn) else "",
        )

    def _who(self, player: Player) -> str:
        live = self._live
        return "You" if player == live.side and not live.two_people else live.name(player)

    def _what_it_allowed(self, mistake: Mistake) -> str | None:
        live, (ply, position, move, _, got) = self._live, mistake
        if self._values[ply + 1] != UNKNOWN:
            return self._pace.do(explain, live.names, self._solution, position, move, got)
        reply = live.names.move(self._history.moves[ply + 1])
        return f"{live.name(position.turn.other)} replied by {reply}, and then had a forced win."

    @property
    def summary(self) -> str:
        """What to say when the review finds no fault with the reader."""
        live = self._live
        if any(lesson.retry for lesson in self.lessons):
            return ""
        if UNKNOWN in self._values:
            whose = " of yours" if self.lessons else ""
            return f"The search proves no mistake{whose}, though it cannot settle every position."
        if live.two_people:
            return "Neither player made a mistake."
        if final_value(live, self._solution).winner is live.side.other:
            return "You made no mistake: your side was lost from the start."
        return "You made no mistake."

    @property
    def doubt(self) -> Lesson | None:
        """The reader's move that lowered the estimate most, if by enough to mention."""
        live, changes = self._live, {}
        for ply, (position, before, after) in enumerate(
            zip(self._history.positions, self._estimates, self._estimates[1:], strict=False)
        ):
            if before is not None and after is not None and live.is_human(position.turn):
                changes[ply] = _for(position.turn, before), _for(position.turn, after)
        if self.is_unfinished or not changes:
            return None
        ply = max(changes, key=lambda ply: changes[ply][0] - changes[ply][1])
        (before, after), turn = changes[ply], self._history.positions[ply].turn
        if before - after < _WORTH_A_MENTION:
            return None
        move = live.names.move(self._history.moves[ply])
        return Lesson(
            f"Move {ply + 1}: {self._who(turn)} may have gone wrong by {move}.",
            f"The estimate for {live.names.players[turn]} fell from {signed_estimate(before)} to "
            f"{signed_estimate(after)}. That is a guess from random games, and proves nothing.",
            live.retry(ply),
        )


def _for(player: Player, estimate: float) -> float:
    """Turns an estimate for the first player into one for this player, or back."""
    return estimate if player is Player.FIRST else -estimate


def _what_was_better(names: Names, solution: Solution, position: Position, move: Move) -> str:
    if best := solution.best_move(position):
        is_best = not solution.value(position).length_unproven
        return f"{'The best' if is_best else 'A winning'} move was {names.move(best)}."
    others = [each for each in holding_moves(solution, position) if each != move]
    if len(others) > _MOST_NAMED:
        return f"No win is proven against {len(others)} of the other moves."
    return f"No win is proven against {listed(map(names.move, others), 'or')}."
