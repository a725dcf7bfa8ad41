"""What the coach says about a game: where it stands, a hint, and the review."""

from typing import NamedTuple

from ...analysis.analysis import Analysis
from ...analysis.reasons import explain
from ...model.moves import Move
from ...model.position import DRAW, Value
from ...play.history import REPETITIONS
from ...play.mistakes import Mistake, mistakes
from ...solving.solution import Solution
from .live_game import Match

_RESULTS = {1: "a win", 0: "a draw", -1: "a loss"}


class Lesson(NamedTuple):
    """One mistake, explained."""

    heading: str
    text: str
    retry: str
    """The query for trying again, or "" if the mistake was the engine's."""


def final_value(match: Match, solution: Solution) -> Value:
    return DRAW if match.record.endless else solution.value(match.record.position)


def situation(match: Match, analysis: Analysis) -> tuple[str, str]:
    """A headline for the position shown, and a sentence more."""
    position, voice = analysis.position, match.voice
    if match.shown.endless:
        return "A draw", f"Play is going round: the same position has come up {REPETITIONS} times."
    if analysis.outcome:
        winner, why = analysis.value.winner, voice.ending(position, analysis.outcome)
        if winner is None:
            return "A draw", why
        if match.two_people:
            return f"{match.name(winner)} wins", why
        return "You win" if winner == match.side else "You lose", why
    if match.two_people or not match.is_human(position.turn):
        return f"{match.name(position.turn)} to move", last_move(match)
    return "Your move", last_move(match) or f"You are {voice.players[match.side]}."


def last_move(match: Match) -> str:
    if not match.shown.moves:
        return ""
    mover = 1 - match.shown.position.turn
    return f"{match.name(mover)} moved by {match.voice.move(match.shown.moves[-1], mover)}."


def hint_text(analysis: Analysis, move: Move) -> str:
    voice, position, solution = analysis.voice, analysis.position, analysis.solution
    value = dict(solution.move_values(position))[move]
    if value.result == "unknown":
        return f"Try {voice.move(move, position.turn)}. This is a guess: the search proves nothing."
    reason = explain(voice, solution, position, move, value)
    lost = "Every move loses, but this holds out longest. " * (value.score(position.turn) < 0)
    return f"Try {voice.move(move, position.turn)}. {lost}{reason}"


def review(match: Match, solution: Solution) -> list[Lesson]:
    return [_lesson(match, solution, each) for each in mistakes(match.record, solution)]


def _lesson(match: Match, solution: Solution, mistake: Mistake) -> Lesson:
    ply, position, move, had, got = mistake
    voice, turn = match.voice, position.turn
    who = "You" if turn == match.side and not match.two_people else match.name(turn)
    change = f"turned {_RESULTS[had.score(turn)]} into {_RESULTS[got.score(turn)]}"
    better = solution.best_move(position)
    text = explain(voice, solution, position, move, got)
    return Lesson(
        f"Move {ply + 1}: {who} {change} by {voice.move(move, turn)}.",
        f"{text} The best move was {voice.move(better, turn)}." if better else text,
        match.query(match.record.up_to(ply)) if match.is_human(turn) else "",
    )


def summary(match: Match, solution: Solution, lessons: list[Lesson]) -> str:
    """What to say when the review finds no fault with the reader."""
    if any(lesson.retry for lesson in lessons):
        return ""
    if any(solution.value(each).result == "unknown" for each in match.record.positions):
        return "The search proves no mistake, though it cannot settle every position."
    if match.two_people:
        return "Neither player made a mistake."
    if final_value(match, solution).score(match.side) < 0:
        return "You made no mistake: your side was lost from the start."
    return "You made no mistake."
