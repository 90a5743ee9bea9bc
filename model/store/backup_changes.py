"""A backup that holds only the blocks in which a league file differs from an earlier, whole backup.

It is a ZIP file with two members, which docs/architecture.md describes. This is a file format: it may only grow.
"""

import json
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from model.errors import Damaged, Refusal
from model.store.file_bytes import CHUNK, FileBytes
from resources.i18n import _

CHANGES_SUFFIX = ".league-changes"
BLOCK = 1024  # This is the size of a league file's pages.
MOST_CHANGED = 10_000_000  # Compressing more bytes than this would be felt at the closing of a round.


def packed_changes(league: FileBytes, whole: Path) -> tuple[str, bytes] | None:
    """Return the two members, or None if so much has changed that a whole backup is better."""
    most = min(MOST_CHANGED, league.size * 3 // 4) // BLOCK
    blocks: dict[int, bytes] = {}
    checksum = 0
    with whole.open("rb") as earlier:
        for index, chunk in enumerate(league.chunks()):
            checksum = zlib.crc32(chunk, checksum)
            if chunk != (before := earlier.read(CHUNK)):
                for start in range(0, len(chunk), BLOCK):
                    if (block := chunk[start : start + BLOCK]) != before[start : start + BLOCK]:
                        blocks[(index * CHUNK + start) // BLOCK] = block
                if len(blocks) > most:
                    return None
    about = {"whole": whole.name, "size": league.size, "crc32": checksum, "blocks": list(blocks)}
    return json.dumps(about), b"".join(blocks.values())


def write_changes(changes: tuple[str, bytes], file: BinaryIO) -> None:
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("about.json", changes[0])
        archive.writestr("blocks", changes[1])


@contextmanager
def _opened(changes: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(changes) as archive:
            if all(member.file_size <= MOST_CHANGED for member in archive.infolist()):
                yield archive
                return
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError) as error:
        raise damaged_backup_error(changes) from error
    raise damaged_backup_error(changes)


def damaged_backup_error(backup: Path) -> Damaged:
    return Damaged(_("The backup {path} is damaged. Choose another one.", path=backup))


def whole_backup_of(changes: Path) -> Path:
    with _opened(changes) as archive:
        return changes.with_name(json.loads(archive.read("about.json"))["whole"])


def rebuild(changes: Path, target: Path) -> None:
    """Write the league file that the backup stands for. After a failure, the caller must remove `target`."""
    whole = whole_backup_of(changes)
    if not whole.is_file():
        raise Refusal(
            _(
                'The backup {path} holds only what has changed since "{whole}", which is not in its folder.',
                path=changes,
                whole=whole.name,
            )
        )
    shutil.copyfile(whole, target)
    checksum = 0
    with _opened(changes) as archive, target.open("r+b") as file:
        about, blocks = json.loads(archive.read("about.json")), archive.read("blocks")
        if about["size"] > whole.stat().st_size + len(blocks):
            raise _changed_whole(changes, whole)
        for index, number in enumerate(about["blocks"]):
            file.seek(min(number * BLOCK, about["size"]))
            file.write(blocks[index * BLOCK : (index + 1) * BLOCK])
        file.truncate(about["size"])
        file.seek(0)
        while chunk := file.read(CHUNK):
            checksum = zlib.crc32(chunk, checksum)
        if checksum != about["crc32"]:
            raise _changed_whole(changes, whole)


def _changed_whole(changes: Path, whole: Path) -> Refusal:
    return Refusal(
        _(
            'The backup {path} needs "{whole}", which has been changed or damaged. Choose an older backup.',
            path=changes,
            whole=whole.name,
        )
    )
