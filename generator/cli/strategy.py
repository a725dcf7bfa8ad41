"""`oxo strategy`"""

import json
from pathlib import Path

import click

from browser_engine import Game, TooLargeError
from browser_engine.model import PLAYERS, Payoff, Player
from browser_engine.solving import is_searched
from browser_engine.strategy import STANDING_RULES, Strategy
from generator.cli import strategy_text
from generator.cli.options import PATH, game_options, json_option
from generator.cli.progress import ProgressBar, say, solved_in_full
from generator.data.strategy_table import table_blocks
from generator.strategies import strategy_for
from generator.text_files import write_whole


@click.command()
@game_options
@click.option("--side", type=click.Choice(["first", "second"], False), help="Only this side.")
@json_option
@click.option("--table", type=PATH, metavar="FILE", help="Write every move allowed, as CSV.")
@click.option("--terms", is_flag=True, help="List the terms that rules are made of, and stop.")
def strategy(game: Game, side: str | None, as_json: bool, table: Path | None, terms: bool) -> None:
    """Find a few rules that secure what perfect play secures, against every defence."""
    if terms and table:
        raise click.UsageError("Give --terms or --table, not both.")
    if str(table) == "-":
        raise click.UsageError("--table needs a file, as the rules go to standard output.")
    if is_searched(game):
        raise TooLargeError(
            f"{game.name} has too many positions to try rules against every defence. "
            "A strategy is found only for a game that is solved in full."
        )
    sides = (Player(side),) if side else PLAYERS
    if terms:
        _list_terms(game, sides, as_json)
        return
    solution = solved_in_full(game)
    with ProgressBar() as bar:
        strategies = [strategy_for(game, each, bar) for each in sides]
        if table:
            write_whole(table, table_blocks(strategies, bar))
    if as_json:
        records = {each.side: each.as_json() for each in strategies}
        print(json.dumps({"game": game.id, **records, "standing_rules": STANDING_RULES}))
    else:
        print(strategy_text.report(solution, strategies))
    if table:
        _warn_of_gaps(strategies)


def _list_terms(game: Game, sides: tuple[Player, ...], as_json: bool) -> None:
    if as_json:
        words = {side: strategy_text.words_of_terms(game, side) for side in sides}
        print(json.dumps({"game": game.id, **words}))
    else:
        print("\n\n".join(strategy_text.terms_report(game, side) for side in sides))


def _warn_of_gaps(strategies: list[Strategy]) -> None:
    for each in strategies:
        if each.secures is Payoff.LOSS:
            hint = f" Grade it with --side {each.side.other}." if strategies[1:] else ""
            say(f"The {each.side} player is lost, so the table has no moves for them.{hint}")
        elif not each.is_complete:
            say(f"The {each.side} player's rules are not complete, so the table may be beaten.")
