"""A bot's grade: the worst that can happen to it on each side, and how."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from ..analysis import MistakeKind, MoveAnalysis, Reading, kind_of_mistake
from ..errors import TooLargeError
from ..game import Game
from ..model import PLAYERS, Move, Payoff, Player, State
from ..play import Opponent
from ..play.grading import Grading
from ..play.progress_scores import accuracy_of, odds_against_random
from ..solving import CompleteSolution, Progress, Solution, solve
from ..text import Names
from .arguments import GameLike, as_names
from .bots import Bot, GapError, as_opponent
from .position import Position
from .questions import analyse

MOST_SURVEYED = 150_000
"""In a game with more positions, accuracy takes minutes, so it waits to be asked for."""


class WrongAnswer(NamedTuple):
    position: Position
    moves: tuple[str, ...]
    """Those that give up a better result. `kind` is that of the first."""
    kind: MistakeKind


@dataclass(frozen=True)
class SideGrade:
    """How a bot does on one side of a game."""

    possible: Payoff
    """What perfect play secures."""
    worst: Payoff
    """What the bot can be held to. Unknown if it has gaps, and no lost game was found."""
    positions: int
    """How many it was asked about."""
    mistakes: int
    """In how many of those its move gives up a better result."""
    inconsistent: tuple[Position, ...]
    """Those that it answered in two ways."""
    example: str | None
    """The moves of a shortest game that ends in `worst`, where that is below `possible`."""
    mistake: MoveAnalysis | None
    """The bot's move that decides that game, unless it only goes round in circles."""
    mistake_number: int | None
    """Which of the game's moves that is, counting from 1."""
    accuracy: float | None = None
    """Over all the positions in which it could go wrong, the share in which it does not."""
    why_no_accuracy: str = ""
    against_random: Mapping[str, float] | None = None
    """The exact chance of a "win", a "draw" and a "loss"."""
    wrong_answers: tuple[WrongAnswer, ...] = field(default=(), repr=False)
    asked: tuple[Position, ...] = field(default=(), repr=False)
    """The positions that its own play reaches."""
    missing: tuple[Position, ...] = ()
    """Those of them that it has nothing for."""

    @property
    def kinds(self) -> dict[str, int]:
        """How many mistakes there are of each kind that it makes."""
        counts = Counter(each.kind for each in self.wrong_answers)
        return {str(kind): counts[kind] for kind in MistakeKind if counts[kind]}


@dataclass(frozen=True)
class Grade:
    game: Game
    sides: Mapping[str, SideGrade]
    """By "first" and "second"."""

    @property
    def passed(self) -> bool:
        """Whether the bot gets what is possible on each side."""
        return all(side.worst is side.possible for side in self.sides.values())

    def as_json(self) -> dict[str, Any]:
        sides = {name: _as_json(side) for name, side in self.sides.items()}
        return {"game": self.game.id, **sides}


def _as_json(side: SideGrade) -> dict[str, Any]:
    record: dict[str, Any] = {
        "possible": str(side.possible),
        "worst": str(side.worst),
        "mistakes": side.mistakes,
        "example": side.example,
        "accuracy": side.accuracy,
        "against_random": side.against_random,
        "kinds": side.kinds,
        "missing": len(side.missing),
    }
    if move := side.mistake:
        number = side.mistake_number
        record["mistake"] = {"number": number, "move": move.code, "reason": move.reason}
    if side.inconsistent:
        record["inconsistent"] = len(side.inconsistent)
    return record


def grade(
    bot: Bot,
    game: GameLike,
    *,
    starts: str = "O",
    side: str | None = None,
    progress: Progress | None = None,
    accuracy: bool | None = None,
) -> Grade:
    """Try every line of play against a bot: on both sides, or as the "first" or "second" player.

    For its `accuracy`, it is also asked about positions that its own play avoids. By default,
    that is done unless the game is large.
    """
    if side not in (None, *PLAYERS):
        raise ValueError(f'`side` must be "first" or "second", not {side!r}.')
    names, sides = as_names(game, starts), PLAYERS if side is None else [Player(side)]
    opponent, solution = as_opponent(bot, names), solve(names.game)
    if not isinstance(solution, CompleteSolution):
        raise TooLargeError(
            f"{names.game.name} has too many lines of play to try them all, so no bot can be "
            "graded at it. A bot can still play a match."
        )
    bot_with_gaps = partial(_answer_or_nothing, opponent)
    stages = iter(range(2 * len(sides)))

    def next_stage() -> Progress:
        number = next(stages)
        report = progress or (lambda stage, done: None)
        return lambda stage, done: report(stage, (number + done) / (2 * len(sides)))

    # All the play comes first, as a position that play avoids may well break the bot.
    gradings = [Grading(solution, bot_with_gaps, player, next_stage()) for player in sides]
    grades = {}
    for grading in gradings:
        score, why_none = _accuracy(grading, accuracy, next_stage())
        grades[str(grading.side)] = _side_grade(grading, names, score, why_none)
    return Grade(names.game, grades)


def _answer_or_nothing(opponent: Opponent, solution: Solution, position: State) -> list[Move]:
    try:
        return opponent(solution, position)
    except GapError:
        return []


def _accuracy(
    grading: Grading, is_wanted: bool | None, progress: Progress
) -> tuple[float | None, str]:
    if is_wanted is False:
        return None, "It was not asked for."
    if not is_wanted and grading.solution.positions > MOST_SURVEYED:
        return None, f"There are over {MOST_SURVEYED:,}, so that is measured only on request."
    try:
        score = accuracy_of(grading, progress)
    except Exception as error:  # A bot need only cope with the positions that its play reaches.
        return None, str(error) or repr(error)
    return score, "" if score is not None else "The bot has no move for some positions."


def _side_grade(grading: Grading, names: Names, accuracy: float | None, why_none: str) -> SideGrade:
    def public(position: State) -> Position:
        return Position.of(Reading(position, names))

    move, number = None, None
    if mistake := grading.mistake:
        moves = analyse(public(mistake.position)).moves
        move, number = next(each for each in moves if each.move == mistake.move), mistake.ply + 1
    odds = odds_against_random(grading)
    return SideGrade(
        possible=grading.possible,
        worst=grading.worst,
        positions=len(grading.answers),
        mistakes=len(grading.wrong_moves),
        inconsistent=tuple(map(public, grading.inconsistent)),
        example=str(grading.example) if grading.example else None,
        mistake=move,
        mistake_number=number,
        accuracy=accuracy,
        why_no_accuracy=why_none,
        against_random={str(key): round(each, 12) for key, each in odds.items()} if odds else None,
        wrong_answers=tuple(
            WrongAnswer(
                public(position),
                tuple(each.code for each in wrong),
                kind_of_mistake(grading.solution, position, wrong[0]),
            )
            for position, wrong in grading.wrong_moves.items()
        ),
        asked=tuple(map(public, grading.answers)),
        missing=tuple(map(public, grading.unanswered)),
    )
