"""`oxo serve`"""

from contextlib import suppress
from pathlib import Path

import click

from generator.cli.build import DEFAULT_SITE, build_site
from generator.cli.options import PATH
from generator.site.build import Options, sources_fingerprint
from generator.site.output import read_marker
from generator.site.server import SiteServer


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--out", type=PATH, metavar="DIR", help="The site to serve.  [default: site]")
def serve(port: int, out: Path | None) -> None:
    """Serve the guide on this computer, building it first if need be.

    A site that was built with options, such as --rules, is served as it is.
    """
    site = out or DEFAULT_SITE
    with SiteServer(site, port) as server:  # A busy port is found before the build, not after.
        marker = read_marker(site)
        if marker is None or marker.sources not in (None, sources_fingerprint()):
            build_site(Options(), site)
        with suppress(KeyboardInterrupt):  # The normal end, so the exit status is 0.
            click.echo(f"Serving {site} at {server.url} (Ctrl-C stops it).", err=True)
            server.serve_forever()
