"""`oxo serve`"""

from contextlib import suppress
from pathlib import Path

import click

from generator.cli.build import build_site, site_of
from generator.cli.options import PATH
from generator.project import Project, find_project
from generator.site.output import read_marker
from generator.site.server import SiteServer
from generator.site.settings import Options


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--out", type=PATH, metavar="DIR", help="The site to serve.  [default: site]")
def serve(port: int, out: Path | None) -> None:
    """Serve the guide on this computer, building it first if need be.

    A site that was built with options, such as --rules, is served as it is.
    """
    project = find_project()
    site = out or site_of(project)
    with SiteServer(site, port) as server:  # A busy port is found before the build, not after.
        if _needs_building(site, project):
            build_site(Options(), site)
        with suppress(KeyboardInterrupt):  # The normal end, so the exit status is 0.
            click.echo(f"Serving {site} at {server.url} (Ctrl-C stops it).", err=True)
            server.serve_forever()


def _needs_building(site: Path, project: Project) -> bool:
    marker = read_marker(site)
    if marker is None or marker.sources is None:
        return marker is None
    from generator.plugin import load_project, sources_fingerprint  # Slow to import.

    config = load_project(project.config_file)
    # Inside a `group`, the plugin and its sources are known only once a build has begun.
    return "oxo" not in config.plugins or marker.sources != sources_fingerprint(config)
