"""One writer at a time. The system drops the lock when its process dies, so a crash leaves none behind."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from model.errors import Refusal
from model.store.connections import not_writable
from resources.i18n import _


@contextmanager
def writer_lock(path: Path) -> Iterator[None]:
    # A file of its own: closing any handle on the league file would release SQLite's POSIX locks.
    real = path.resolve()
    lock_file = real.with_name(f".{real.name}.lock")
    lock = FileLock(lock_file, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal(
            _("{path} is open in another window or command. Close it there first.", path=path)
        ) from None
    except OSError as error:
        raise Refusal(not_writable(path)) from error
    try:
        yield
    finally:
        if os.name == "posix":  # safe while it is held: filelock tries again if it locked a deleted file
            with suppress(OSError):
                lock_file.unlink()
        lock.release()
