"""Runs jobs in worker processes, and leaves none of them behind.

Each worker has a pipe to this process. It stops as soon as that pipe closes, whether the work was cancelled or
this process was killed. The workers are spawned, since forking is not safe once Qt or threads are running.
"""

import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context, resource_tracker
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import Any, TypeVar

from model.errors import Cancelled
from model.store.commits import uninterrupted

J = TypeVar("J")
R = TypeVar("R")

_POLL_SECONDS = 0.05
_EXIT_SECONDS = 10.0
# Windows cannot wait for many more pipes at once.
_MAX_WORKERS = 60


class WorkerDied(Exception):
    """A worker process ended in the middle of a job."""


def usable_cores() -> int:
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MAX_WORKERS)
    return min(os.cpu_count() or 1, _MAX_WORKERS)


def run_in_workers(
    work: Callable[[J, Callable[[], None]], R],
    jobs: Iterable[J],
    workers: int,
    finished: Callable[[J, R], None],
    waiting: Callable[[], None],
) -> None:
    """Calls `work(job, check)` in a worker for each job, and then `finished(job, result)` in this process.

    `work` must call `check` often; it raises when the worker is to stop.
    `waiting` is called here several times a second, and may raise to stop all workers.
    """
    spawn, queue = get_context("spawn"), iter(jobs)
    started = []
    running: dict[Any, J] = {}

    def hand_out(pipe: Any, job: J) -> None:
        running[pipe] = job
        with suppress(OSError):  # A worker that has died is noticed when its result is read.
            pipe.send((work, job))

    try:
        for _worker, job in zip(range(workers), queue, strict=False):
            ours, theirs = spawn.Pipe()
            process = spawn.Process(target=_serve, args=(theirs,), daemon=True)
            with theirs, _ctrl_c_blocked():
                process.start()
                started.append((process, ours))
            hand_out(ours, job)
        while running:
            waiting()
            for pipe in wait(list(running), _POLL_SECONDS):
                result, job = _receive(pipe), running.pop(pipe)
                if (following := next(queue, None)) is not None:
                    hand_out(pipe, following)
                finished(job, result)
            # On Windows, a worker's pipe stays open if the worker dies before it has taken its end over.
            if any(pipe in running and not process.is_alive() for process, pipe in started):
                raise WorkerDied
    finally:
        for _process, pipe in started:
            pipe.close()
        for process, _pipe in started:
            process.join(_EXIT_SECONDS)
            process.kill()
            process.join()


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A worker inherits this. It would otherwise print a traceback if Ctrl+C came while it is starting."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # The first worker would start this helper, which lifts the block.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        with uninterrupted():
            yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _receive(pipe: Any) -> Any:
    try:
        return pipe.recv()
    except (EOFError, OSError) as error:
        raise WorkerDied from error


def _serve(pipe: Connection) -> None:
    # Ctrl+C reaches every process of a terminal. The main process alone reacts to it, by closing the pipes.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        # An exception lets the job end the programs that it has started.
        for ending in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(ending, lambda number, frame: sys.exit(1))
    next_check = 0.0

    def check() -> None:
        nonlocal next_check
        if monotonic() >= next_check:
            next_check = monotonic() + _POLL_SECONDS
            # Nothing is sent during a job, so a pipe that is ready to be read has been closed.
            if pipe.poll():
                raise Cancelled

    with suppress(Cancelled, EOFError, ConnectionError):
        while True:
            work, job = pipe.recv()
            pipe.send(work(job, check))
