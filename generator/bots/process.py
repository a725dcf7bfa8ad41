"""One run of a program that answers a line with a line. It is trusted to do nothing well."""

import os
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO

import psutil

from generator.bots import watcher

LONGEST_ANSWER = 10_000
"""In bytes, blank lines included."""
_ERRORS_KEPT = 2_000
_GLANCE = 0.05
"""How many seconds pass between looks at whether the program is still running."""
_SECONDS_TO_DRAIN = 1


class FloodError(Exception):
    """The program printed too much."""


class Process:
    """Threads empty both of its outputs, so that neither can block it or fill the memory."""

    def __init__(self, command: str | list[str]) -> None:
        watcher.start()
        self._popen = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            bufsize=0,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            start_new_session=True,  # A process group of its own, which can be ended as one.
        )
        watcher.watch(self._popen.pid)
        assert self._popen.stdin
        self._input = self._popen.stdin
        self._output = self._errors = b""
        self._changed = threading.Condition()
        self._descendants: list[psutil.Process] = []
        self._output_is_open = True
        self._readers = [
            _drain(self._popen.stdout, self._on_output),
            _drain(self._popen.stderr, self._on_errors),
        ]
        self.status: int | None = None
        """Its exit status, once `end` has found that it stopped by itself."""
        self._has_ended = False

    def _on_output(self, chunk: bytes) -> None:
        with self._changed:
            self._output = (self._output + chunk)[: LONGEST_ANSWER + 1]
            self._output_is_open = bool(chunk)
            self._changed.notify()

    def _on_errors(self, chunk: bytes) -> None:
        self._errors = (self._errors + chunk)[-_ERRORS_KEPT:]

    @property
    def unread(self) -> str:
        """What it has printed since its last answer."""
        return _text(self._output)

    @property
    def errors(self) -> str:
        """The end of its standard error."""
        return _text(self._errors)

    def send(self, line: str, *, is_last: bool = False) -> None:
        with suppress(OSError, ValueError):  # It has gone, as `read_line` will find.
            self._input.write(f"{line}\n".encode())
        if is_last:
            self._input.close()

    def close_input(self) -> None:
        """That may make it exit, after which nothing would say which processes it had started."""
        if self._output_is_open:  # Otherwise it is exiting already, and looking takes time.
            self._find_descendants()
        self._input.close()

    def read_line(self, seconds: float) -> str | None:
        """The next line that is not blank, or None if it stops without one."""
        deadline = time.monotonic() + seconds
        while True:
            with self._changed:
                if len(self._output) > LONGEST_ANSWER:
                    raise FloodError
                line, newline, rest = self._output.lstrip().partition(b"\n")
                if newline or not self._output_is_open or self._has_ended:
                    self._output = rest
                    return _text(line) or None
                if time.monotonic() > deadline:
                    raise TimeoutError
                was_woken = self._changed.wait(_GLANCE)
            if not was_woken and self._popen.poll() is not None:
                self.end()  # A child of its own is keeping the output open.

    def end(self, grace: float = 0) -> None:
        """Give it `grace` seconds to exit, then kill it and every process that it started."""
        if self._has_ended:
            return
        try:
            self.close_input()
            with suppress(subprocess.TimeoutExpired):
                self.status = self._popen.wait(grace)
        finally:
            self._kill()
        deadline = time.monotonic() + _SECONDS_TO_DRAIN
        for reader in self._readers:
            reader.join(deadline - time.monotonic())

    def _find_descendants(self) -> None:
        if self._popen.poll() is None:
            self._descendants += watcher.descendants_of(self._popen.pid)

    def _kill(self) -> None:
        self._find_descendants()
        watcher.kill_group(self._popen.pid, self._descendants)
        self._popen.kill()
        watcher.forget(self._popen.pid)
        self._popen.wait()
        self._has_ended = True


def _drain(pipe: IO[bytes] | None, on_chunk: Callable[[bytes], None]) -> threading.Thread:
    """The last chunk is empty."""

    def read() -> None:
        assert pipe
        with pipe:
            while chunk := pipe.read(1 << 16):
                on_chunk(chunk)
        on_chunk(b"")

    thread = threading.Thread(target=read, daemon=True)
    thread.start()
    return thread


def _text(data: bytes) -> str:
    return data.decode("utf-8-sig", errors="replace").strip()
