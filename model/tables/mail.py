"""The tables of the mails and reports that were sent. Undo leaves them alone, since it cannot recall a mail."""

from sqlalchemy import Index, UniqueConstraint

from model.tables.base import OUTSIDE_UNDO, BaseTable


class Edition(BaseTable, table=True):
    """A round's report with every manager's sheet and letter, as they were sent."""

    __table_args__ = (UniqueConstraint("season", "round", "number"), OUTSIDE_UNDO)
    season: int
    round: int
    number: int  # An edition numbered 2 or higher is a correction.
    at: int  # This is Unix time.
    note: str = ""  # This says what was corrected.
    content: bytes  # The format is defined in reports/mail/archive_format.py.


class MailLog(BaseTable, table=True):
    """One attempt to send one mail to one club."""

    __tablename__ = "mail_log"
    __table_args__ = (Index("ix_mail_log_season_round", "season", "round"), OUTSIDE_UNDO)
    season: int
    round: int
    kind: str  # This is a value of `MailKind`.
    club_key: str  # The club's id is not used, because another club can get that id after an undo.
    version: str  # This is a report's edition number, or a digest of the text of any other letter.
    address: str
    status: str
    detail: str = ""  # This is the server's answer.
    at: int  # This is Unix time.
