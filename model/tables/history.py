"""The tables of sums over the appearances of ended seasons.

Only a correction changes such a sum, and the `check` command verifies them all.
"""

from sqlalchemy import UniqueConstraint

from model.tables.base import BaseTable, foreign_key_to


class Career(BaseTable, table=True):
    """The totals of one player for one club."""

    __table_args__ = (UniqueConstraint("scope", "player_id", "club_id"),)
    scope: str  # This is a value of `model.clubs.career_totals.Scope`.
    player_id: int = foreign_key_to("player", index=False)
    club_id: int = foreign_key_to("club", index=False)
    first_season: int  # These two are season numbers, not ids.
    last_season: int
    matches: int
    goals: int
    misses: int
    yellow: int
    red: int


class SeasonBest(BaseTable, table=True):
    """One of a season's best performances by a player, which is a candidate for the all-time records."""

    __tablename__ = "season_best"
    feat: str  # This is a key of `model.clubs.career_totals.PLAYER_RECORDS`.
    season_id: int = foreign_key_to("season", index=False)
    player_id: int = foreign_key_to("player", index=False)
    # This is the match, or the last of the matches that count.
    fixture_id: int = foreign_key_to("fixture", index=False)
    club_id: int = foreign_key_to("club", index=False)
    value: int
