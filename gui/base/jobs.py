"""Runs jobs off the GUI thread, with progress and cancellation."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from model.errors import Cancelled

ProgressCallback = Callable[[int, int], None]


class Job:
    """One piece of work. After `cancel`, it is stopped the next time that it reports its progress."""

    def __init__(self, finished: Callable[[Future[Any]], None]) -> None:
        self.finished = finished
        self.cancelled = threading.Event()
        self.done, self.total = 0, 0

    def progress(self, done: int, total: int) -> None:
        if self.cancelled.is_set():
            raise Cancelled
        self.done, self.total = done, total

    def cancel(self) -> None:
        self.cancelled.set()


class Worker(QObject):
    """A thread that runs jobs one after another, and hands each outcome to the GUI thread."""

    _finished = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(max_workers=1)
        self.jobs: list[Job] = []
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        work: Callable[[ProgressCallback], object],
        finished: Callable[[Future[Any]], None],
        *,
        after_painting: bool = False,
    ) -> Job:
        """Python runs one thread at a time, so a job that starts before the window is painted delays that."""
        job = Job(finished)

        def run() -> object:
            job.progress(0, 0)
            return work(job.progress)

        def submit() -> None:
            if job in self.jobs:
                self._pool.submit(run).add_done_callback(lambda outcome: self._finished.emit(job, outcome))

        self.jobs.append(job)
        if after_painting:
            QTimer.singleShot(0, self, submit)
        else:
            submit()
        return job

    def abandon(self) -> None:
        """Cancel every job and wait until the thread is idle. No outcome is delivered."""
        jobs, self.jobs = self.jobs, []
        for job in jobs:
            job.cancel()
        if jobs:
            self._pool.submit(lambda: None).result()

    def _deliver(self, job: Job, outcome: Future[Any]) -> None:
        if job in self.jobs:
            self.jobs.remove(job)
            job.finished(outcome)
