"""Keeps the positions that rules have met, up to symmetry, for the next list that is tried."""

from collections.abc import Callable
from functools import cached_property
from zlib import crc32

from ..game import Game
from ..model import Move, Payoff, Player, State
from ..solving import complete_solution
from .foresight import QuickForesight
from .options import MoveSet, Options
from .terms import Term

_WORK_BETWEEN_REPORTS = 50_000


class Turn(Options):
    """A position in which the side is to move, and has kept its result so far."""

    def __init__(self, graph: "Graph", position: State) -> None:
        super().__init__(graph.foresight, position)
        values = {move.code: value for move, value in graph.solution.move_values(position)}
        merits = [values[move.code].merit(graph.side) for move in self.moves]
        enough, most = 1 if graph.secures is Payoff.WIN else 0, max(merits, default=0)
        self.good: MoveSet = sum(1 << n for n, merit in enumerate(merits) if merit >= enough)
        """The moves that keep what the side secures. These judge rules, which cannot see them."""
        self.best: MoveSet = sum(1 << n for n, merit in enumerate(merits) if merit == most)
        self.waits: dict[MoveSet, list[Wait]] = {}
        self._graph = graph

    def _facts(self, term: Term) -> list[int]:
        self._graph.work += 2 + 4 * len(self.moves)
        return super()._facts(term)


class Wait:
    """A position in which the opponent is to move."""

    def __init__(self, graph: "Graph", position: State) -> None:
        self._graph, self.position = graph, position
        self.turns: list[Turn] | None = None
        self.blunders: list[Move] = []
        """The replies that let the side win at once. They are found along with `turns`."""
        self.leads_to_mistake = False
        """Whether some list of rules has gone wrong after it."""

    @cached_property
    def rank(self) -> tuple[int, int]:
        """A sample takes the lowest: where the side is hardest pressed, and otherwise any."""
        graph, (board, opponent) = self._graph, self.position
        pressure = 0
        if graph.secures is Payoff.DRAW and graph.game.traits.lines_are_sought:
            for line in graph.game.lines:
                held = [board[cell] for cell in line]
                if graph.side.mark not in held:
                    pressure += 3 ** held.count(opponent.mark)
        return -pressure, crc32(board.encode())


class Graph:
    def __init__(
        self, game: Game, side: Player, progress: Callable[[int], None] = lambda work: None
    ) -> None:
        self._progress, self._reported = progress, 0
        self.game, self.side, self.solution = game, side, complete_solution(game)
        self.secures = self.solution.value(game.start).payoff(side)
        self.foresight = QuickForesight(game, self.solution)
        self.work = 0
        """Counts what has been done, in about a microsecond each, but alike on every machine."""
        self.turns: dict[str, Turn] = {}
        self._waits: dict[str, Wait] = {}
        self._shapes: dict[str, str] = {}

    def report(self) -> None:
        """Pass on the count of work, if it has grown enough to be worth showing."""
        if self.work > self._reported + _WORK_BETWEEN_REPORTS:
            self._reported = self.work
            self._progress(self.work)

    def opening_wait(self) -> Wait | None:
        """The start, if the opponent moves first."""
        return None if self.game.start.turn is self.side else self._wait(self.game.start.board)

    def first_turns(self) -> list[Turn]:
        start = self.game.start
        if opening := self.opening_wait():
            return self.turns_after(opening)
        return [] if self.solution.is_over(start) else [self.turn(start.board)]

    def waits_after(self, turn: Turn, moves: MoveSet) -> list[Wait]:
        waits = turn.waits.get(moves)
        if waits is None:
            found = [self._wait(each.after.board) for each in turn.members(moves)]
            waits = turn.waits[moves] = list(dict.fromkeys(found))
        return waits

    def turns_after(self, wait: Wait) -> list[Turn]:
        """Leaves out those that need no rule, because the side can win at once."""
        if wait.turns is None:
            values, win_at_once = self.solution.move_values(wait.position), (self.side.win, 2)
            self.work += 6 + 2 * len(values)
            turns = []
            for move, value in values:
                if value == win_at_once:
                    wait.blunders.append(move)
                elif value.plies != 1:
                    turns.append(self.turn(move.apply(wait.position.board)))
            wait.turns = [turn for turn in dict.fromkeys(turns) if turn.moves]
        return wait.turns

    def shape(self, board: str) -> str:
        """One board that stands for all its turns and mirror images."""
        shape = self._shapes.get(board)
        if shape is None:
            shape = self._shapes[board] = max(self.game.images(board))
            self.work += 1 + len(self.game.symmetries) // 2
        return shape

    def turn(self, board: str) -> Turn:
        shape = self.shape(board)
        if shape not in self.turns:
            self.turns[shape] = Turn(self, State(shape, self.side))
            self.work += 15 + 4 * len(self.turns[shape].moves)
            self.report()
        return self.turns[shape]

    def _wait(self, board: str) -> Wait:
        shape = self.shape(board)
        if shape not in self._waits:
            self._waits[shape] = Wait(self, State(shape, self.side.other))
        return self._waits[shape]
