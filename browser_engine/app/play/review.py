"""The value through a game and, once it is over, its mistakes.

In a searched game each reply holds what has been worked out so far, and asks for the rest.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from ...analysis import explain
from ...english import listed, sentence
from ...model import UNKNOWN, Move, Player, Result, State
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
    """One mistake or doubtful move, explained."""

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
    def doubts(self) -> list[Lesson]:
        """Moves of the reader's that look wrong, though nothing proves it."""
        if self.is_unfinished:
            return []
        live, moves, doubts = self._live, self._history.moves, []
        plies = [ply for ply in range(len(moves)) if live.is_human(self._turn(ply))]
        for ply, why in sorted([*self._forgone_win(plies), *self._worst_fall(plies)]):
            who, move = self._who(self._turn(ply)), live.names.move(moves[ply])
            heading = f"Move {ply + 1}: {who} may have gone wrong by {move}."
            doubts.append(Lesson(heading, why, live.retry(ply)))
        return doubts

    def _turn(self, ply: int) -> Player:
        return self._history.positions[ply].turn

    def _forgone_win(self, plies: list[int]) -> Iterator[tuple[int, str]]:
        """The first move that had a proven win, and left none."""
        for ply in plies:
            had, got = self._values[ply : ply + 2]
            if had and had.winner is self._turn(ply) and got == UNKNOWN:
                best = self._solution.best_move(self._history.positions[ply])
                if best and best != self._history.moves[ply]:
                    winning = sentence(self._live.names.move(best))
                    yield ply, f"{winning} is a proven win. After this move, nothing is proven."
                    return

    def _worst_fall(self, plies: list[int]) -> Iterator[tuple[int, str]]:
        """The move that lowered its player's estimate most, if by enough to mention."""
        changes = {}
        for ply in plies:
            before, after = self._estimates[ply : ply + 2]
            if before is not None and after is not None:
                changes[ply] = _for(self._turn(ply), before), _for(self._turn(ply), after)
        falls = {ply: before - after for ply, (before, after) in changes.items()}
        if falls and falls[ply := max(falls, key=falls.__getitem__)] >= _WORTH_A_MENTION:
            player = self._live.names.players[self._turn(ply)]
            fall = " to ".join(map(signed_estimate, changes[ply]))
            yield ply, f"The estimate for {player} fell from {fall}. That is only a guess."


def _for(player: Player, estimate: float) -> float:
    """Turns an estimate for the first player into one for this player, or back."""
    return estimate if player is Player.FIRST else -estimate


def _what_was_better(names: Names, solution: Solution, position: State, move: Move) -> str:
    if best := solution.best_move(position):
        is_best = not solution.value(position).length_unproven
        return f"{'The best' if is_best else 'A winning'} move was {names.move(best)}."
    others = [each for each in holding_moves(solution, position) if each != move]
    if len(others) > _MOST_NAMED:
        return f"No win is proven against {len(others)} of the other moves."
    return f"No win is proven against {listed(map(names.move, others), 'or')}."
