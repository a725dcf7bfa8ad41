"""Ways to time things, and the row that a benchmark reports."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

OXO = (sys.executable, "-m", "generator")
YARDSTICK = (sys.executable, Path(__file__).with_name("yardstick.py"))


class Row(NamedTuple):
    work: str
    seconds: float | None
    baseline: str = ""
    baseline_seconds: float | None = None
    note: str = ""

    def __str__(self) -> str:
        parts = [] if self.seconds is None else [_shown(self.seconds)]
        if self.seconds and self.baseline_seconds:
            ratio = self.baseline_seconds / self.seconds
            against = f"{self.baseline} {_shown(self.baseline_seconds)}"
            parts.append(f"{against}; baseline / ours = {ratio:,.2f}")
        elif self.baseline:
            parts.append(f"{self.baseline} is absent")
        return f"{self.work}: " + "; ".join([*parts, self.note] if self.note else parts)


class Run(NamedTuple):
    seconds: float
    megabytes: float
    """The peak resident memory of the largest process."""


def _shown(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.2f} s"


def spread(times: Sequence[float]) -> str:
    return f"the median of {len(times)}; the slowest took {max(times) * 1000:,.0f} ms"


def folder_from_environment(variable: str) -> Path | None:
    """The built site that a variable names, if it is set."""
    if not (value := os.environ.get(variable)):
        return None
    if not Path(value, "index.html").is_file():
        sys.exit(f"{variable} must name a built site, but there is no index.html in {value}.")
    return Path(value).resolve()


def timed(work: Callable[[], object], repeats: int = 1) -> float:
    """The median wall time."""

    def once() -> float:
        started = time.perf_counter()
        work()
        return time.perf_counter() - started

    return median(once() for _ in range(repeats))


# A child's peak memory starts from its parent's, so a small process stands in between.
_REPORTER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def run(*command: object) -> Run:
    """One run of a whole process."""
    arguments = [sys.executable, "-c", _REPORTER, *map(str, command)]
    seconds, peak = subprocess.check_output(arguments).split()
    return Run(float(seconds), int(peak) / (1e6 if os.uname().sysname == "Darwin" else 1e6 / 1024))


def run_in_turn(commands: Sequence[Sequence[object]], repeats: int) -> list[Run]:
    """The median run of each command. They take turns, so that a slow spell falls on them all."""
    rounds = [[run(*command) for command in commands] for _ in range(repeats)]
    return [sorted(runs)[repeats // 2] for runs in zip(*rounds, strict=True)]
