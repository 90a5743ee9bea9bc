"""The league, its seasons, clubs and players."""

from sqlalchemy import UniqueConstraint
from sqlmodel import Field

from model.tables.base import BaseTable, refers
from model.tables.states import PlayerStatus


class RuleSet(BaseTable, table=True):
    """Each version of the rules, stored once."""

    __tablename__ = "rule_set"
    settings: str  # JSON


class LeagueInfo(BaseTable, table=True):
    """One row."""

    __tablename__ = "league"
    name: str
    language: str  # of the reports
    seed: str  # secret: every roll, past and future, follows from it
    rule_set_id: int = refers("rule_set", index=False)
    has_cup: bool = True


class Option(BaseTable, table=True):
    """Preferences that belong to the league and are no rule, such as the paper size."""

    key: str = Field(unique=True)
    value: str  # JSON


class Season(BaseTable, table=True):
    number: int = Field(unique=True)
    rule_set_id: int | None = refers("rule_set", optional=True, index=False)  # once it has ended


class Round(BaseTable, table=True):
    """A season's rounds exist from its start, and ids rise with time. The first that is not closed is open."""

    __table_args__ = (UniqueConstraint("season_id", "number"),)
    season_id: int = refers("season", index=False)
    number: int
    closing: bool = False  # after the last matchday (S6)
    closed: bool = False
    imported: bool = False  # closed before the league came into this file, so it cannot be reopened
    closed_on: str | None = None  # ISO date
    deadline: str | None = None  # ISO date and time with offset


class Division(BaseTable, table=True):
    """A division in one season."""

    season_id: int = refers("season")
    name: str
    level: int  # 1 is the top
    position: int


class Manager(BaseTable, table=True):
    name: str
    email: str = ""
    address: str = ""
    by_post: bool = False


class Club(BaseTable, table=True):
    name: str
    key: str = Field(unique=True)  # the name it was founded with, for seeds: a new name is no re-roll
    manager_id: int | None = refers("manager", optional=True, index=False)
    active: bool = True
    doctor: bool = False
    masseur: bool = False


class Entry(BaseTable, table=True):
    """A club's place in a division for one season, under the names of that time."""

    __table_args__ = (UniqueConstraint("season_id", "club_id"),)
    season_id: int = refers("season", index=False)
    club_id: int = refers("club")
    division_id: int = refers("division")
    name: str
    manager: str = ""
    deducted: int = 0
    settled: int | None = None  # the GM's order among clubs that share a rank
    final_rank: int | None = None


class Player(BaseTable, table=True):
    """A player as he is today. `PlayerEvent` holds every change that made him so."""

    name: str
    rows: str
    age: int
    level: int
    club_id: int | None = refers("club", optional=True)
    status: str = PlayerStatus.ACTIVE
    position: int = 0  # squad order
    origin: str | None = Field(default=None, unique=True)  # lets closing a round again give him the same id
    discipline: int = 0
    banned: int = 0
    injured: int = 0
    hoeness: bool = False
    trained: int = 0  # levels gained this season
    talent_matches: int = 0  # appearances as an nT 0
    matches_v: int = 0  # appearances that count towards a new row
    matches_m: int = 0
    matches_s: int = 0
    earlier_matches: int = 0  # his career before the league came into this file
    earlier_goals: int = 0
    earlier_yellow: int = 0
    earlier_red: int = 0


class Honour(BaseTable, table=True):
    """A title, also one from before this file or won by a club long gone."""

    season: int = Field(index=True)  # its number
    title: str  # a TitleKind
    division: str = ""
    club_id: int | None = refers("club", optional=True)
    club_name: str
