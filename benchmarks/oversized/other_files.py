"""Rule sets, match files, replays and pictures."""

import gzip
import io
import json
from collections.abc import Callable

from PIL import Image

from engine.bkick.parameters import MAX_STEPS, Parameters
from engine.bkick.values import TEAM_SIZE
from model.bkick.replay_format import FORMAT

RULE_SETS: dict[str, Callable[[], bytes]] = {
    "ordinary.toml": lambda: b"points_for_win = 3\n",
    "dotted-key.toml": lambda: b"a." * 20_000 + b"a = 1\n",
    "dotted-table.toml": lambda: b"[" + b'"a" . ' * 20_000 + b"a]\n",
    "long-number.toml": lambda: b"team_size = " + b"9" * 5000 + b"\n",
    "long-hex-number.toml": lambda: b"team_size = 0x" + b"f" * 5000 + b"\n",
    "many-keys.toml": lambda: b"".join(b"team_size%d=1\n" % n for n in range(50_000)),
    "many-tables.toml": lambda: b"".join(b"[a%d.b.c.d.e]\n" % n for n in range(55_000)),
    "long-list.toml": lambda: b"tiebreakers = [" + b"1," * 400_000 + b"]\n",
    "shorter-list.toml": lambda: b"tiebreakers = [" + b"1," * 9900 + b"]\n",
    "deep-list.toml": lambda: b"team_size = " + b"[" * 100_000,
    "long-formula.toml": lambda: b'spectators = "' + b"9**" * 300_000 + b'9"\n',
}


def match_file(home: dict[str, object] | None = None, **more: object) -> bytes:
    sheet = {"T": [5], "A": [5], "V": [5] * 3, "M": [5] * 3, "S": [5] * 3}
    return json.dumps({"home": sheet | (home or {}), "away": sheet, **more}, separators=(",", ":")).encode()


MATCH_FILES: dict[str, Callable[[], bytes]] = {
    "ordinary.json": match_file,
    "many-keys.json": lambda: match_file({f"hardness{n}": 1 for n in range(50_000)}),
    "fewer-keys.json": lambda: match_file({f"hardness{n}": 1 for n in range(9900)}),
    "many-settings.json": lambda: match_file(set={f"team_size{n}": 1 for n in range(50_000)}),
    "long-list.json": lambda: match_file(set={"tiebreakers": [1] * 400_000}),
    "many-players.json": lambda: match_file({"S": [99] * 300_000}),
    "long-number.json": lambda: match_file().replace(b"5", b"9" * 5000),
    "deep-list.json": lambda: b"[" * 500_000,
    "strong-team.json": lambda: match_file(
        {row: [99] * 3 for row in "VMS"}
        | {"bonuses": dict.fromkeys("VMS", 99), "hardness": dict.fromkeys("TAVMS", 2)},
        kind="cup",
    ),
}


def replay(steps: int, lines: int, **more: object) -> bytes:
    """A replay of a match with so many steps, whose last step is repeated until it has so many lines."""
    sides = [{"name": "Aue", "team": "chasers"}] * 2
    header = {
        "format": FORMAT,
        "version": 1,
        "seed": "1",
        "parameters": Parameters(steps=steps).model_dump(),
        "sides": sides,
    }
    frame = json.dumps(
        {"ball": [0, 0], "velocity": [0, 0], "players": [[0, 0]] * 2 * TEAM_SIZE, **more},
        separators=(",", ":"),
    )
    frames = "".join(f'{{"step":{min(step, steps)},{frame[1:]}\n' for step in range(lines))
    return gzip.compress(f"{json.dumps(header)}\n{frames}".encode(), compresslevel=6)


REPLAYS: dict[str, Callable[[], bytes]] = {
    "ordinary.bkick": lambda: replay(3000, 3001),
    "longest.bkick": lambda: replay(MAX_STEPS, MAX_STEPS + 1),
    "overlong.bkick": lambda: replay(1, 350_000),
    "many-events.bkick": lambda: replay(
        MAX_STEPS, MAX_STEPS + 1, events=[{"kind": "breach", "side": 0, "code": "a"}] * 64
    ),
    "unknown-events.bkick": lambda: replay(MAX_STEPS, MAX_STEPS + 1, events=[{"kind": "x"}] * 64),
    "unknown-keys.bkick": lambda: replay(MAX_STEPS, MAX_STEPS + 1, more=[[]] * 1000),
    "long-line.bkick": lambda: gzip.compress(b" " * 100_000_000),
}


def picture(kind: str, mode: str, size: tuple[int, int], **options: object) -> bytes:
    content = io.BytesIO()
    Image.new(mode, size, 1 if mode in ("1", "I;16") else "red").save(content, kind, **options)
    return content.getvalue()


def many_scans(side: int, scans: int) -> bytes:
    """A progressive JPEG, in which each scan goes over the whole picture again."""
    jpeg = picture("JPEG", "L", (side, side), progressive=True)[:-2]
    return jpeg + jpeg[jpeg.rindex(b"\xff\xda") :] * scans + b"\xff\xd9"


PICTURES: dict[str, Callable[[], bytes]] = {
    "ordinary.png": lambda: picture("PNG", "RGBA", (200, 200)),
    "too-large.png": lambda: picture("PNG", "1", (12_000, 12_000)),
    "largest.png": lambda: picture("PNG", "RGBA", (5000, 5000), compress_level=3),
    "largest-grey.png": lambda: picture("PNG", "I;16", (5000, 5000), compress_level=3),
    "largest.webp": lambda: picture("WEBP", "RGB", (5000, 5000), lossless=True, method=0),
    "narrow.png": lambda: picture("PNG", "1", (1, 10_000_000)),
    "flat.png": lambda: picture("PNG", "1", (25_000_000, 1)),
    "many-scans.jpg": lambda: many_scans(5000, 5000),
}
