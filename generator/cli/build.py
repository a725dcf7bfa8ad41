"""`oxo build`"""

import logging
import re
from pathlib import Path
from typing import Any

import click

from generator.cli.options import PATH
from generator.cli.progress import ProgressBar
from generator.games import games_for_site
from generator.project import Project, find_project
from generator.site.output import replacing
from generator.site.portable import ZIP_NAME, zipping
from generator.site.settings import Options, Reporter


def _site_url(_context: click.Context, _option: click.Parameter, url: str) -> str:
    if url and not re.fullmatch(r"https?://[\w.:-]+(/[\w.~%/+-]*)?", url, re.ASCII):
        raise click.BadParameter("expected an address such as https://example.org/guide/.")
    return url and url.rstrip("/") + "/"


@click.command()
@click.option("--out", type=PATH, metavar="DIR", help="Where to write the site.  [default: site]")
@click.option("--game", "games", multiple=True, metavar="ID", help="Only this built-in game.")
@click.option("--rules", multiple=True, type=PATH, metavar="FILE", help="Add a game of your own.")
@click.option("--pyodide-dir", type=PATH, metavar="DIR", help="The unpacked npm package pyodide.")
@click.option("--all-pages", is_flag=True, help="Write a page for every position up to symmetry.")
@click.option(
    "--site-url",
    default="",
    metavar="URL",
    callback=_site_url,
    help="Where the site will be published.",
)
@click.option("--portable", is_flag=True, help=f"Write a zip that needs no server: {ZIP_NAME}.")
def build(out: Path | None, **options: Any) -> None:
    """Build the guide as a static site: the project in this folder, or else OXO Guide itself."""
    if options["portable"] and options["site_url"]:
        raise click.UsageError("A portable guide has no address: leave out --site-url.")
    build_site(Options(**options), out)


def build_site(options: Options, out: Path | None) -> None:
    project = find_project()
    if not project.is_here:  # Refuse a mistake before touching anything.
        games_for_site(options.games, (), options.rules)
    if other := project.passed_over:
        click.echo(
            f"{other} does not list the oxo plugin, so this builds OXO Guide itself.", err=True
        )
    from generator.plugin import run_mkdocs  # Slow to import.

    if options.portable:
        out = out if out and out.suffix.lower() == ".zip" else (out or Path()) / ZIP_NAME
    out = out or site_of(project)
    destination = zipping if options.portable else replacing
    with ProgressBar() as bar, destination(out, bar.say) as folder:
        logging.getLogger("mkdocs").addHandler(_Warnings(bar))
        run_mkdocs(project.config_file, options, folder, Reporter(bar, bar.say))
    click.echo(f"Built the guide in {out}.", err=True)


def site_of(project: Project) -> Path:
    """Where a project is built, unless a command says otherwise."""
    if not project.has_site_dir:
        return Path("site")
    from generator.plugin import load_project  # Slow to import.

    return Path(load_project(project.config_file).site_dir)


class _Warnings(logging.Handler):
    """Passes on MkDocs' warnings. Its errors are reported when it stops."""

    def __init__(self, bar: ProgressBar) -> None:
        super().__init__()
        self._bar = bar

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno == logging.WARNING:
            self._bar.say(f"Warning: {record.getMessage()}")
