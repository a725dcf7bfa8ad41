"""Tries every line of play against an opponent, to find the worst that can happen to it."""

from collections import deque
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, pairwise

from ..game import Game
from ..model import Move, Payoff, Player, State
from ..solving import CompleteSolution, Progress
from .history import REPETITIONS, History
from .loops import nearest_loop
from .mistakes import Mistake, find_mistakes
from .opponents import Opponent

_HEAD_START = 20
"""Keeps the first few positions, when the queue is short, from counting as most of the work."""
_ASKS_FOR_A_RANDOM_OPENING = 50
"""Enough to see each of nine equally likely openings, 39 times in 40."""


class Grading:
    """One side of a game, played by `bot` against every defence.

    Where the bot lists several moves, each is tried. It is asked about every position twice, and
    held to both answers if they differ. Where it lists none, that line is followed no further.
    """

    def __init__(
        self, solution: CompleteSolution, bot: Opponent, side: Player, progress: Progress
    ) -> None:
        self.solution, self._game, self.bot, self.side = solution, solution.game, bot, side
        self.possible = solution.result.payoff(side)
        self.answers: dict[State, list[Move]] = {}
        self.wrong_moves: dict[State, list[Move]] = {}
        """Those of its answers that give up a better result."""
        self.inconsistent: list[State] = []
        self._came_from: dict[State, State | None] = {self._game.start: None}
        """Every position that can arise, nearest first."""
        self._nearest_ends: dict[Payoff, State] = {}
        self._explore(progress)

    def _explore(self, progress: Progress) -> None:
        queue, visited, done = deque([(self._game.start, 1)]), 0, 0.0
        while queue:
            position, number = queue.popleft()
            visited += 1
            if self.solution.is_over(position):
                self._nearest_ends.setdefault(self._payoff(position), position)
            elif position.turn is self.side:
                # How many positions there will be is not known, but the queue empties at the end.
                done = max(done, visited / (visited + len(queue) + _HEAD_START))
                progress(f"With the bot moving {self.side}, trying move {number}", done)
                self._ask(position)
            for later in self._following(position):
                if later not in self._came_from:
                    self._came_from[later] = position
                    queue.append((later, number + 1))

    def _ask(self, position: State) -> None:
        answers = [self.bot(self.solution, position) for _ in range(2)]
        if answers[0] != answers[1]:
            self.inconsistent.append(position)
            more = _ASKS_FOR_A_RANDOM_OPENING - 2 if position == self._game.start else 0
            answers += (self.bot(self.solution, position) for _ in range(more))
        moves = self.answers[position] = list(dict.fromkeys(chain(*answers)))
        had = self._payoff(position)
        if wrong := [move for move in moves if self._payoff(Game.play(position, move)) is not had]:
            self.wrong_moves[position] = wrong

    def _payoff(self, position: State) -> Payoff:
        return self.solution.value(position).payoff(self.side)

    def moves_in(self, position: State) -> list[Move]:
        """The bot's answers on its own turn, and otherwise every move."""
        return self.answers[position] if position in self.answers else self.solution.moves(position)

    def _following(self, position: State) -> Iterator[State]:
        return (Game.play(position, move) for move in self.moves_in(position))

    @property
    def unanswered(self) -> list[State]:
        return [position for position, moves in self.answers.items() if not moves]

    @cached_property
    def _shortest_failure(self) -> tuple[Payoff, list[State]] | None:
        """The worst result, and the positions of a game that has it, if better was possible."""
        if self.possible is Payoff.LOSS:
            return None
        if loss := self._nearest_ends.get(Payoff.LOSS):
            return Payoff.LOSS, self._way_to(loss)
        if self.possible is Payoff.WIN and (draw := min(self._draws(), key=len, default=None)):
            return Payoff.DRAW, draw
        return None

    def _draws(self) -> Iterator[list[State]]:
        """The shortest game that finishes drawn, and the shortest that is drawn by repeating."""
        if finished := self._nearest_ends.get(Payoff.DRAW):
            yield self._way_to(finished)
        if self._game.traits.can_repeat:
            graph = {position: list(self._following(position)) for position in self._came_from}
            laps = REPETITIONS - 1
            if loop := nearest_loop(graph, lambda each: len(self._way_to(each)), laps):
                yield self._way_to(loop[-1]) + loop * laps

    def _way_to(self, position: State) -> list[State]:
        way = [position]
        while earlier := self._came_from[way[-1]]:
            way.append(earlier)
        return way[::-1]

    @property
    def worst(self) -> Payoff:
        found = self._shortest_failure[0] if self._shortest_failure else self.possible
        return Payoff.UNKNOWN if self.unanswered and found is not Payoff.LOSS else found

    @cached_property
    def example(self) -> History | None:
        """A shortest game with the worst result that was found, if that is below `possible`."""
        if not self._shortest_failure:
            return None
        history = History(self._game, self._game.start)
        for position, later in pairwise(self._shortest_failure[1]):
            moves = self.moves_in(position)
            history.add(next(move for move in moves if Game.play(position, move) == later))
        return history

    @property
    def mistake(self) -> Mistake | None:
        """What decides the example. A bot may have none, and only go round in circles."""
        mistakes = find_mistakes(self.example, self.solution) if self.example else []
        own = [each for each in mistakes if each.position.turn is self.side]
        return next((each for each in own if each.position == own[-1].position), None)
