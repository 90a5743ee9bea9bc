"""The tables of the mails and reports that the GM sends. Undo leaves alone what was sent."""

from sqlalchemy import Index, UniqueConstraint

from model.tables.base import BaseTable, foreign_key_to


class Edition(BaseTable, table=True):
    """A round's report with every manager's sheet and letter, as they were sent."""

    __table_args__ = (UniqueConstraint("season", "round", "number"),)
    season: int
    round: int
    number: int  # An edition numbered 2 or higher is a correction.
    at: int  # This is Unix time.
    note: str = ""  # This says what was corrected.
    content: bytes  # The format is defined in reports/mail/archive_format.py.


class MailLog(BaseTable, table=True):
    """One attempt to send one mail to one club."""

    __tablename__ = "mail_log"
    __table_args__ = (Index("ix_mail_log_season_round", "season", "round"),)
    season: int
    round: int
    kind: str  # This is a value of `MailKind`.
    club_key: str  # The club's id is not used, because another club can get that id after an undo.
    version: str  # This is a report's edition number, or a digest of the text of any other letter.
    address: str
    status: str
    detail: str = ""  # This is the server's answer.
    at: int  # This is Unix time.
    letter: int = 0  # This is the id of the `WrittenLetter`, if the mail is one.
    message_id: str = ""
    subject: str = ""
    text: bytes | None = None  # This is compressed with zlib. A report's text is in its `Edition` instead.


class WrittenLetter(BaseTable, table=True):
    """A letter that the GM has written to one manager or to several."""

    __tablename__ = "written_letter"
    season: int
    round: int
    at: int  # This is Unix time.
    subject: str
    text: str
    club_keys: str  # This is a JSON list.
    answered_subject: str = ""  # These two are the subject of the mail that it answers, and its references.
    thread: str = ""
    # The remaining columns are set for a question about an order.
    order_at: str = ""  # This is `Message.at`. The message's id is not used, because undo can change it.
    choices: str = "[]"  # This JSON list holds the fault's text and the label of each numbered answer.


class LetterNote(BaseTable, table=True):
    """The GM's personal words in the letter that brings a round's report to one manager."""

    __tablename__ = "letter_note"
    __table_args__ = (UniqueConstraint("round_id", "club_id"),)
    round_id: int = foreign_key_to("round", cascade=True, index=False)
    club_id: int = foreign_key_to("club", cascade=True, index=False)
    text: str = ""
