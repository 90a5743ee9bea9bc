"""Replay files: gzip around JSON lines. Reading a replay never starts a team program."""

import gzip
import json
import zlib
from collections.abc import Iterator
from pathlib import Path

from engine.bkick.values import Frame, Replay
from model.bkick.replay_format import (
    FORMAT,
    VERSION,
    Signature,
    frame_line,
    header_line,
    parse_frame,
    parse_header,
)
from model.errors import Refusal
from model.files import reason_of, write_whole
from resources.i18n import _

SUFFIX = ".bkick"
# This is enough for the longest match, even with every breach in every step.
MAX_MEGABYTES = 64
_MAX_LINE = 2**16
_UNPACKING_ERRORS = (gzip.BadGzipFile, EOFError, zlib.error)


def replay_bytes(replay: Replay) -> bytes:
    """The content of a replay file. Equal replays give equal bytes."""
    lines = [header_line(replay), *(frame_line(step, frame) for step, frame in enumerate(replay.frames))]
    text = "".join(json.dumps(line, separators=(",", ":"), ensure_ascii=False) + "\n" for line in lines)
    return gzip.compress(text.encode(errors="replace"), compresslevel=6, mtime=0)


def write_replay(replay: Replay, path: Path) -> None:
    """An existing file is replaced only by a complete one."""
    write_whole(path, replay_bytes(replay))


def is_replay(path: Path) -> bool:
    """Whether a file begins like a replay of any version."""
    try:
        with gzip.open(path) as file:
            return _version_in(file.readline(_MAX_LINE)) is not None
    except (OSError, *_UNPACKING_ERRORS):
        return False


def read_replay(path: Path) -> Replay:
    try:
        with gzip.open(path) as file:
            return _parse(_lines(file, path.name), path.name)
    except OSError as error:
        raise Refusal(
            _("The replay {path} cannot be read: {reason}", path=path, reason=reason_of(error))
        ) from error


def _version_in(line: bytes) -> int | None:
    try:
        signature = Signature.model_validate_json(line)
    except ValueError:
        return None
    return signature.version if signature.format == FORMAT else None


def _lines(file: gzip.GzipFile, name: str) -> Iterator[bytes]:
    """Unpacks a line at a time, so that a small file that unpacks to a huge one is stopped early."""
    unpacked = 0
    while line := file.readline(_MAX_LINE):
        unpacked += len(line)
        if unpacked > MAX_MEGABYTES * 2**20 or len(line) == _MAX_LINE:
            too_large = _(
                "{name} is too large for a replay, which unpacks to at most {size} MB, and 64 KB a line.",
                name=name,
                size=MAX_MEGABYTES,
            )
            raise Refusal(too_large)
        yield line


def _parse(lines: Iterator[bytes], name: str) -> Replay:
    try:
        first = next(lines, b"")
    except _UNPACKING_ERRORS:
        first = b""
    version = _version_in(first)
    if version is None:
        raise Refusal(_("{name} is not a B-KICK replay, or its beginning is damaged.", name=name))
    if version > VERSION:
        newer = _(
            "{name} is a replay of version {version}. Update Hyper-United GM to watch it.",
            name=name,
            version=version,
        )
        raise Refusal(newer)
    frames: list[Frame] = []
    number = 1
    try:
        rules, seed, sides = parse_header(first)
        number += 1
        for line in lines:
            if len(frames) > rules.steps:
                overlong = _(
                    "The replay {name} goes on after its last step, at line {line}. Ask for a new copy.",
                    name=name,
                    line=number,
                )
                raise Refusal(overlong)
            frames.append(parse_frame(line, len(frames), rules))
            number += 1
        if len(frames) != rules.steps + 1:
            raise EOFError
    except (ValueError, *_UNPACKING_ERRORS) as error:
        damaged = _(
            "The replay {name} is damaged or cut off at line {line}. Ask for a new copy.",
            name=name,
            line=number,
        )
        raise Refusal(damaged) from error
    return Replay(rules, seed, sides, tuple(frames))
