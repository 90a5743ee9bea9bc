"""The parameters of a match. Their names are part of the replay format and of the team protocol."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError

TOLERANCE = 1e-9
MAX_STEPS = 20_000


class Parameters(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    length: float = Field(default=100.0, ge=20, le=500)
    width: float = Field(default=60.0, ge=10, le=500)
    goal_width: float = Field(default=12.0, ge=1, le=500)
    area_depth: float = Field(default=16.0, ge=1, le=250)
    area_width: float = Field(default=36.0, ge=1, le=500)
    steps: int = Field(default=3000, ge=1, le=MAX_STEPS)
    s_max: float = Field(default=0.8, ge=0.05, le=10)
    v_max: float = Field(default=3.0, ge=0.1, le=30)
    k: float = Field(default=1.5, ge=0.1, le=10)
    r_safe: float = Field(default=9.0, ge=0, le=125)
    p_rest: float = Field(default=0.95, ge=0.01, le=0.999)
    p_drop: float = Field(default=0.6, ge=0.001, le=0.999)
    catch_share: float = Field(default=0.6, ge=0.001, le=1)

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        # A wrongly placed player is put on the midpoint of his half. The limit on r_safe keeps that spot legal.
        limits = {
            "goal_width": self.width,
            "area_width": self.width,
            "area_depth": self.length / 2,
            "r_safe": self.length / 4,
            "p_drop": self.p_rest,
        }
        for name, limit in limits.items():
            if getattr(self, name) > limit:
                raise PydanticCustomError("misfit", "{name} is above {le}", {"name": name, "le": limit})
        return self

    def reach_chance(self, speed: float) -> float:
        """The chance p that a player reaches a ball of this speed (BK5)."""
        return self.p_rest - self.p_drop * speed / self.v_max

    def catch_chance(self, speed: float) -> float:
        """The chance p_catch that a keeper catches a ball of this speed (BK7)."""
        reach = self.reach_chance(speed)
        return reach + self.catch_share * (1 - reach)
