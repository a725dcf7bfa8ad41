"""Replaces a built site whole or not at all, and never a folder that this tool did not make."""

import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from generator.errors import BuildError

MARKER = ".oxo-site"

_RENAME_PAUSES = (0.1, 0.2, 0.4, 0.8, 1.5)
"""In seconds. Virus scanners and indexers hold new files open for a moment."""


class Marker(NamedTuple):
    """What a build leaves in its site, so that later commands can recognise it."""

    sources: str | None
    """A fingerprint of the guide's sources, or None if the site was built with options."""
    entries: list[str]
    """The names at the top of the site that the build made."""


def write_marker(site: Path, sources: str | None) -> None:
    entries = sorted(path.name for path in site.iterdir() if not path.name.startswith("."))
    record = {"format": 1, **Marker(sources, entries)._asdict()}
    (site / MARKER).write_text(json.dumps(record) + "\n", "utf-8", newline="\n")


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
                _rename(out, old)
            _rename(new, out)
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


def _rename(source: Path, target: Path) -> None:
    """Windows refuses to rename a folder while any program has something in it open."""
    for pause in _RENAME_PAUSES:
        try:
            source.rename(target)
            return
        except PermissionError:
            time.sleep(pause)
    raise BuildError(
        f"Cannot move {source} to {target}. Close any program that is using either, "
        "check that you may change them, and build again."
    )


def _finish_swap(old: Path, out: Path) -> None:
    """Tidy up after a swap, however far it got. What the user added, such as `.git`, is kept."""
    if not old.exists():
        return
    if not out.exists():
        _rename(old, out)
        return
    if marker := read_marker(old):
        for path in list(old.iterdir()):
            if path.name not in (*marker.entries, MARKER) and not (out / path.name).exists():
                _rename(path, out / path.name)
    shutil.rmtree(old)
