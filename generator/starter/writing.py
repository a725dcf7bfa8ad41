"""Fills the starter's templates, and writes them without ever replacing a file."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

import jinja2

from browser_engine import Game
from browser_engine.english import listed, quoted, sentence
from browser_engine.solving import REPEATABLE_EFFORT, solution_for
from browser_engine.view import folder_name
from generator.chapters import as_text
from generator.errors import FileError
from generator.games import load_rules
from generator.starter.wheel import own_wheel

_TEMPLATES = Path(__file__).with_name("templates")


class _Entry(NamedTuple):
    game: Game
    rule_file: str
    chapter: str
    """Within `docs/`."""


def sample_game() -> Game:
    return load_rules(_TEMPLATES / "my-game.toml")


def write_project(folder: Path, games: Sequence[Game]) -> list[str]:
    """Write all of a project or none of it, and return the paths of its files."""
    _check_ids(games)
    files = _files(_title(folder), games)
    if existing := [path for path in (*files, "mkdocs.yaml") if os.path.lexists(folder / path)]:
        raise FileError(
            f"{folder} already has {listed(existing)}, so nothing was written. Name a new folder."
        )
    try:
        _write_all(folder, files)
    except OSError as error:
        raise FileError(f"Cannot write {error.filename or folder}: {error.strerror}.") from None
    return list(files)


def _check_ids(games: Sequence[Game]) -> None:
    ids = [game.id.casefold() for game in games]
    for game in games:
        if ids.count(game.id.casefold()) > 1:
            raise FileError(f"Two games would have the ID {quoted(game.id)}. Rename a rule file.")


def _title(folder: Path) -> str:
    """Material takes a site's name for HTML, so this leaves out what would be markup."""
    words = " ".join(re.sub(r'[-_<>"]', " ", folder.resolve().name).split())
    return sentence("".join(filter(str.isprintable, words)) or "My guide")


def _files(title: str, games: Sequence[Game]) -> dict[str, bytes]:
    entries = [_Entry(g, f"rules/{g.id}.toml", f"games/{folder_name(g.id)}.md") for g in games]
    wheel, packed = own_wheel()
    files = {
        "mkdocs.yml": _filled("mkdocs.yml", title=title, entries=entries),
        "docs/index.md": _filled("index.md", title=title),
        "docs/style.css": _filled("style.css"),
    }
    for game, rule_file, chapter in entries:
        result = solution_for(game).with_effort(REPEATABLE_EFFORT).value(game.start).result
        files[f"docs/{chapter}"] = _filled("chapter.md", game=game, result=result)
        files[rule_file] = game.toml
    files |= {
        "requirements.txt": _filled("requirements.txt", wheel=wheel),
        ".github/workflows/pages.yml": _filled("pages.yml"),
        ".gitignore": _filled("gitignore"),
    }
    return {path: text.encode() for path, text in files.items()} | {f"vendor/{wheel}": packed}


def _filled(template: str, **names: object) -> str:
    """The chapters and the workflow have templates of their own, so these use other brackets."""
    environment = jinja2.Environment(
        *("<%", "%>", "<<", ">>", "<#", "#>"),
        loader=jinja2.FileSystemLoader(_TEMPLATES),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
    )
    environment.filters.update(quoted=partial(json.dumps, ensure_ascii=False), as_text=as_text)
    return environment.get_template(template).render(names)


def _write_all(folder: Path, files: Mapping[str, bytes]) -> None:
    with ExitStack() as undo:
        for name, data in files.items():
            path = folder / name
            for parent in reversed(path.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with path.open("xb") as file:
                undo.callback(path.unlink)
                file.write(data)
        undo.pop_all()
