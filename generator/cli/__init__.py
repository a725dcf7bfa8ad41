"""The `oxo` command. Each subcommand imports what it needs when it runs, so lookups start fast."""

import gc
import io
import os
import signal
import sys
from importlib import import_module

import click

from generator.cli.repeats import refuse_repeats

_COMMANDS = (
    "build",
    "serve",
    "new",
    "lookup",
    "solve",
    "strategy",
    "export",
    "check",
    "draw",
    "grade",
    "prove",
    "match",
    "compare",
    "games",
)
"""Each is a module here, holding a command of the same name."""

_INTERRUPTED = 130


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, arguments = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            refuse_repeats(command, arguments, ctx)
        return name, command, arguments


@click.group(cls=_LazyGroup)
@click.version_option(package_name="oxo-guide")
def oxo() -> None:
    """Solve noughts and crosses and its relatives, and build a playable guide to them."""


def main() -> None:
    """Run a command. However it fails, the user gets a sentence and never a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up as for Ctrl-C.
    # Imports and solving make many objects and little garbage, so collecting it only delays them.
    gc.set_threshold(50_000)
    status = _status()
    gc.freeze()  # Python would otherwise search everything for garbage on its way out.
    sys.exit(status)


def _status() -> int:
    try:
        status = oxo(prog_name="oxo", standalone_mode=False, windows_expand_args=False)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        return _INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return 1
    except Exception as error:
        if os.environ.get("OXO_DEBUG"):
            raise
        return _report(error)
    return status if isinstance(status, int) else 0


def _discard_output() -> None:
    """Stop Python from trying again at exit to write what could not be written."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _report(error: Exception) -> int:
    """Say what went wrong, and give the exit status."""
    from browser_engine import OxoError, UnknownGameError  # Not before `main` has set Python up.

    click.echo(f"Error: {error if isinstance(error, OxoError) else _explanation(error)}", err=True)
    if isinstance(error, OSError):
        _discard_output()
    return 2 if isinstance(error, UnknownGameError) else 1


def _explanation(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}: {error.filename}" if error.filename else f"{error.strerror}."
    if isinstance(error, MemoryError):
        return "There is not enough memory."
    return f"{error!r}. This is a bug in OXO Guide; set OXO_DEBUG=1 to see where."
