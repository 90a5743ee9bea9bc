"""Fixtures, orders, and the record of each played match."""

from sqlalchemy import Index, UniqueConstraint
from sqlmodel import Field

from model.tables.base import OUTSIDE_UNDO, BaseTable, refers
from model.tables.states import ResultSource


class Tie(BaseTable, table=True):
    """A pairing in the cup or in relegation, which takes up to three matches."""

    season_id: int = refers("season")
    competition: str  # a Competition
    stage: int  # of the cup, from 1; in relegation the upper level
    position: int
    home_id: int = refers("club", index=False)  # in relegation the challenger
    away_id: int | None = refers("club", index=False, optional=True)  # none for a bye


class Fixture(BaseTable, table=True):
    """A match to be played, and the result that counts. A match is known everywhere by its fixture's id."""

    season_id: int = refers("season")
    round_id: int = refers("round")
    kind: str
    matchday: int  # the league matchday, cup stage or relegation leg; for a charity match its round
    division_id: int | None = refers("division", optional=True)
    tie_id: int | None = refers("tie", optional=True)
    home_id: int = refers("club")
    away_id: int = refers("club")
    neutral: bool = False
    on_desk: bool = False  # the GM rolls it himself, so evaluating the round skips it
    desk_step: int = 0  # how many rolls the desk has shown
    result: str = ResultSource.NONE
    home_name: str = ""  # as on the day of the result
    away_name: str = ""
    home_goals: int | None = None
    away_goals: int | None = None
    extra_time: bool = False
    home_penalties: int | None = None
    away_penalties: int | None = None
    shootout_winner: str | None = None  # home or away; a lot can part equal scores
    note: str = ""


class MatchRecord(BaseTable, table=True):
    """The truth about a played match. It stays when the GM awards another result."""

    __tablename__ = "match_record"
    fixture_id: int = Field(foreign_key="fixture.id", unique=True)
    rule_set_id: int = refers("rule_set", index=False)
    engine_version: int
    hand_rolled: bool
    home_source: str  # a LineupSource
    away_source: str
    odds: str  # JSON: from the line-ups, and after cards
    record: bytes  # squads, line-ups and events; see model.matches.codec
    rolls: bytes
    edited: bool = False  # the GM corrected its events, so the rolls no longer give this record


class Appearance(BaseTable, table=True):
    """One player in one match: an index into the records, which `check` verifies."""

    __table_args__ = (Index(None, "player_id", "season_id"),)
    fixture_id: int = refers("fixture")
    season_id: int = refers("season")
    player_id: int = refers("player", index=False)
    club_id: int = refers("club", index=False)
    row: str
    level: int  # effective
    goals: int = 0
    misses: int = 0
    yellow: int = 0
    red: int = 0


class HandRoll(BaseTable, table=True):
    __tablename__ = "hand_roll"
    __table_args__ = (UniqueConstraint("fixture_id", "key"),)
    fixture_id: int = refers("fixture", cascade=True, index=False)
    key: str
    value: int


class EnteredCard(BaseTable, table=True):
    __tablename__ = "entered_card"
    fixture_id: int = refers("fixture", cascade=True)
    player_id: int = refers("player", cascade=True)
    red: bool
    minute: int


class OrderSection(BaseTable, table=True):
    """One part of a club's order for a round: a line-up, the training, the bids."""

    __tablename__ = "order_section"
    __table_args__ = (UniqueConstraint("round_id", "club_id", "section"),)
    round_id: int = refers("round", cascade=True, index=False)
    club_id: int = refers("club", cascade=True)
    section: str  # a line-up's slot, or a field of Order
    data: str  # JSON
    source: str = ""  # empty when the GM entered it, else the inbox's name for the message


class Evaluation(BaseTable, table=True):
    """What a match came to, kept outside undo so that a second try cannot go unnoticed."""

    __table_args__ = OUTSIDE_UNDO
    key: str = Field(unique=True)
    season: int
    latest: bytes
    earlier: bytes | None = None  # the last one that differed
