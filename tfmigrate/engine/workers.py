"""Runs tasks in parallel. Workers are forked, so they inherit the loaded project."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

_worker_tasks: Sequence[Callable[[], Any]] = ()


def get_core_count() -> int:
    return os.process_cpu_count() or 1


def run_tasks[Result](tasks: Sequence[Callable[[], Result]], jobs: int) -> Iterator[tuple[int, Result]]:
    """Yield each task's index and result in completion order. Only results are serialized between processes."""
    jobs = min(jobs, len(tasks))
    if jobs < 2 or not hasattr(os, "fork"):
        yield from enumerate(task() for task in tasks)
        return

    from concurrent.futures import ProcessPoolExecutor, as_completed
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(jobs, get_context("fork"), _initialize_worker, (tasks,))
    try:
        futures = {pool.submit(_run_task, index): index for index in range(len(tasks))}
        for future in as_completed(futures):
            yield futures[future], future.result()
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def raise_gc_threshold() -> Iterator[None]:
    """Make garbage collections infrequent, because each rescans the millions of live objects in the syntax trees."""
    previous = gc.get_threshold()
    gc.set_threshold(2_000_000, 10, 10)
    try:
        yield
    finally:
        gc.set_threshold(*previous)


def _initialize_worker(tasks: Sequence[Callable[[], Any]]) -> None:
    global _worker_tasks
    _worker_tasks = tasks
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # SIGINT terminates a worker without a traceback
    gc.freeze()


def _run_task(index: int) -> Any:
    return _worker_tasks[index]()
