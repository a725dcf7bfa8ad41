"""A grade in words, and its mistakes as CSV."""

import csv
import io
from collections.abc import Iterator, Mapping

from browser_engine import Grade, Position, SideGrade, analyse
from browser_engine.english import counted, listed
from browser_engine.model import Payoff, Result
from browser_engine.text import drawn_board
from generator.cli.text import table

SERVED_AT = "http://127.0.0.1:8000/"


def report(result: Grade, start: Position, links: Mapping[str, str]) -> Iterator[str]:
    """Its paragraphs, some of which may be empty."""
    yield f"{result.game.name}: {_verdict(result)}."
    rows = [
        (name, side.possible, side.worst, f"{side.positions:,}", f"{side.mistakes:,}", _share(side))
        for name, side in result.sides.items()
    ]
    yield table([("Moving", "Possible", "Worst", "Positions", "Mistakes", "Accuracy"), *rows])
    yield _odds(result)
    yield _kinds(result)
    for name, side in result.sides.items():
        if side.example:
            yield from _example(name, side, side.example.split("."), start)
            yield f"Replay: {links[name]}"
    if any(link.startswith(SERVED_AT) for link in links.values()):
        yield "Run `oxo serve` to open a replay, or name a published guide with --site-url."
    yield inconsistency(result)


def _verdict(result: Grade) -> str:
    sides = result.sides.values()
    if any(side.worst is Payoff.LOSS and side.example for side in sides):
        return "the bot can be beaten"
    if any(side.example for side in sides):
        return "the bot can be held to a draw, where it could have won"
    if not result.passed:
        return "no game was found that beats the bot, but it has gaps, so its grade is unknown"
    if any(side.mistakes for side in sides):
        return "the bot does as well as is possible, though it lets some of its opponent's slips go"
    return "the bot plays perfectly"


def _share(side: SideGrade) -> str:
    if side.accuracy is None:
        return "unknown"
    return f"{'about ' if side.inconsistent else ''}{_percentage(side.accuracy)}"


def _percentage(share: float) -> str:
    """Only all is shown as 100%, and only none as 0%."""
    return f"{share if share in (0, 1) else min(max(share, 0.001), 0.999):.1%}"


def _odds(result: Grade) -> str:
    rows = [
        (f"moving {name}", *map(_percentage, side.against_random.values()))
        for name, side in result.sides.items()
        if side.against_random
    ]
    return table([("Against random", "Wins", "Draws", "Losses"), *rows]) if rows else ""


def _kinds(result: Grade) -> str:
    kinds = [side.kinds for side in result.sides.values()]
    names = dict.fromkeys(name for each in sorted(kinds, key=len, reverse=True) for name in each)
    rows = [(name, *(f"{each.get(name, 0):,}" for each in kinds)) for name in names]
    return table([("Mistake", *map(str.title, result.sides)), *rows]) if rows else ""


def _example(name: str, side: SideGrade, moves: list[str], start: Position) -> Iterator[str]:
    outcome = start.play(*moves).outcome
    how = "draws" if outcome in (None, Result.DRAW) else "loses"
    ending = "" if outcome else ", by repeating a position three times"
    yield f"Moving {name}, it {how} this game{ending}: {side.example}"
    if not side.mistake or not side.mistake_number:
        yield "None of its moves gives up the win, but they go round in circles."
        return
    before = start.play(*moves[: side.mistake_number - 1])
    analysis = analyse(before)
    best = [move.code for move in analysis.moves if move.best]
    yield drawn_board(analysis.names.spelt(analysis.state.board), before.game.topology)
    yield (
        f"Its mistake is move {side.mistake_number}. "
        f"Sent “{before.board} {before.mark}”, it answers {side.mistake.code}.\n"
        f"{side.mistake.title}. {side.mistake.reason}\n"
        f"Best is {listed(best, 'or')}."
    )


def inconsistency(result: Grade) -> str:
    positions = [each for side in result.sides.values() for each in side.inconsistent]
    if not positions:
        return ""
    return (
        f"Asked twice, the bot answered {counted(len(positions), 'position')} differently, such as "
        f"“{positions[0].board} {positions[0].mark}”. So this run proves less: another may find "
        "more mistakes."
    )


def mistakes_file(result: Grade) -> bytes:
    """A row for each position in which the bot goes wrong."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["side", "board", "mark", "move", "kind", "best_moves", "reason"])
    for name, side in result.sides.items():
        for position, wrong, kind in side.wrong_answers:
            moves = analyse(position).moves
            best = " ".join(move.code for move in moves if move.best)
            reason = next(move.reason for move in moves if move.code == wrong[0])
            writer.writerow(
                [name, position.board, position.mark, " ".join(wrong), kind, best, reason]
            )
    return text.getvalue().encode()
