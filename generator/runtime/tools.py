"""Runs an outside program and puts its failure into words."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

_TIMEOUT_SECONDS = 300
_QUOTED_CHARACTERS = 400


class ToolError(Exception):
    """A program did not do its job. Callers move on to their next route."""


def run_tool(command: Sequence[str], folder: Path, env: Mapping[str, str] | None = None) -> None:
    """Run `command` in `folder`, silently, with `env` added to the environment."""
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise ToolError(f"it did not finish within {_TIMEOUT_SECONDS} seconds") from error
    except OSError as error:
        raise ToolError(f"it could not be started ({error})") from error
    if done.returncode:
        said = " ".join((done.stderr or done.stdout).split())[-_QUOTED_CHARACTERS:]
        raise ToolError(f"it ended with status {done.returncode} ({said or 'no message'})")
