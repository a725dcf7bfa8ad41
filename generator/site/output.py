"""Replaces a built site whole or not at all, and never a folder that this tool did not make."""

import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from generator.errors import BuildError

MARKER = ".oxo-site"


class Marker(NamedTuple):
    """What a build leaves in its site, so that later commands can recognise it."""

    sources: str | None
    """A fingerprint of the guide's sources, or None if the site was built with options."""
    entries: list[str]
    """The names at the top of the site that the build made."""


def write_marker(site: Path, sources: str | None) -> None:
    entries = sorted(path.name for path in site.iterdir() if not path.name.startswith("."))
    record = {"format": 1, **Marker(sources, entries)._asdict()}
    (site / MARKER).write_text(json.dumps(record) + "\n", "utf-8")


def read_marker(site: Path) -> Marker | None:
    try:
        record = json.loads((site / MARKER).read_text("utf-8"))
        return Marker(record["sources"], list(record["entries"]))
    except (OSError, ValueError, KeyError, TypeError):
        return None


@contextmanager
def replacing(out: Path, say: Callable[[str], None]) -> Iterator[Path]:
    """Yield an empty folder beside `out`, which takes its place if the block succeeds."""
    out = out.resolve()
    _check_replaceable(out)
    new, old = (out.with_name(f".{out.name}.oxo-{role}") for role in ("new", "old"))
    with locked(out, say):
        _finish_swap(old, out)
        _check_replaceable(out)
        shutil.rmtree(new, ignore_errors=True)
        new.mkdir()
        try:
            yield new
            _check_replaceable(out)
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            _finish_swap(old, out)
            shutil.rmtree(new, ignore_errors=True)


@contextmanager
def locked(out: Path, say: Callable[[str], None]) -> Iterator[None]:
    """Keep other builds away from `out`."""
    out.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(out.with_name(f".{out.name}.oxo-lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        say(f"Waiting for another build of {out} to finish.")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _check_replaceable(out: Path) -> None:
    if Path.cwd().resolve().is_relative_to(out) or os.path.ismount(out):
        raise BuildError(
            f"{out} is a mount point or holds the current folder, so it cannot be replaced. "
            "Give --out a folder inside it."
        )
    if out.exists() and not out.is_dir():
        raise BuildError(f"{out} is a file, and a site needs a folder.")
    if out.exists() and any(out.iterdir()) and not read_marker(out):
        raise BuildError(
            f"{out} holds files that `oxo build` did not make, so it is left alone. "
            "Give --out a new or empty folder."
        )


def _finish_swap(old: Path, out: Path) -> None:
    """Tidy up after a swap, however far it got. What the user added, such as `.git`, is kept."""
    if not old.exists():
        return
    if not out.exists():
        old.rename(out)
        return
    if marker := read_marker(old):
        for path in list(old.iterdir()):
            if path.name not in (*marker.entries, MARKER) and not (out / path.name).exists():
                path.rename(out / path.name)
    shutil.rmtree(old)
