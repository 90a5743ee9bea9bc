"""Decodes the text files that people save, and writes files so that a failure never leaves half of one."""

import os
from pathlib import Path
from uuid import uuid4

from model.errors import Refusal
from resources.i18n import _

# Excel offers the last two as "CSV (MS-DOS)" and "CSV (Macintosh)". With more candidates than these,
# chardet guesses wrong more often on short texts.
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850", "mac_roman",
)  # fmt: skip


def decode_text(data: bytes) -> str:
    """Decodes text whose encoding is not declared. Bytes that cannot be decoded become U+FFFD."""
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    return data.decode(encoding or "cp1252", "replace")  # chardet names none if there are control characters


def write_whole(path: Path, content: bytes, *, make_folders: bool = False) -> None:
    """Replaces an older file only once the new one is complete. A symbolic link is written through."""
    try:
        target = Path(os.path.realpath(path))
        if make_folders:
            target.parent.mkdir(parents=True, exist_ok=True)
        # The draft is not named after the target, whose name may already have the greatest allowed length.
        draft = target.parent / f".{uuid4().hex}.part"
        try:
            draft.write_bytes(content)
            if target.is_file():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(_("{path} cannot be written: {reason}", path=path, reason=error.strerror)) from error
