"""One writer at a time. The system drops the lock when its process dies, so a crash leaves none behind."""

from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from model.errors import Refusal
from model.store.connections import not_writable
from resources.i18n import _


def take_lock(path: Path) -> BaseFileLock:
    # A file of its own: closing any handle on the league file would release SQLite's POSIX locks.
    real = path.resolve()
    lock = FileLock(real.with_name(f".{real.name}.lock"), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise Refusal(
            _("{path} is open in another window or command. Close it there first.", path=path)
        ) from None
    except OSError as error:
        raise Refusal(not_writable(path)) from error
    return lock
