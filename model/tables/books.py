"""The books: every change to a player or a club, with its round and cause."""

from sqlalchemy import Index

from model.tables.base import OUTSIDE_UNDO, BaseTable, refers


class PlayerEvent(BaseTable, table=True):
    __tablename__ = "player_event"
    player_id: int = refers("player", cascade=True)
    round_id: int = refers("round")
    cause: str  # a Cause
    closing: bool = False  # written by closing the round, and removed by reopening it
    field: str = ""  # the column of Player that changed, if any
    before: int | None = None
    after: int | None = None
    before_text: str | None = None
    after_text: str | None = None
    club_id: int | None = refers("club", optional=True, index=False)  # his club at the time
    fixture_id: int | None = refers("fixture", optional=True)
    amount: int | None = None  # such as a price
    after_matches: str = ""  # JSON: the keys of its round's matches that were played before this move
    note: str = ""


class ClubEvent(BaseTable, table=True):
    __tablename__ = "club_event"
    club_id: int = refers("club", cascade=True)
    round_id: int = refers("round")
    cause: str  # a Cause
    closing: bool = False
    detail: str = "{}"  # JSON
    note: str = ""


class Booking(BaseTable, table=True):
    """A line of a club's ledger. A balance is the sum of its lines, and is stored nowhere."""

    __table_args__ = (Index(None, "club_id", "account", "amount"),)
    club_id: int = refers("club", cascade=True, index=False)
    round_id: int = refers("round")
    account: str
    amount: int
    cause: str
    closing: bool = False
    player_id: int | None = refers("player", optional=True, index=False)
    note: str = ""


class JournalEntry(BaseTable, table=True):
    """Something a manager could take for cheating."""

    __tablename__ = "journal"
    __table_args__ = OUTSIDE_UNDO
    at: str  # ISO date and time with offset
    season: int
    round: int
    phrase: str  # English, and fit for the public
    secret: str = ""  # a second phrase, for the GM alone
    arguments: str = "{}"  # JSON
    note: str = ""


class UndoStep(BaseTable, table=True):
    __tablename__ = "undo_step"
    __table_args__ = OUTSIDE_UNDO
    name: str  # an English phrase
    undone: bool = False
    first_row: int
    last_row: int


class UndoRow(BaseTable, table=True):
    __tablename__ = "undo_row"
    __table_args__ = OUTSIDE_UNDO
    table_name: str
    row_id: int
    change: str  # insert, update or delete
    old: str | None = None  # JSON: the row's values before


class Tick(BaseTable, table=True):
    """A step of the Round checklist that is done outside the file: the report is written, or sent."""

    __table_args__ = OUTSIDE_UNDO
    season: int
    round: int
    step: str
