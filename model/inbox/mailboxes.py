"""Takes the mails out of the files in which Thunderbird and Apple Mail keep them."""

import codecs
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain, pairwise
from pathlib import Path

_SEPARATOR = re.compile(rb"From \S+ .*\d\d:\d\d")
# Thunderbird also parts two mails with a line that has nothing after "From ".
_BARE_SEPARATOR = re.compile(rb"From (?:- ?)?\r?\n[A-Za-z][\w-]*:")
_ESCAPED_FROM = re.compile(rb"(?m)^>(>*From )")
_MOZILLA_STATUS = re.compile(rb"(?mi)^X-Mozilla-Status(2?): *([0-9a-f]{1,8})")
_DELETED_BITS = {b"": 0x8, b"2": 0x200000}
_EMLX_LENGTH = re.compile(rb"(\d{1,10}) *\r?\n(?=[A-Za-z][\w-]*:)")


def is_mailbox(path: Path, first_bytes: bytes) -> bool:
    start = first_bytes.removeprefix(codecs.BOM_UTF8)
    is_parted = _SEPARATOR.match(start) or _BARE_SEPARATOR.match(start)
    return bool(is_parted) or (path.suffix == ".mbox" and start.startswith(b"From "))


def is_deleted(mail: bytes) -> bool:
    """Thunderbird only marks a deleted mail, which stays in the file until the folder is compacted."""
    headers = re.split(rb"\r?\n\r?\n", mail[:10_000], maxsplit=1)[0]
    return any(int(bits, 16) & _DELETED_BITS[which] for which, bits in _MOZILLA_STATUS.findall(headers))


def mail_in_emlx(data: bytes) -> bytes | None:
    """Apple Mail writes the mail's length above it, and its own notes below. None for any other file."""
    length = _EMLX_LENGTH.match(data)
    if length is None or b"<plist" not in data[length.end() + int(length[1]) :]:
        return None
    return data[length.end() :][: int(length[1])]


def is_index(path: Path) -> bool:
    """Whether a mail program keeps this file for itself, beside the mails."""
    is_part_of_emlx = any(
        folder.name == "Attachments" and folder.with_name("Messages").is_dir() for folder in path.parents
    )
    return path.name in ("table_of_contents", "Info.plist") or path.suffix == ".msf" or is_part_of_emlx


def mails_in_mailbox(path: Path, most_bytes: int) -> Iterator[bytes]:
    """Yields one mail at a time, so a mailbox may be of any size. A mail is cut off after `most_bytes`.

    Python's `mailbox` opens its file for writing, and begins a new mail at a line such as "From now on".
    """
    with path.open("rb") as file:
        lines, mail = iter(partial(file.readline, most_bytes), b""), bytearray()
        next(lines)
        for line, following in pairwise(chain(lines, [b""])):
            if line.startswith(b"From ") and (
                _SEPARATOR.match(line) or _BARE_SEPARATOR.match(line + following)
            ):
                yield _unescaped(mail, most_bytes)
                mail.clear()
            elif len(mail) < most_bytes:
                mail += line
        yield _unescaped(mail, most_bytes)


def _unescaped(mail: bytearray, most_bytes: int) -> bytes:
    if len(mail) >= most_bytes:  # It keeps its length, so that the caller sees that it is too large.
        return bytes(mail[:most_bytes])
    # An empty line parts it from the next mail.
    return _ESCAPED_FROM.sub(rb"\1", bytes(mail[:-1] if mail.endswith(b"\n\n") else mail))
