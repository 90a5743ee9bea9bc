"""The tables of what happened before the league came into this file."""

from model.tables.base import BaseTable, foreign_key_to


class EarlierRecord(BaseTable, table=True):
    """A club's line in the all-time table of one level. The club may be unknown to the file."""

    __tablename__ = "earlier_record"
    club_id: int | None = foreign_key_to("club", optional=True, index=False)
    club_name: str
    tier: int = 1
    seasons: int = 0
    played: int = 0
    won: int = 0  # These three are 0 if the GM's table does not have them.
    drawn: int = 0
    lost: int = 0
    goals_for: int = 0
    goals_against: int = 0
    points: int = 0


class EarlierGoals(BaseTable, table=True):
    """A player's league goals in the season of the takeover. They are part of `Player.earlier_goals`."""

    __tablename__ = "earlier_goals"
    season_id: int = foreign_key_to("season", cascade=True, index=False)
    player_id: int = foreign_key_to("player", cascade=True)
    club_id: int = foreign_key_to("club", cascade=True, index=False)
    goals: int
