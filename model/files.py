"""Decodes the text files that people save, and writes files so that a failure never leaves half of one."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from model.errors import Refusal
from resources.i18n import _

# Excel offers the last two as "CSV (MS-DOS)" and "CSV (Macintosh)". With more candidates than these,
# chardet guesses wrong more often on short texts.
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850", "mac_roman",
)  # fmt: skip
_ON_WINDOWS = sys.platform == "win32"
_LONGEST_WINDOWS_PATH = 247  # A folder's path may be this long, and a file's path twelve characters longer.
_PAUSES_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


def decode_text(data: bytes) -> str:
    """Decodes text whose encoding is not declared. Bytes that cannot be decoded become U+FFFD."""
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    return data.decode(encoding or "cp1252", "replace")  # chardet names none if there are control characters


def reason_of(error: OSError) -> str:
    """Say in a few words why a file could not be read or written."""
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT:
            return _("the disk is full")
        case errno.EFBIG:
            return _("the disk is full, or takes no file of this size")
        case errno.EROFS:
            return _("the disk is read-only")
        case errno.EACCES | errno.EPERM:
            return _("it is protected, or in use by another program")
        case errno.ENOENT:
            return _("there is no such file or folder")
        case errno.EISDIR:
            return _("it is a folder")
        case errno.ENOTDIR | errno.EEXIST:
            return _("a file stands where a folder is needed")
    return error.strerror or str(error)


def file_error_text(error: OSError) -> str:
    """Make a message of an error that nothing else has put into words."""
    if error.filename:
        return f"{error.filename}: {reason_of(error)}."
    return _("A file could not be read or written: {reason}.", reason=reason_of(error))


def when_released(operation: Callable[[], object]) -> None:
    """Renames or deletes a file, and tries again for a moment if another program holds it.

    Windows refuses both while the file is open, and virus scanners and sync clients open each new file briefly.
    """
    for pause in _PAUSES_SECONDS if _ON_WINDOWS else ():
        with suppress(PermissionError):
            operation()
            return
        time.sleep(pause)
    operation()


def delete_file(path: Path) -> None:
    when_released(lambda: path.unlink(missing_ok=True))


def write_whole(path: Path, content: bytes, *, make_folders: bool = False) -> None:
    """Replaces an older file only once the new one is complete. A symbolic link is written through."""
    try:
        target = Path(os.path.realpath(path))
        if make_folders:
            target.parent.mkdir(parents=True, exist_ok=True)
        # The draft is not named after the target, whose name may already have the greatest allowed length.
        draft = target.parent / f".{uuid4().hex[:12]}.part"
        try:
            draft.write_bytes(content)
            # The only mode on Windows is "read-only", and a draft with that mode could not be deleted.
            if target.is_file() and not _ON_WINDOWS:
                draft.chmod(target.stat().st_mode)
            when_released(lambda: draft.replace(target))
        finally:
            delete_file(draft)
    except OSError as error:
        raise not_written_error(path, error) from error


def not_written_error(path: Path, error: OSError) -> Refusal:
    return Refusal(_("{path} cannot be written: {reason}", path=path, reason=_why_not_written(path, error)))


def _why_not_written(path: Path, error: OSError) -> str:
    """Windows says "access denied" of a folder or an open file, and "not found" of a path that is too long."""
    if _ON_WINDOWS and isinstance(error, PermissionError) and path.is_dir():
        return _("it is a folder")
    if _ON_WINDOWS and isinstance(error, PermissionError) and path.is_file():
        return _("It is open in another program, or write-protected. Close it there and try again.")
    if _ON_WINDOWS and isinstance(error, FileNotFoundError):
        longest = max(len(str(name)) for name in (path.absolute(), error.filename))
        if longest > _LONGEST_WINDOWS_PATH:
            return _("The path is too long for Windows. Choose a folder with a shorter path.")
    if isinstance(error, PermissionError):
        folder = next(each for each in path.absolute().parents if os.path.lexists(each))
        if not os.access(folder, os.W_OK):
            return _("the folder {folder} is read-only", folder=folder)
    return reason_of(error)
