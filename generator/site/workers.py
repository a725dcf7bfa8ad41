"""Spreads work over every core."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from generator.errors import BuildError

Shared = TypeVar("Shared")
Task = TypeVar("Task")
Result = TypeVar("Result")

_WORTH_A_POOL = 8
"""Fewer tasks than this are done sooner than the workers would start."""

_MOST_WORKERS = 61
"""Windows refuses a larger pool."""

_work: Callable[[Any], Any]


def run_in_workers(
    function: Callable[[Shared, Task], Result],
    shared: Shared,
    tasks: Sequence[Task],
    are_slow: bool = False,
) -> Iterator[Result]:
    """Yield `function(shared, task)` for each task in order. `shared` is sent once a worker.

    With `are_slow`, even one task is worth starting a worker for.
    """
    work = partial(function, shared)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    workers = min(cores or 1, len(tasks) if are_slow else len(tasks) // 2, _MOST_WORKERS)
    if workers < 2 or (len(tasks) < _WORTH_A_POOL and not are_slow):
        yield from map(work, tasks)
        return
    others = set(multiprocessing.active_children())
    # Spawning works alike on every system, and is safe beside the progress bar's thread.
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start, (work,))
    try:
        with _deaf_to_ctrl_c():
            results = pool.map(_run, tasks)
        yield from results
    except BrokenProcessPool:
        raise BuildError("A worker process was killed, perhaps for want of memory.") from None
    except BaseException:
        # A task can take many seconds, so the pool's workers are not waited for.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Workers started here inherit this, so that none prints a traceback while it is starting."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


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
