"""Ends the programs that this process leaves running, however it dies.

A program has a process group of its own, so it hears no signal that is meant for us, and some
signals leave us no time to act. So this file also runs as a process apart. It is told of each
program through a pipe, which the system closes when we die.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

import psutil


def watch(pid: int) -> None:
    _tell(f"watch {pid}")


def forget(pid: int) -> None:
    _tell(f"forget {pid}")


def descendants_of(pid: int) -> list[psutil.Process]:
    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.Error:
        return []


def kill_group(pid: int, members: Iterable[psutil.Process]) -> None:
    """`members` are killed one by one, as some leave the group, and Windows has none."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    for member in members:
        with suppress(psutil.Error):
            member.kill()


@cache
def start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        bufsize=0,
        start_new_session=True,
    )


def _tell(line: str) -> None:
    pipe = start().stdin
    assert pipe
    with suppress(OSError):  # Someone has ended the watcher, which is no reason to stop.
        pipe.write(f"{line}\n".encode())


def _main() -> None:
    running: set[int] = set()
    for verb, number in map(str.split, sys.stdin):
        if verb == "watch":
            running.add(int(number))
        else:
            running.discard(int(number))
    for pid in running:
        members = descendants_of(pid)
        with suppress(psutil.Error):
            members.append(psutil.Process(pid))
        kill_group(pid, members)


if __name__ == "__main__":
    _main()
