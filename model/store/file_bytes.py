"""Reads a league file as plain bytes, for its checksum and its backups, and notices changes by other programs."""

import os
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from model.errors import ChangedOutside
from resources.i18n import _

CHUNK = 1 << 18
_HEADER = 100
# SQLite changes these parts of its header when the checksum is stored: the count of commits, `user_version`, which
# holds the checksum, and the version of SQLite that wrote last.
_NOT_SUMMED = (slice(24, 28), slice(60, 64), slice(92, 100))
# SQLite stores nothing in these bytes, and locks them. Windows refuses to read bytes that are locked.
_LOCKED_FROM, _LOCKED_BYTES = 1 << 30, 512


class FileBytes:
    """Close it only after SQLite's connections: closing any handle on the file releases their POSIX locks."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = path.open("rb", buffering=0)
        self._lock = threading.RLock()
        self.was_written = False
        self.note_state()

    def close(self) -> None:
        self._file.close()

    @property
    def size(self) -> int:
        return os.fstat(self._file.fileno()).st_size

    def chunks(self) -> Iterator[bytes]:
        for start in range(0, self.size, CHUNK):
            skipped = _LOCKED_BYTES if start == _LOCKED_FROM else 0
            yield bytes(skipped) + self._read(start + skipped, CHUNK - skipped)

    def _read(self, start: int, length: int) -> bytes:
        with self._lock:
            self._file.seek(start)
            return self._file.read(length)

    def checksum(self) -> int:
        """Return a checksum that fits SQLite's `user_version`, and is never 0, which a file without one has."""
        chunks = self.chunks()
        first = bytearray(next(chunks, b""))
        for part in _NOT_SUMMED:
            first[part] = bytes(len(first[part]))
        total = zlib.crc32(first)
        for chunk in chunks:
            total = zlib.crc32(chunk, total)
        return total % 0x7FFF_FFFF + 1

    @property
    def was_touched(self) -> bool:
        """Whether another program may have written to the file. A sync client may also have only set its date."""
        with self._lock:
            return os.fstat(self._file.fileno()).st_mtime_ns != self._written_at

    def require_unchanged(self) -> None:
        with self._lock:
            if not self._path.exists():
                raise ChangedOutside(
                    _("{path} has been moved or deleted while it was open.", path=self._path)
                )
            # Windows lets nobody replace an open file, and its shares have no reliable file numbers.
            is_same = os.name == "nt" or os.path.samestat(os.fstat(self._file.fileno()), self._path.stat())
            if not is_same or (self.size, self._read(0, _HEADER)) != self._state:
                raise ChangedOutside(
                    _(
                        "{path} has been replaced or cut short while it was open, perhaps by a program that "
                        "syncs its folder. Open it again.",
                        path=self._path,
                    )
                )

    @contextmanager
    def own_change(self) -> Iterator[None]:
        """What the block writes is the program's own change."""
        with self._lock:
            before = self._state
            try:
                yield
            finally:
                self.note_state()
                self.was_written |= self._state != before

    def note_state(self) -> None:
        self._state = self.size, self._read(0, _HEADER)
        self._written_at = os.fstat(self._file.fileno()).st_mtime_ns
