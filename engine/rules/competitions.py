"""Settings for the season, the tables, the cup and relegation."""

from typing import Literal

from pydantic import field_validator

from engine.rules.setting import Settings, setting

Tiebreaker = Literal["goal_difference", "goal_ratio", "goals_for", "head_to_head"]


class CompetitionRules(Settings):
    matchdays_per_round: int = setting(
        2,
        "S1",
        "U",
        "Matchdays per round",
        "One order covers a round. A change applies from the next season.",
        1,
        6,
    )
    points_for_win: int = setting(
        2, "S3", "U", "Points for a win", "With two points, tables show points as plus:minus.", 1, 10
    )
    points_for_draw: int = setting(1, "S3", "U", "Points for a draw", "Each side gets this many.", 0, 10)
    tiebreakers: tuple[Tiebreaker, ...] = setting(
        ("goal_difference", "goals_for"),
        "S3",
        "U",
        "Tie-breakers",
        "What parts clubs that are level on points, in this order. Clubs still level share a rank.",
    )
    cup_stage_gap: int = setting(
        2,
        "S4",
        "D",
        "Rounds from one cup stage to the next",
        "With 2, stages fall in rounds 1, 3, 5 and so on.",
        1,
        6,
    )
    cup_legs: int = setting(
        1,
        "S4",
        "D",
        "Matches in a cup tie",
        "With 2, a tie is decided on aggregate. The final is one match. A change applies to the next cup.",
        1,
        2,
    )
    cup_away_goals: bool = setting(
        False,
        "S4",
        "D",
        "Away goals decide a level cup tie",
        "They count before extra time, and again after it. This applies only to ties of two matches.",
    )
    cup_groups: int = setting(
        0,
        "S4",
        "D",
        "Groups in the cup",
        "With 0 the cup is a knock-out. Otherwise it begins with so many groups, and the best two of each go on.",
        0,
        32,
    )
    cup_neutral: bool = setting(
        False,
        "S4",
        "D",
        "All cup matches on neutral ground",
        "Otherwise only the final is. Oberfoul plays them all there.",
    )
    cup_amateurs: bool = setting(
        False,
        "S4",
        "D",
        "Amateur sides fill the cup",
        "As in Oberfoul, they fill it to 16, 32 or 64 sides. Their qualifying round comes before the first stage.",
    )
    amateur_wp: int = setting(
        75,
        "S4",
        "D",
        "WP for an amateur side",
        "A manager spreads them over the five rows. T and A cost double. In Oberfoul there are 75.",
        10,
        200,
    )
    relegated_directly: int = setting(
        2,
        "S5",
        "D",
        "Clubs relegated directly",
        "So many go down from each level, and as many come up.",
        0,
        12,
    )
    relegation_ties: int = setting(
        2,
        "S5",
        "D",
        "Relegation ties",
        "So many more clubs of each level defend their place in a tie.",
        0,
        12,
    )
    relegation_goals_first: bool = setting(
        False,
        "S5",
        "D",
        "Goals decide a relegation tie first",
        "Goals over both matches count before points. If the sides are level on both, a decider follows.",
    )

    @field_validator("tiebreakers")
    @classmethod
    def _each_once(cls, tiebreakers: tuple[Tiebreaker, ...]) -> tuple[Tiebreaker, ...]:
        return tuple(dict.fromkeys(tiebreakers))
