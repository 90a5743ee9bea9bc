"""Version 1 of the replay format, line by line. docs/bkick.md describes it, and it must not change.

A reader skips keys and kinds of event that it does not know, so adding either needs no new version.
"""

from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Discriminator, Field, Tag, with_config
from typing_extensions import TypedDict

from engine.bkick.geometry import no_longer_than
from engine.bkick.parameters import Parameters
from engine.bkick.values import TEAM_SIZE, BkickEvent, BkickSide, EventKind, Frame, Replay
from model.names import tidy

FORMAT = "hyper-united-bkick"
VERSION = 1
_DECIMALS = 4
_ROUNDING = 10.0 ** (1 - _DECIMALS)
# Each of these ends the ball's path, so a step has one of them at most.
_ENDINGS = (EventKind.KICK, EventKind.CATCH, EventKind.GOAL)
_LONGEST_TEXT = 240
_KINDS = tuple(kind.value for kind in EventKind)

_Pair = tuple[float, float]
_Player = Annotated[int, Field(ge=0, lt=2 * TEAM_SIZE)]


def _tidy_text(text: str) -> str:
    return tidy(text[:_LONGEST_TEXT])


_Text = Annotated[str, AfterValidator(_tidy_text)]


class _ReplayLine(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class Signature(_ReplayLine):
    """The part of the first line that every version keeps."""

    format: str
    version: int = Field(ge=1)


class _SideLine(_ReplayLine):
    name: _Text
    team: _Text
    players: tuple[_Text, ...] = Field(default=(), max_length=TEAM_SIZE)


class _HeaderLine(Signature):
    seed: _Text
    parameters: dict[str, Any]
    sides: tuple[_SideLine, _SideLine]


# A replay can hold a million events, and models would take several times as long to make as these dictionaries.
@with_config(_ReplayLine.model_config)
class _KnownEvent(TypedDict):
    kind: str
    side: Annotated[int, Field(ge=0, le=1)]
    player: Annotated[_Player | None, Field(default=None)]
    among: Annotated[tuple[_Player, ...], Field(default=(), max_length=2 * TEAM_SIZE)]
    code: Annotated[str, Field(default="")]
    detail: Annotated[str, Field(default="")]


@with_config(_ReplayLine.model_config)
class _LaterEvent(TypedDict):
    """An event of a later release, whose other keys may hold anything."""

    kind: str


def _event_tag(event: object) -> str:
    return "known" if isinstance(event, dict) and event.get("kind") in _KINDS else "later"


_AnyEvent = Annotated[
    Annotated[_KnownEvent, Tag("known")] | Annotated[_LaterEvent, Tag("later")], Discriminator(_event_tag)
]


class _FrameLine(_ReplayLine):
    step: int
    ball: _Pair
    velocity: _Pair
    players: list[_Pair] = Field(min_length=2 * TEAM_SIZE, max_length=2 * TEAM_SIZE)
    rebounds: tuple[_Pair, ...] = Field(default=(), max_length=16)
    events: tuple[_AnyEvent, ...] = Field(default=(), max_length=64)


def _pair(point: complex) -> _Pair:
    # Adding zero turns -0.0 into 0.0.
    return round(point.real, _DECIMALS) + 0.0, round(point.imag, _DECIMALS) + 0.0


def header_line(replay: Replay) -> dict[str, object]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "seed": replay.seed,
        "parameters": replay.parameters.model_dump(),
        "sides": [{"name": side.name, "team": side.team, "players": side.players} for side in replay.sides],
    }


def frame_line(step: int, frame: Frame) -> dict[str, object]:
    line: dict[str, object] = {
        "step": step,
        "ball": _pair(frame.ball),
        "velocity": _pair(frame.velocity),
        "players": [_pair(place) for place in frame.players],
    }
    if frame.rebounds:
        line["rebounds"] = [_pair(point) for point in frame.rebounds]
    if frame.events:
        line["events"] = [
            {key: value for key, value in event._asdict().items() if value not in (None, (), "")}
            for event in frame.events
        ]
    return line


def parse_header(line: bytes) -> tuple[Parameters, str, tuple[BkickSide, BkickSide]]:
    """Raises ValueError for a line that is no header."""
    header = _HeaderLine.model_validate_json(line)
    rules = Parameters.model_validate({name: header.parameters.get(name) for name in Parameters.model_fields})
    home, away = (BkickSide(side.name, side.team, side.players) for side in header.sides)
    return rules, header.seed, (home, away)


@lru_cache(maxsize=4096)
def _event(kind: str, *fields: Any) -> BkickEvent | None:
    """Takes the values of a `_KnownEvent` or a `_LaterEvent`, and returns None for the latter."""
    if not fields:
        return None
    side, player, among, code, detail = fields
    return BkickEvent(EventKind(kind), side, player, among, _tidy_text(code), _tidy_text(detail))


def parse_frame(line: bytes, step: int, rules: Parameters) -> Frame:
    """Raises ValueError for a line that is not this step of a match on this pitch."""
    read = _FrameLine.model_validate_json(line)
    half_length, half_width = rules.length / 2 + _ROUNDING, rules.width / 2 + _ROUNDING
    velocity = complex(*read.velocity)
    events = tuple([known for event in read.events if (known := _event(*event.values()))])
    if (
        read.step != step
        or sum([event.kind in _ENDINGS for event in events]) > 1
        or not no_longer_than(velocity, rules.v_max + _ROUNDING)
        or any(
            abs(x) > half_length or abs(y) > half_width for x, y in (read.ball, *read.players, *read.rebounds)
        )
    ):
        raise ValueError(f"not step {step} of this match")
    return Frame(
        complex(*read.ball),
        velocity,
        tuple([complex(x, y) for x, y in read.players]),
        tuple(complex(x, y) for x, y in read.rebounds),
        events,
    )
