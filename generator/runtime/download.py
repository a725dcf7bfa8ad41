"""Gets a pinned package from a folder, the cache, npm or jsDelivr."""

import http.client
import shutil
import tarfile
import tempfile
import urllib.request
import zlib
from collections.abc import Callable
from pathlib import Path

from generator.runtime.cache import cached
from generator.runtime.errors import FetchError
from generator.runtime.packages import PYODIDE, Package
from generator.runtime.tools import ToolError, run_tool

JSDELIVR = "https://cdn.jsdelivr.net/npm"
_TIMEOUT_SECONDS = 30


def fetch(package: Package, local_dir: Path | None = None) -> dict[str, bytes]:
    """Return the package's pinned files by path, each checked against its SHA-256.

    A `local_dir` is the only place looked in: whoever names one does not expect a download.
    """
    if local_dir is not None:
        return _from_folder(package, local_dir)
    recipe = repr((package.spec, sorted(package.hashes.items()))).encode()
    return cached(package.name, recipe, lambda: _download(package), keep=2)


def _from_folder(package: Package, folder: Path) -> dict[str, bytes]:
    try:
        files = {
            name: (folder / name).read_bytes()
            for name in package.hashes
            if (folder / name).is_file()
        }
    except OSError as error:
        raise FetchError(f"Cannot read {package.spec} from {folder}: {error}.") from error
    if fault := package.fault(files):
        raise FetchError(f"The folder {folder} does not hold {package.spec}: {fault}.")
    return files


def _download(package: Package) -> dict[str, bytes]:
    routes: dict[str, Callable[[Package], dict[str, bytes]]] = {
        "npm": _from_npm,
        "jsDelivr": _from_jsdelivr,
    }
    lines = [f"Could not download {package.spec}."]
    for name, route in routes.items():
        try:
            files = route(package)
        except (FetchError, ToolError) as error:
            lines.append(f"  {name}: {error}.")
            continue
        fault = package.fault(files)
        if fault is None:
            return files
        lines.append(f"  {name}: {fault}.")
    lines.append("Nothing was cached. Check the connection and try again.")
    if package == PYODIDE:
        lines.append("Or unpack that npm package yourself and name its folder with --pyodide-dir.")
    raise FetchError("\n".join(lines))


def _from_npm(package: Package) -> dict[str, bytes]:
    npm = shutil.which("npm")
    if npm is None:
        raise FetchError("it is not on the PATH")
    # On Windows, a virus scanner may still have the download open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        # npm's own retries would keep an offline build waiting for over a minute.
        options = ["--ignore-scripts", "--loglevel=error", "--fetch-retries=0"]
        run_tool([npm, "pack", package.spec, *options], folder)
        return _from_tarball(package, folder / f"{package.name}-{package.version}.tgz")


def _from_tarball(package: Package, path: Path) -> dict[str, bytes]:
    files = {}
    try:
        with tarfile.open(path) as tarball:
            for member in tarball:
                name = member.name.removeprefix("package/")
                if name in package.hashes and member.isfile():
                    stream = tarball.extractfile(member)
                    files[name] = stream.read() if stream else b""
    except (OSError, EOFError, tarfile.TarError, zlib.error) as error:
        raise FetchError(f"{path.name} is missing, damaged or incomplete") from error
    return files


def _from_jsdelivr(package: Package) -> dict[str, bytes]:
    files = {}
    for name in package.hashes:
        url = f"{JSDELIVR}/{package.spec}/{name}"
        try:
            with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
                files[name] = response.read()
        except http.client.IncompleteRead as error:
            raise FetchError(f"{name} is incomplete: the connection closed early") from error
        except (OSError, http.client.HTTPException) as error:
            raise FetchError(f"{name} could not be fetched ({error})") from error
    return files
