"""Spreads work over every core."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Any, TypeVar

from generator.errors import BuildError

Shared = TypeVar("Shared")
Task = TypeVar("Task")
Result = TypeVar("Result")

_WORTH_A_POOL = 8
"""Fewer tasks than this are done sooner than the workers would start."""

_work: Callable[[Any], Any]


def run_in_workers(
    function: Callable[[Shared, Task], Result], shared: Shared, tasks: Sequence[Task]
) -> Iterator[Result]:
    """Yield `function(shared, task)` for each task in order. `shared` is sent once a worker."""
    work = partial(function, shared)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, len(tasks) // 2)
    if workers < 2 or len(tasks) < _WORTH_A_POOL:
        yield from map(work, tasks)
        return
    # Spawning works alike on every system, and is safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start, (work,))
    try:
        yield from pool.map(_run, tasks)
    except BrokenProcessPool:
        raise BuildError("A worker process was killed, perhaps for want of memory.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def collect_less_often() -> None:
    """A build keeps large graphs and caches, which every full garbage collection would walk."""
    gc.set_threshold(50_000, 20, 100)


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    collect_less_often()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C does.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(task: object) -> Any:
    return _work(task)
