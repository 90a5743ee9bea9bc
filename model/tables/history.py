"""Sums over the appearances of ended seasons, which only a correction changes. `check` verifies them."""

from sqlalchemy import UniqueConstraint

from model.tables.base import BaseTable, refers


class Career(BaseTable, table=True):
    """All that one player did for one club."""

    __table_args__ = (UniqueConstraint("scope", "player_id", "club_id"),)
    scope: str  # see model.history.totals.Scope
    player_id: int = refers("player", index=False)
    club_id: int = refers("club", index=False)
    first_season: int  # its number
    last_season: int
    matches: int
    goals: int
    misses: int
    yellow: int
    red: int


class SeasonBest(BaseTable, table=True):
    """One of a season's candidates for a players' record."""

    __tablename__ = "season_best"
    feat: str  # a key of model.history.totals.FEATS
    season_id: int = refers("season", index=False)
    player_id: int = refers("player", index=False)
    fixture_id: int = refers("fixture", index=False)  # the match, or the last of those that count
    club_id: int = refers("club", index=False)
    value: int
