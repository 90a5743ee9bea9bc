"""Splits a mailbox in the mbox format into its mails."""

import codecs
import mailbox
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

_SEPARATOR = re.compile(rb"From \S+ .*\d\d:\d\d")
_ESCAPED_FROM = re.compile(rb"(?m)^>(>*From )")


def is_mailbox(path: Path, first_bytes: bytes) -> bool:
    start = first_bytes.removeprefix(codecs.BOM_UTF8)
    return bool(_SEPARATOR.match(start)) or (path.suffix == ".mbox" and start.startswith(b"From "))


def mails_in_mailbox(path: Path, most_bytes: int) -> Iterator[bytes]:
    """Yields one mail at a time, so a mailbox may be of any size. A mail is cut off after `most_bytes`."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "mbox")
        _write_escaped_copy(path, copy)
        with closing(mailbox.mbox(copy, create=False)) as box:
            for key in box.iterkeys():
                data = box.get_file(key).read(most_bytes)
                # A mail that was cut off keeps its length, so that the caller sees that it is too large.
                yield data if len(data) == most_bytes else _ESCAPED_FROM.sub(rb"\1", data)


def _write_escaped_copy(path: Path, copy: Path) -> None:
    """`mailbox` opens its file for writing, misses the first mail after a byte order mark, and begins a new
    mail at a line such as "From now on". It is therefore given a copy without these traps."""
    with path.open("rb") as source, copy.open("wb") as target:
        target.write(source.readline().removeprefix(codecs.BOM_UTF8))
        for line in source:
            target.write(b">" + line if line.startswith(b"From ") and not _SEPARATOR.match(line) else line)
