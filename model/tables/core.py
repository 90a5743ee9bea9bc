"""The tables of the league, its seasons, clubs and players."""

from sqlalchemy import UniqueConstraint
from sqlmodel import Field

from model.tables.base import BaseTable, foreign_key_to
from model.tables.states import PlayerStatus


class RuleSet(BaseTable, table=True):
    """One version of the rules. Identical versions are stored only once."""

    __tablename__ = "rule_set"
    settings: str  # This is `Rules` as JSON.


class LeagueInfo(BaseTable, table=True):
    """The league's own settings. The table has exactly one row."""

    __tablename__ = "league"
    name: str
    language: str  # The reports are written in this language.
    seed: str  # This is secret, because every past and future roll follows from it.
    rule_set_id: int = foreign_key_to("rule_set", index=False)
    has_cup: bool = True


class Option(BaseTable, table=True):
    """A preference that belongs to the league and is not a rule, such as the paper size."""

    key: str = Field(unique=True)
    value: str  # The value is stored as JSON.


class Season(BaseTable, table=True):
    number: int = Field(unique=True)
    # This is set when the season ends, to the rules that held then.
    rule_set_id: int | None = foreign_key_to("rule_set", optional=True, index=False)


class Round(BaseTable, table=True):
    """One round of a season.

    The rounds with matchdays exist from the season's start, and later rounds have higher ids. The first round
    that is not closed is the open one.
    """

    __table_args__ = (UniqueConstraint("season_id", "number"),)
    season_id: int = foreign_key_to("season", index=False)
    number: int
    # A closing round follows the last matchday, for the remaining cup and relegation matches (S6).
    closing: bool = False
    closed: bool = False
    # The round was closed before the league came into this file, so it cannot be reopened.
    imported: bool = False
    closed_on: str | None = None  # This is an ISO date.
    deadline: str | None = None  # This is an ISO date and time with its offset.


class Division(BaseTable, table=True):
    """A division in one season."""

    season_id: int = foreign_key_to("season")
    name: str
    level: int  # Level 1 is the top division.
    position: int


class Manager(BaseTable, table=True):
    name: str
    email: str = ""
    address: str = ""
    by_post: bool = False
    deputy_email: str = ""  # Orders from this address count too, and it gets a copy of the mail.


class Club(BaseTable, table=True):
    name: str
    # This is the name that the club was founded with. Seeds use it, so that renaming a club changes no roll.
    key: str = Field(unique=True)
    manager_id: int | None = foreign_key_to("manager", optional=True, index=False)
    active: bool = True
    doctor: bool = False
    masseur: bool = False
    trainer: bool = False
    # An amateur side in the cup has the id of its club here. See `model.competitions.amateurs`.
    amateurs_of: int | None = None


class Entry(BaseTable, table=True):
    """A club's place in a division for one season, with the names that the club and its manager had then."""

    __table_args__ = (UniqueConstraint("season_id", "club_id"),)
    season_id: int = foreign_key_to("season", index=False)
    club_id: int = foreign_key_to("club")
    division_id: int = foreign_key_to("division")
    name: str
    manager: str = ""
    deducted: int = 0
    # This is the club's place in the order that the GM gave to clubs that share a rank.
    settled: int | None = None
    final_rank: int | None = None


class Player(BaseTable, table=True):
    """A player as he is today. `PlayerEvent` holds his past changes."""

    name: str
    rows: str
    age: int
    level: int
    club_id: int | None = foreign_key_to("club", optional=True)
    status: str = PlayerStatus.ACTIVE
    position: int = 0  # This is his place in the order of the squad.
    # This key is set if closing a round created him. With it, closing that round again gives him the same id.
    origin: str | None = Field(default=None, unique=True)
    discipline: int = 0
    banned: int = 0
    injured: int = 0
    hoeness: bool = False
    # These six make a special player. `engine.players.Player` describes them.
    frozen: bool = False
    training_cost: int | None = None
    ceiling: int | None = None
    ageing_loss: int | None = None
    appearance_loss: int = 0
    trait: str = ""
    yellows_league: int = 0  # These two count the season's yellow cards, where those bring bans (O2).
    yellows_cup: int = 0
    trained: int = 0  # This counts the levels that he has gained by training this season.
    talent_matches: int = 0  # This counts his appearances as a new talent of level 0.
    matches_v: int = 0  # These three count his appearances towards qualifying for a new row.
    matches_m: int = 0
    matches_s: int = 0
    earlier_matches: int = 0  # These four hold his career before the league came into this file.
    earlier_goals: int = 0
    earlier_yellow: int = 0
    earlier_red: int = 0


class Honour(BaseTable, table=True):
    """A title that a club has won. It may date from before this file, and the club may be unknown to the file."""

    season: int = Field(index=True)  # This is the season's number, not its id.
    title: str  # This is a value of `TitleKind`.
    division: str = ""
    club_id: int | None = foreign_key_to("club", optional=True)
    club_name: str
