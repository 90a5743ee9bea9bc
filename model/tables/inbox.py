"""The tables of the inbox: orders as they were sent, and the nicknames that managers use for players."""

from sqlalchemy import UniqueConstraint

from model.tables.base import BaseTable, foreign_key_to


class Message(BaseTable, table=True):
    """One order as it was received. The parts of it that count are stored in `OrderSection`."""

    round_id: int = foreign_key_to("round", cascade=True)  # The message is in this round's inbox.
    source: str
    text: str  # The text is never changed.
    address: str = ""
    sender: str = ""
    subject: str = ""
    at: str  # This is the mail's date, or else the time when it was received, as ISO text in UTC.
    dated: bool = False  # This says whether `at` is the mail's own date.
    early: bool = False  # The message was carried over from the inbox of an earlier round.
    first_line: int = 1
    club_above_id: int | None = foreign_key_to("club", optional=True, index=False)
    codes: str = ""  # These are the clubs' codes that stand anywhere in the mail, separated by spaces.
    authors: str = ""  # This has a value of `LineAuthor` for each line. Format 0001 did not store it.

    # The next three columns hold what the GM has corrected and decided.
    corrections: str = "{}"  # This JSON object holds the new text for each corrected line number.
    chosen_club_id: int | None = foreign_key_to("club", optional=True, index=False)
    decisions: str = ""  # These are values of `Decision`, separated by spaces.

    # The remaining columns hold the result of parsing the text.
    club_id: int | None = foreign_key_to("club", optional=True, index=False)
    for_round: int = 0
    holds: str = ""  # These are values of `Hold`, separated by spaces.
    faults: int = 0
    understood: str = "{}"  # This holds what the parser understood, as JSON.


class Nickname(BaseTable, table=True):
    __table_args__ = (UniqueConstraint("club_id", "typed"),)
    club_id: int = foreign_key_to("club", cascade=True, index=False)
    player_id: int = foreign_key_to("player", cascade=True, index=False)
    typed: str  # This is the nickname after `fold`.
