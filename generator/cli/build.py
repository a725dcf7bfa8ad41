"""`oxo build`"""

import logging
import os
from pathlib import Path

import click

from generator.cli.options import PATH
from generator.cli.progress import Meter
from generator.games import games_for_site
from generator.site.build import Options, Reporter
from generator.site.output import replacing

DEFAULT_SITE = Path("site")


@click.command()
@click.option("--out", type=PATH, metavar="DIR", help="Where to write the site.  [default: site]")
@click.option("--game", "games", multiple=True, metavar="ID", help="Only this built-in game.")
@click.option("--rules", multiple=True, type=PATH, metavar="FILE", help="Add a game of your own.")
@click.option("--pyodide-dir", type=PATH, metavar="DIR", help="The unpacked npm package pyodide.")
def build(
    out: Path | None, games: tuple[str, ...], rules: tuple[Path, ...], pyodide_dir: Path | None
) -> None:
    """Build the guide as a static site."""
    build_site(Options(games, rules, pyodide_dir=pyodide_dir), out or DEFAULT_SITE)


def build_site(options: Options, out: Path) -> None:
    games_for_site(options.games, options.rules)  # Refuse a mistake before touching anything.
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    from generator.plugin import run_mkdocs  # Slow to import.

    with Meter() as meter, replacing(out, meter.say) as folder:
        logging.getLogger("mkdocs").addHandler(_Warnings(meter))
        run_mkdocs(options, folder, Reporter(meter, meter.say))
    click.echo(f"Built the guide in {out}.", err=True)


class _Warnings(logging.Handler):
    """Passes on MkDocs' warnings. Its errors are raised too, and reported then."""

    def __init__(self, meter: Meter) -> None:
        super().__init__()
        self._meter = meter

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno == logging.WARNING:
            self._meter.say(f"Warning: {record.getMessage()}")
