"""`oxo grade`"""

import json
from collections.abc import Iterator
from pathlib import Path

import click

from browser_engine import (
    BotError,
    Game,
    Grade,
    Position,
    SideGrade,
    analyse,
    api,
    game_ids,
    load_game,
)
from browser_engine.english import counted, listed
from browser_engine.model import Payoff, Player
from browser_engine.text import drawn_board
from browser_engine.view import encode
from generator.cli.bot_options import Bots, bot_options
from generator.cli.options import PATH, game_options, json_option
from generator.cli.progress import ProgressBar, say, solved_if_possible
from generator.cli.text import table

_SERVED_AT = "http://127.0.0.1:8000/"


@click.command()
@click.option("--run", "command", metavar="COMMAND", help="A program, started without a shell.")
@click.option("--table", "file", type=PATH, metavar="FILE", help="A board and a move on each row.")
@game_options
@click.option("--side", type=click.Choice(["first", "second"], False), help="Only this side.")
@bot_options
@click.option(
    "--site-url",
    default=_SERVED_AT,
    metavar="URL",
    help="The guide in which to replay games.  [default: that of `oxo serve`]",
)
@json_option
def grade(
    command: str | None,
    file: Path | None,
    game: Game,
    side: str | None,
    bots: Bots,
    site_url: str,
    as_json: bool,
) -> int:
    """Try every line of play against a bot, and show a shortest game that beats it.

    A program is sent a line such as "O...X...O X", which is the board and its own mark. It prints
    its move on a line: 5 for the centre, as cells are numbered from 1 in reading order.
    """
    if (command is None) == (file is None):
        raise click.UsageError("Give --run or --table, but not both.")
    solved_if_possible(game)
    try:
        with ProgressBar() as bar, bots:
            bot = bots.table(file, game) if file else bots.program(command or "")
            result = api.grade(bot, game, starts=bots.starts, side=side, progress=bar)
    except BotError as error:
        if as_json:
            asked = {"board": error.position.board, "mark": error.position.mark}
            print(json.dumps({"game": game.id, "error": str(error), **asked}))
        raise
    start = Position.start(game, starts=bots.starts)
    links = {
        name: _replay_link(site_url, start, name, each.example)
        for name, each in result.sides.items()
        if each.example
    }
    if as_json:
        record = result.as_json()
        print(json.dumps(record | {name: record[name] | {"link": links[name]} for name in links}))
        if warning := _inconsistency(result):
            say(warning)
    else:
        print("\n\n".join(filter(None, _report(result, start, links))))
        if bots.from_zero and links:
            print("\nThis report numbers the cells from 1, so each is one more than the bot's.")
    return 0 if result.passed else 1


def _replay_link(site_url: str, start: Position, side: str, moves: str) -> str:
    """The reader takes the side that beats the bot."""
    game = start.game
    is_built_in = game.id in game_ids() and load_game(game.id).toml == game.toml
    query = {"game": game.id} if is_built_in else {"rules": game.toml}
    if start.reading.names.swapped:
        query["starts"] = start.starts
    query |= {"side": Player(side).other, "opponent": "human", "moves": moves}
    return f"{site_url.removesuffix('/')}/play/?{encode(query)}"


def _report(result: Grade, start: Position, links: dict[str, str]) -> Iterator[str]:
    yield f"{result.game.name}: {_verdict(result)}."
    rows = [
        (name, side.possible, side.worst, f"{side.positions:,}", f"{side.mistakes:,}")
        for name, side in result.sides.items()
    ]
    yield table([("Moving", "Possible", "Worst", "Positions", "Mistakes"), *rows])
    for name, side in result.sides.items():
        if side.example:
            yield from _example(name, side, side.example.split("."), start)
            yield f"Replay: {links[name]}"
    if any(link.startswith(_SERVED_AT) for link in links.values()):
        yield "Run `oxo serve` to open a replay, or name a published guide with --site-url."
    yield _inconsistency(result)


def _verdict(result: Grade) -> str:
    sides = result.sides.values()
    if any(side.worst is Payoff.LOSS and side.example for side in sides):
        return "the bot can be beaten"
    if not result.passed:
        return "the bot can be held to a draw, where it could have won"
    if any(side.mistakes for side in sides):
        return "the bot does as well as is possible, though it lets some of its opponent's slips go"
    return "the bot plays perfectly"


def _example(name: str, side: SideGrade, moves: list[str], start: Position) -> Iterator[str]:
    how = "loses" if side.worst is Payoff.LOSS else "draws"
    ending = "" if start.play(*moves).outcome else ", by repeating a position three times"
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


def _inconsistency(result: Grade) -> str:
    positions = [each for side in result.sides.values() for each in side.inconsistent]
    if not positions:
        return ""
    return (
        f"Asked twice, the bot answered {counted(len(positions), 'position')} differently, such as "
        f"“{positions[0].board} {positions[0].mark}”. So this run proves less: another may find "
        "more mistakes."
    )
