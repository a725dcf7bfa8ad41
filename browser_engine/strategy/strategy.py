"""A strategy, and how it is played. Playing it needs the rules of the game and no solution."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple, Self

from ..game import Game
from ..model import Move, Payoff, Player, State
from .foresight import Foresight
from .glossary import glossary_of
from .options import Options
from .rules import read_rule, write_rule
from .sentences import in_words
from .terms import Rule

STANDING_RULES = ("Win at once if you can.", "Never allow a win at once if you can help it.")


class Diagram(NamedTuple):
    """The move for one position, and for its turns and mirror images."""

    position: State
    move: Move


class Source(Enum):
    """What decides a move."""

    WIN = auto()
    """The first standing rule."""
    SAFETY = auto()
    """The second, where it leaves one move, or bars the one that was played."""
    DIAGRAM = auto()
    RULE = auto()
    NOTHING = auto()
    """No rule fits, so any safe move will do."""


class Advice(NamedTuple):
    moves: list[Move]
    source: Source
    number: int = 0
    """Which rule or diagram, counting from 1."""


@dataclass(frozen=True)
class Strategy:
    game: Game
    side: Player
    secures: Payoff
    """What perfect play secures. A side that is lost has no rules."""
    rules: tuple[Rule, ...] = ()
    diagrams: tuple[Diagram, ...] = ()
    positions: int = 0
    """How many positions it can have to move in, up to symmetry. It is 0 unless it is complete."""
    proven_moves: int | None = None
    """If it is not complete, for how many of the side's first moves it is known to be right."""

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_json, (self.game, self.side, self.as_json())

    @property
    def is_complete(self) -> bool:
        """Whether it is proven to get what the side secures, against every defence."""
        return self.proven_moves is None

    @cached_property
    def sentences(self) -> list[str]:
        return [in_words(self.game, self.side, rule) for rule in self.rules]

    @cached_property
    def glossary(self) -> dict[str, str]:
        return glossary_of(self.game, self.side, self.rules)

    def advice(self, position: State) -> Advice:
        """Every move that it allows, in an unfinished position with its side to move."""
        options = Options(self._foresight, position)
        if options.can_win:
            return Advice(options.moves, Source.WIN)
        if len(options.moves) == 1 and self.game.moves(position)[1:]:
            return Advice(options.moves, Source.SAFETY)
        if position.board in self._shown:
            number, boards = self._shown[position.board]
            moves = [move for move in options.moves if move.apply(position.board) in boards]
            return Advice(moves, Source.DIAGRAM, number)
        index, fitting = options.chosen(self.rules)
        moves = [each.move for each in options.members(fitting)]
        if index == len(self.rules):
            return Advice(moves, Source.NOTHING)
        return Advice(moves, Source.RULE, index + 1)

    def missed(self, position: State, move: Move) -> Advice | None:
        """The advice that a move goes against, if it does."""
        advice = self.advice(position)
        if move in advice.moves:
            return None
        if advice.source is not Source.WIN and move not in Options(self._foresight, position).moves:
            return Advice(advice.moves, Source.SAFETY)
        return advice

    @cached_property
    def _foresight(self) -> Foresight:
        return Foresight(self.game)

    @cached_property
    def _shown(self) -> dict[str, tuple[int, set[str]]]:
        """For each board that a diagram shows in some orientation, the boards after its move."""
        shown: dict[str, tuple[int, set[str]]] = {}
        for number, ((board, _), move) in enumerate(self.diagrams, 1):
            images = zip(self.game.images(board), self.game.images(move.apply(board)), strict=True)
            for before, after in images:
                shown.setdefault(before, (number, set()))[1].add(after)
        return shown

    def as_json(self) -> dict[str, Any]:
        """One side's part of what `oxo strategy --json` prints. `from_json` reads it back."""
        return {
            "secures": str(self.secures),
            "rules": self.sentences,
            "diagrams": [{"board": at.board, "move": move.code} for at, move in self.diagrams],
            "positions": self.positions if self.is_complete else None,
            "complete": self.is_complete,
            "proven_moves": self.proven_moves,
            "terms": [write_rule(rule) for rule in self.rules],
            "glossary": self.glossary,
        }

    @classmethod
    def from_json(cls, game: Game, side: Player, record: dict[str, Any]) -> Self:
        """It trusts the record, and proves nothing."""
        diagrams = []
        for each in record["diagrams"]:
            position = State(each["board"], side)
            moves = {move.code: move for move in game.open_moves(position)}
            diagrams.append(Diagram(position, moves[each["move"]]))
        return cls(
            game,
            side,
            Payoff(record["secures"]),
            tuple(read_rule(game, side, terms) for terms in record["terms"]),
            tuple(diagrams),
            record["positions"] or 0,
            record["proven_moves"],
        )
