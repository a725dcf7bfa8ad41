"""Writes the service worker, with the list of what it keeps."""

import json
from pathlib import Path

from generator.project import GENERATOR
from generator.site.assets import digests_of, fingerprint

_NOT_KEPT = ("positions", "downloads")
"""The engine can draw any position, so thousands of files need not be stored."""


def service_worker(site: Path) -> dict[str, bytes]:
    """Its text changes when any kept file does, which is what makes browsers update."""
    tops = (path for path in site.iterdir() if not path.name.startswith((".", "sitemap")))
    kept = {
        file.relative_to(site).as_posix(): file.read_bytes()
        for top in tops
        if top.name not in _NOT_KEPT
        for file in (top.rglob("*") if top.is_dir() else [top])
        if file.is_file()
    }
    digests = digests_of(kept)
    build = json.dumps({"version": fingerprint(digests), "digests": digests}, indent=1)
    code = (GENERATOR / "assets" / "service-worker.js").read_bytes()
    return {"service-worker.js": f"self.BUILD = {build};\n\n".encode() + code}
