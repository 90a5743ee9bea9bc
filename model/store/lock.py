"""Lets only one process at a time write to a league file.

The operating system releases the lock when its process dies, so a crash leaves no lock behind.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from model.errors import Refusal
from model.files import reason_of
from model.store.connections import folder_not_writable_text
from resources.i18n import _


@contextmanager
def writer_lock(path: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout  # It is slow to import, and readers need no lock.

    # The lock is on a separate file, because closing any handle on the league file would release SQLite's POSIX
    # locks.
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
        if isinstance(error, PermissionError):
            raise Refusal(folder_not_writable_text(path)) from error
        raise Refusal(_("{path} cannot be written: {reason}", path=path, reason=reason_of(error))) from error
    try:
        yield
    finally:
        # Deleting the file while the lock is held is safe: filelock tries again if it has locked a deleted file.
        if os.name == "posix":
            with suppress(OSError):
                lock_file.unlink()
        lock.release()
