"""The website's folder, with the list of the files that the program wrote into it. No other file is touched."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from model.errors import Refusal
from model.files import delete_file, write_whole
from resources.i18n import _

FILE_LIST = "site-files.json"  # The server has a copy, which says what has been uploaded.
PART_LIST = ".site-parts.json"
UNFINISHED = ""  # A file has this in place of its checksum while it is being written.
# Whatever a list says, no path of another form is ever written, uploaded or deleted.
_OWN_PATH = re.compile(
    r"((season-[0-9]+|clubs|players)/)?[a-z0-9][a-z0-9-]*\.(html|css|js|xml|svg|png|ttf|txt)"
)

FileList = dict[str, str]  # This has the checksum of each file, by its path.


class WrittenPart(NamedTuple):
    """Files that are made together. They are made again unless their fingerprint is the same and not empty."""

    fingerprint: str
    files: list[str]
    lead: list[str]  # A round keeps the headline and the text of its first article here, for the feed.


@dataclass(frozen=True, slots=True)
class SiteChanges:
    written: int
    removed: int
    total: int


def checksum(content: bytes) -> str:
    return f"{len(content)}-{blake2b(content, digest_size=8).hexdigest()}"


def pack_list(entries: Mapping[str, object]) -> bytes:
    return json.dumps(entries, sort_keys=True, separators=(",", ":")).encode()


def unpack_file_list(content: bytes, place: object) -> FileList:
    with suppress(ValueError, AttributeError):
        listed = json.loads(content).items()
        if all(_OWN_PATH.fullmatch(path) and isinstance(value, str) for path, value in listed):
            return dict(listed)
    raise Refusal(
        _(
            "{path} is damaged, so it is not known which files are the website's. Use an empty folder.",
            path=place,
        )
    )


def refuse_foreign(paths: Iterable[str], place: object) -> None:
    if foreign := sorted(paths):
        text = _(
            "{place} has files that this program did not write, and that the website would replace: {files}. "
            "Move them away, or choose another folder.",
            place=place,
            files=", ".join(foreign[:5]) + ", …" * (len(foreign) > 5),
        )
        raise Refusal(text)


class SiteFolder:
    def __init__(self, path: Path) -> None:
        nearest = next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())
        if not nearest.is_dir():
            raise Refusal(_("{path} is a file, not a folder.", path=nearest))
        self.path, listed = path, path / FILE_LIST
        self.files = unpack_file_list(listed.read_bytes(), listed) if listed.exists() else {}
        self._parts: dict[str, WrittenPart] = {}
        # Without this list, all pages are made again.
        with suppress(OSError, ValueError, TypeError, AttributeError):
            stored = json.loads((path / PART_LIST).read_bytes())
            self._parts = {key: WrittenPart(*part) for key, part in stored.items()}

    def current_part(self, key: str, fingerprint: str) -> WrittenPart | None:
        """The part as it was last written, if it is up to date and none of its files is missing."""
        part = self._parts.get(key)
        is_current = (
            part and fingerprint and part.fingerprint == fingerprint and all(map(self._is_there, part.files))
        )
        return part if is_current else None

    def _is_there(self, name: str) -> bool:
        try:  # An old league has 25,000 files, and pathlib would take twice as long for them.
            return self.files[name].startswith(f"{os.stat(f'{self.path}/{name}').st_size}-")  # noqa: PTH116
        except (KeyError, OSError):
            return False

    def _checksum_on_disk(self, name: str) -> str | None:
        path = self.path / name
        return checksum(path.read_bytes()) if path.is_file() else "other" if os.path.lexists(path) else None

    def update(self, parts: Mapping[str, WrittenPart], made: Mapping[str, bytes]) -> SiteChanges:
        """Make the folder hold exactly these parts. `made` has the content of all parts that are not current."""
        sums = {name: checksum(content) for name, content in made.items()}
        files = {name: sums.get(name) or self.files[name] for part in parts.values() for name in part.files}
        on_disk = {name: self._checksum_on_disk(name) for name in made}
        changed = [name for name in made if on_disk[name] != sums[name]]
        refuse_foreign((name for name in changed if on_disk[name] and name not in self.files), self.path)
        # If the writing is interrupted, the next run knows these files as its own and as unfinished.
        if changed:
            self._save(FILE_LIST, self.files | dict.fromkeys(changed, UNFINISHED))
        for name in changed:
            write_whole(self.path / name, made[name], make_folders=True)
        # A file that somebody has changed since is no longer the one that the program wrote.
        gone = [
            n
            for n, old in self.files.items()
            if n not in files and old in (UNFINISHED, self._checksum_on_disk(n))
        ]
        for name in gone:
            delete_file(self.path / name)
        for folder in {Path(name).parent for name in gone} - {Path()}:
            with suppress(OSError):
                (self.path / folder).rmdir()
        self._save(PART_LIST, parts)
        self._save(FILE_LIST, files)
        return SiteChanges(len(changed), len(gone), len(files))

    def _save(self, name: str, entries: Mapping[str, object]) -> None:
        path, content = self.path / name, pack_list(entries)
        if not path.is_file() or path.read_bytes() != content:
            write_whole(path, content, make_folders=True)
