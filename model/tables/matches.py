"""The tables of fixtures, orders, and the records of played matches."""

from sqlalchemy import Index, UniqueConstraint, text
from sqlmodel import Field

from model.tables.base import BaseTable, foreign_key_to
from model.tables.states import ResultSource


class Tie(BaseTable, table=True):
    """A pairing in the cup or in relegation, which takes up to three matches."""

    season_id: int = foreign_key_to("season")
    competition: str  # This is a value of `Competition`, or the key of a competition that the GM has set up.
    # This is the cup's stage, counted from 1. In relegation it is the level of the upper division.
    stage: int
    position: int
    home_id: int = foreign_key_to("club", index=False)  # In relegation this is the challenger.
    away_id: int | None = foreign_key_to("club", index=False, optional=True)  # This is None for a bye.
    group_number: int = (
        0  # In a stage with groups, each match has a tie, and this is its group, counted from 1.
    )
    third_place: bool = False


class Fixture(BaseTable, table=True):
    """A match to be played, and the result that counts. A match is known everywhere by its fixture's id."""

    season_id: int = foreign_key_to("season")
    round_id: int = foreign_key_to("round")
    kind: str
    # This is the league matchday, the cup stage or the relegation leg. For a charity match it is the round's
    # number.
    matchday: int
    division_id: int | None = foreign_key_to("division", optional=True)
    tie_id: int | None = foreign_key_to("tie", optional=True)
    home_id: int = foreign_key_to("club")
    away_id: int = foreign_key_to("club")
    neutral: bool = False
    competition: str = ""  # This is the name of its cup competition. It is empty for the league's own cup.
    leg: int = 0  # This is 1 or 2 in a cup tie of two legs, and the matchday in a group.
    ending: str = ""  # This is a value of `engine.match.setup.Ending`.
    on_desk: bool = False  # The GM rolls this match himself, so evaluating the round skips it.
    requested: bool = False  # This charity match was added because both clubs asked for it.
    desk_step: int = 0  # This counts the rolls that the desk has shown.
    result: str = ResultSource.NONE
    home_name: str = ""  # These two are the clubs' names on the day of the result.
    away_name: str = ""
    home_goals: int | None = None
    away_goals: int | None = None
    extra_time: bool = False
    home_penalties: int | None = None
    away_penalties: int | None = None
    # This is "home" or "away". It is stored because a level shootout is decided by lot.
    shootout_winner: str | None = None
    note: str = ""


class MatchRecord(BaseTable, table=True):
    """The full record of a played match. It is kept when the GM awards another result."""

    __tablename__ = "match_record"
    fixture_id: int = Field(foreign_key="fixture.id", unique=True)
    rule_set_id: int = foreign_key_to("rule_set", index=False)
    engine_version: int
    hand_rolled: bool
    home_source: str  # These two are values of `LineupSource`.
    away_source: str
    odds: str  # This JSON list holds the odds from the line-ups and the odds after the cards.
    record: bytes  # This holds the squads, line-ups and events, as packed by model.matches.codec.
    rolls: bytes
    # The GM has corrected the events, so replaying the rolls no longer gives this record.
    edited: bool = False
    verdicts: str = ""  # This JSON object says for each side how the conditions of its line-up came out.


class Appearance(BaseTable, table=True):
    """One player's figures in one match.

    They repeat the match record for quick queries, and the `check` command verifies them.
    """

    __table_args__ = (Index(None, "player_id", "season_id"),)
    fixture_id: int = foreign_key_to("fixture")
    season_id: int = foreign_key_to("season")
    player_id: int = foreign_key_to("player", index=False)
    club_id: int = foreign_key_to("club", index=False)
    row: str
    level: int  # This is his effective level in that match.
    goals: int = 0
    misses: int = 0
    yellow: int = 0
    red: int = 0


class HandRoll(BaseTable, table=True):
    __tablename__ = "hand_roll"
    __table_args__ = (UniqueConstraint("fixture_id", "key"),)
    fixture_id: int = foreign_key_to("fixture", cascade=True, index=False)
    key: str
    value: int


class EnteredCard(BaseTable, table=True):
    __tablename__ = "entered_card"
    fixture_id: int = foreign_key_to("fixture", cascade=True)
    player_id: int = foreign_key_to("player", cascade=True)
    red: bool
    minute: int


class OrderSection(BaseTable, table=True):
    """One part of a club's order for a round: a line-up, the training, the bids."""

    __tablename__ = "order_section"
    __table_args__ = (
        UniqueConstraint("round_id", "club_id", "section"),
        # A standing order may come from any earlier round.
        Index("ix_order_section_standing", "round_id", sqlite_where=text("section = 'standing'")),
    )
    round_id: int = foreign_key_to("round", cascade=True, index=False)
    club_id: int = foreign_key_to("club", cascade=True)
    section: str  # This is the slot of a line-up, or the name of a field of `Order`.
    data: str  # The section is stored as JSON.
    source: str = ""  # This is the inbox's name for the message, or empty if the GM entered the section.


class Evaluation(BaseTable, table=True):
    """The outcome of evaluating a match. Undo leaves it alone, so that a second evaluation cannot go unnoticed."""

    key: str = Field(unique=True)
    season: int
    latest: bytes
    earlier: bytes | None = None  # This is the last outcome that differed from `latest`.
