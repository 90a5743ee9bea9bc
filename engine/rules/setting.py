"""What the settings screen and the printed house rules know about each setting."""

from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

T = TypeVar("T")

# Stated for Hyper-United, from base United, or our default where the sources are silent.
Mark = Literal["H", "U", "D"]
# How a part of the game is handled: by the program's dice, not at all, or by the GM's own entries.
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

    A stored rule set that lacks a setting gets this default. So a new setting's default is the behaviour
    from before it existed, and the rule sets in `resources/rules` choose the new one.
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
