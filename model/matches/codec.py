"""Stores a match's record and its rolls as JSON compressed with zlib.

Fields that have their default value are left out, so both the field names and the defaults are part of the
file format.
"""

import json
import zlib
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import from_json

from engine.match.record import Match
from engine.match.rolls import Roll
from engine.match.setup import MatchSetup


@cache
def _adapter() -> TypeAdapter[tuple[MatchSetup, Match]]:
    return TypeAdapter(tuple[MatchSetup, Match])


def pack_record(setup: MatchSetup, match: Match) -> bytes:
    return zlib.compress(_adapter().dump_json((setup, match), exclude_defaults=True))


@lru_cache(maxsize=64)  # Closing a round and writing its report read the same records.
def unpack_record(packed: bytes) -> tuple[MatchSetup, Match]:
    return _adapter().validate_json(zlib.decompress(packed))


def pack_rolls(rolls: tuple[Roll, ...]) -> bytes:
    """Rolls are stored as one list for each field, which compresses well and allows new fields later."""
    columns = dict(zip(Roll._fields, zip(*rolls, strict=True), strict=False))
    # pydantic's encoder would take six times as long, because of the many enums.
    return zlib.compress(json.dumps(columns, separators=(",", ":"), ensure_ascii=False).encode())


def unpack_rolls(packed: bytes) -> tuple[Roll, ...]:
    columns: dict[str, list[Any]] = from_json(zlib.decompress(packed))
    return tuple(
        Roll(**dict(zip(columns, values, strict=True))) for values in zip(*columns.values(), strict=True)
    )
