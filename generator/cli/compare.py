"""`oxo compare`"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from browser_engine import game_ids, load_game
from generator import comparing
from generator.cli.options import PATH, json_option
from generator.cli.progress import ProgressBar, say
from generator.cli.text import table
from generator.games import load_rules, warn_about
from generator.text_files import write_whole


def _varying(_: click.Context, __: click.Parameter, arguments: Sequence[str]) -> comparing.Varying:
    try:
        return comparing.read_varying(arguments)
    except ValueError as fault:
        raise click.BadParameter(str(fault)) from None


@click.command()
@click.option("--game", "ids", multiple=True, metavar="ID", help="A built-in game. Repeatable.")
@click.option("--rules", multiple=True, type=PATH, metavar="FILE", help="A rule file. Repeatable.")
@click.option(
    "--vary",
    multiple=True,
    callback=_varying,
    metavar="KEY=VALUES",
    help="""Try each value of a key, as in 'moves.corrupt=["own", "any"]'. Repeatable.""",
)
@click.option(
    "--sort",
    type=click.Choice(comparing.MEASURES),
    metavar="MEASURE",
    help="Put the smallest first, by a column such as worst_edge.",
)
@click.option("--reverse", is_flag=True, help="With --sort, put the largest first.")
@click.option("--learn", is_flag=True, help="Count the rules that the winner must learn (slow).")
@click.option("--out", type=PATH, metavar="FILE.csv", help="Also write the table here.")
@json_option
def compare(
    ids: tuple[str, ...],
    rules: tuple[Path, ...],
    vary: comparing.Varying,
    sort: str | None,
    reverse: bool,
    learn: bool,
    out: Path | None,
    as_json: bool,
) -> int:
    """Measure how fair some games are, with every combination of some changes to their rules.

    It can be stopped at any time. Run it again, and it carries on.
    """
    if reverse and not sort:
        raise click.UsageError("--reverse needs --sort.")
    own = [load_rules(path) for path in rules]
    warn_about(own, say)
    games = [*map(load_game, ids), *own] or [load_game(game_ids()[0])]
    with ProgressBar() as bar:
        variants = comparing.variants_of(games, vary, bar)
    for key in comparing.idle_keys(variants):
        say(f"The values of `{key}` all give the same games. Another key may override it.")
    records = []
    with ProgressBar() as bar:
        for record in comparing.compare(variants, learn, bar):
            records.append(record)
            if as_json and not sort:
                print(json.dumps(record), flush=True)
    if sort:
        records = comparing.sorted_by(records, sort, reverse)
    if str(out) == "-" and not as_json:
        sys.stdout.buffer.write(comparing.as_csv(records))
    elif not as_json:
        print(_report(records))
    elif sort:
        print(*map(json.dumps, records), sep="\n")
    if out and str(out) != "-":
        write_whole(out, [comparing.as_csv(records)])
    return 1 if all("error" in record for record in records) else 0


def _report(records: Sequence[comparing.Record]) -> str:
    refusals = [
        f"Refused: {record['game']} with {json.dumps(record['changes'])}. {record['error']}"
        for record in records
        if "error" in record
    ]
    parts = ["\n".join(refusals)] if refusals else []
    if len(refusals) < len(records):
        parts += [table(comparing.as_rows(records)), "\n".join(comparing.explanations(records))]
    return "\n\n".join(parts)
