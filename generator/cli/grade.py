"""`oxo grade`"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from browser_engine import BotError, Game, Grade, Position, api, game_ids, load_game
from browser_engine.english import counted
from browser_engine.model import Player
from browser_engine.view import encode
from generator.cli.bot_options import Bots, bot_options
from generator.cli.grade_report import SERVED_AT, inconsistency, mistakes_file, report
from generator.cli.options import PATH, game_options, json_option
from generator.cli.progress import ProgressBar, say, solved_if_possible
from generator.text_files import write_whole


@click.command()
@click.option("--run", "command", metavar="COMMAND", help="A program, started without a shell.")
@click.option("--function", metavar="FILE:NAME", help="A Python or JavaScript function.")
@click.option("--table", "file", type=PATH, metavar="FILE", help="Each board's move, or scores.")
@game_options
@click.option("--side", type=click.Choice(["first", "second"], False), help="Only this side.")
@bot_options
@click.option(
    "--accuracy/--no-accuracy",
    default=None,
    help="Ask about every position of the game too.  [default: unless it is large]",
)
@click.option("--mistakes", type=PATH, metavar="FILE", help="Write every mistake here, as CSV.")
@click.option(
    "--site-url",
    default=SERVED_AT,
    metavar="URL",
    help="The guide in which to replay games.  [default: that of `oxo serve`]",
)
@json_option
def grade(
    command: str | None,
    function: str | None,
    file: Path | None,
    game: Game,
    side: str | None,
    bots: Bots,
    accuracy: bool | None,
    mistakes: Path | None,
    site_url: str,
    as_json: bool,
) -> int:
    """Try every line of play against a bot, and show a shortest game that beats it.

    A program is sent a line such as "O...X...O X", which is the board and its own mark. It prints
    its move on a line: 5 for the centre, as cells are numbered from 1 in reading order.
    """
    if [command, function, file].count(None) != 2:
        raise click.UsageError("Give one of --run, --function and --table.")
    if mistakes and file and mistakes.resolve() == file.resolve():
        raise click.UsageError("--mistakes would write over the table.")
    solved_if_possible(game)
    try:
        with ProgressBar() as bar, bots:
            if file:
                bot = bots.table(file, game)
            else:
                bot = bots.program(command or "") if function is None else bots.function(function)
            result = api.grade(
                bot, game, starts=bots.starts, side=side, progress=bar, accuracy=accuracy
            )
    except BotError as error:
        if as_json:
            print(json.dumps({"game": game.id, **_as_json(error)}))
        raise
    result = _with_gaps(result, bots)
    start = Position.start(game, starts=bots.starts)
    links = {
        name: _replay_link(site_url, start, name, each.example)
        for name, each in result.sides.items()
        if each.example
    }
    gaps = [bots.gaps[position] for each in result.sides.values() for position in each.missing]
    if as_json:
        record = result.as_json()
        if gaps and bots.missing == "stop":
            record |= _as_json(gaps[0])
        print(json.dumps(record | {name: record[name] | {"link": links[name]} for name in links}))
        if warning := inconsistency(result):
            say(warning)
    else:
        print("\n\n".join(filter(None, report(result, start, links))))
        if bots.from_zero and links:
            print("\nThis report numbers the cells from 1, so each is one more than the bot's.")
    for remark in _remarks(result, gaps, bots, accuracy):
        say(remark) if as_json else print(f"\n{remark}")
    if mistakes:
        write_whole(mistakes, [mistakes_file(result)])
    return 0 if result.passed else 1


def _as_json(error: BotError) -> dict[str, str]:
    return {"error": str(error), "board": error.position.board, "mark": error.position.mark}


def _with_gaps(result: Grade, bots: Bots) -> Grade:
    """With `--missing any`, the engine was given an answer for each gap, and so saw none."""
    sides = {
        name: replace(side, missing=tuple(each for each in side.asked if each in bots.gaps))
        for name, side in result.sides.items()
    }
    return replace(result, sides=sides)


def _remarks(
    result: Grade, gaps: Sequence[BotError], bots: Bots, accuracy: bool | None
) -> Iterator[str]:
    if gaps:
        first = f"“{gaps[0].position.board} {gaps[0].position.mark}”"
        are = "is" if len(gaps) == 1 else "are"
        yield f"{counted(len(gaps), 'position')} that play reaches {are} missing. " + (
            "Every move was tried there."
            if bots.missing == "any"
            else f"Those lines were followed no further: --missing any tries every move there.\n"
            f"The first is {first}. {gaps[0].reason}"
        )
    reason = next(filter(None, (side.why_no_accuracy for side in result.sides.values())), "")
    if reason and accuracy is not False and not gaps:
        advice = " To count any move there, add --missing any." if bots.gaps else ""
        yield f"Its accuracy needs an answer for every position of the game. {reason}{advice}"


def _replay_link(site_url: str, start: Position, side: str, moves: str) -> str:
    """The reader takes the side that beats the bot."""
    game = start.game
    is_built_in = game.id in game_ids() and load_game(game.id).toml == game.toml
    query = {"game": game.id} if is_built_in else {"rules": game.toml}
    if start.reading.names.swapped:
        query["starts"] = start.starts
    query |= {"side": Player(side).other, "opponent": "human", "moves": moves}
    return f"{site_url.removesuffix('/')}/play/?{encode(query)}"
