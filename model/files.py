"""Saving a file so that a failure never leaves half of it."""

import os
from pathlib import Path
from uuid import uuid4

from model.errors import Refusal
from resources.i18n import _


def write_whole(path: Path, content: bytes, *, make_folders: bool = False) -> None:
    """An older file of that name stays as it was until the new one is complete. A link stays a link."""
    try:
        target = Path(os.path.realpath(path))
        if make_folders:
            target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.parent / f".{uuid4().hex}.part"  # not after the name, which may be as long as allowed
        try:
            draft.write_bytes(content)
            if target.is_file():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(_("{path} cannot be written: {reason}", path=path, reason=error.strerror)) from error
