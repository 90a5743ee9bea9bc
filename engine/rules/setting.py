"""Declares a setting together with the texts that the Rules screen and the printed house rules show."""

from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

T = TypeVar("T")

# Where a value comes from: H is stated in the rules of Hyper-United, U in those of classic United, O in
# those of Oberfoul or AUFSTIEG, and D is our own choice where none of them says anything.
Mark = Literal["H", "U", "O", "D"]
# A part of the game is handled by the program, left out, or entered by the GM.
Mode = Literal["automatic", "off", "entered"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def setting(
    default: T,
    rule: str,
    mark: Mark,
    title: str,
    explanation: str,
    low: int | None = None,
    high: int | None = None,
) -> T:
    """Declare a setting. `rule` is its paragraph, such as `G1`; the letter decides its group on the screen.

    `default` is what a stored rule set or a GM's TOML file means when it lacks this key, so it must never
    change. For a new setting, it must give the behaviour from before the setting existed. If new leagues
    should play differently, name the new value in the rule sets in `resources/rules`.
    """
    field: Any = Field(
        default,
        title=title,
        description=explanation,
        ge=low,
        le=high,
        json_schema_extra={"rule": rule, "mark": mark},
    )
    value: T = field
    return value
