"""The tables that log changes: the books of players and clubs, the journal, and the checklist's ticks."""

from sqlalchemy import Index

from model.tables.base import BaseTable, foreign_key_to


class PlayerEvent(BaseTable, table=True):
    __tablename__ = "player_event"
    player_id: int = foreign_key_to("player", cascade=True)
    round_id: int = foreign_key_to("round")
    cause: str  # This is a value of `Cause`.
    closing: bool = False  # Closing the round wrote this line, and reopening the round removes it.
    field: str = ""  # This names the column of `Player` that changed, if one did.
    before: int | None = None
    after: int | None = None
    before_text: str | None = None
    after_text: str | None = None
    club_id: int | None = foreign_key_to("club", optional=True, index=False)  # This was his club at the time.
    fixture_id: int | None = foreign_key_to("fixture", optional=True)
    amount: int | None = None  # This is a number that goes with the event, such as a price.
    # For a player's move, this JSON list holds the keys of the round's matches that were played before it.
    after_matches: str = ""
    note: str = ""


class ClubEvent(BaseTable, table=True):
    __tablename__ = "club_event"
    club_id: int = foreign_key_to("club", cascade=True)
    round_id: int = foreign_key_to("round")
    cause: str  # This is a value of `Cause`.
    closing: bool = False
    detail: str = "{}"  # JSON
    note: str = ""


class Booking(BaseTable, table=True):
    """A line of a club's ledger. A balance is the sum of its lines, and is stored nowhere."""

    __table_args__ = (Index(None, "club_id", "account", "amount"),)
    club_id: int = foreign_key_to("club", cascade=True, index=False)
    round_id: int = foreign_key_to("round")
    account: str
    amount: int
    cause: str
    closing: bool = False
    player_id: int | None = foreign_key_to("player", optional=True, index=False)
    note: str = ""


class JournalEntry(BaseTable, table=True):
    """An action of the GM that a manager could take for cheating, such as a changed result."""

    __tablename__ = "journal"
    at: str  # This is an ISO date and time with its offset.
    season: int
    round: int
    phrase: str  # This is an English phrase that may be published.
    secret: str = ""  # This is a second phrase, which only the GM sees.
    arguments: str = "{}"  # This JSON object fills the placeholders of both phrases.
    note: str = ""


class Tick(BaseTable, table=True):
    """Notes that a step of the round's checklist outside the file is done: the report is written, or it is sent."""

    season: int
    round: int
    step: str
