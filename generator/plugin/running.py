"""Runs MkDocs for `oxo build`."""

import logging
import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from browser_engine import OxoError
from generator.errors import BuildError
from generator.plugin.events import ASKED
from generator.project import GENERATOR
from generator.site.settings import Options, Reporter

_MOST_ERRORS = 1_000


def load_project(config_file: Path, **settings: Any) -> MkDocsConfig:
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    try:
        with _with_causes():
            return load_config(str(config_file), **settings)
    except Exception as error:  # MkDocs trips over some values, and a project's hooks are its code.
        cause = error if isinstance(error, OxoError) else f"{type(error).__name__}: {error}"
        raise BuildError(f"{config_file}: {cause}") from None


def run_mkdocs(config_file: Path, options: Options, site: Path, reporter: Reporter) -> None:
    """Build a project into `site`, as `mkdocs build --strict` would."""
    config = load_project(
        config_file,
        strict=True,
        site_dir=str(site),
        site_url=options.site_url or None,
        use_directory_urls=False if options.portable else None,
    )
    asked = ASKED.set((options, reporter))
    config.plugins.on_startup(command="build", dirty=False)
    try:
        with _with_causes():
            build(config)
    except Exception as error:
        if not (place := _place_in_theme(error, config)):
            raise
        raise BuildError(
            f"The theme's template {place} failed with {error!r}. Check that template, and the "
            f"values under `theme` and `extra` in {config_file}."
        ) from None
    finally:
        ASKED.reset(asked)
        config.plugins.on_shutdown()
    if "oxo" not in config.plugins:
        raise BuildError(f"{config_file} has the oxo plugin turned off. Use `mkdocs build`.")


@contextmanager
def _with_causes() -> Iterator[None]:
    """MkDocs logs what is wrong, and then raises an error that only says that it has stopped."""
    errors, logger = BufferingHandler(_MOST_ERRORS), logging.getLogger("mkdocs")
    errors.setLevel(logging.ERROR)
    logger.addHandler(errors)
    try:
        yield
    except MkDocsException as error:
        cause = error.__context__ and error.__context__.__cause__
        if isinstance(cause, OxoError):
            raise cause from None
        logged = "\n".join(record.getMessage() for record in errors.buffer)
        raise BuildError(logged or error.message) from None
    finally:
        logger.removeHandler(errors)


def _place_in_theme(error: Exception, config: MkDocsConfig) -> str:
    """Material checks none of its settings, so a bad one shows in the template that uses it."""
    folders = [folder for folder in config.theme.dirs if not Path(folder).is_relative_to(GENERATOR)]
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if frame.filename.endswith(".html"):
            is_theirs = any(map(Path(frame.filename).is_relative_to, folders))
            return f"{frame.filename}:{frame.lineno}" if is_theirs else ""
    return ""
