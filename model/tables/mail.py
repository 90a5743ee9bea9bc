"""What has left the house. Undo cannot call a mail back, so it leaves these tables alone."""

from sqlalchemy import Index, UniqueConstraint

from model.tables.base import OUTSIDE_UNDO, BaseTable


class Edition(BaseTable, table=True):
    """A round's report with every manager's sheet and letter, as they went out."""

    __table_args__ = (UniqueConstraint("season", "round", "number"), OUTSIDE_UNDO)
    season: int
    round: int
    number: int  # from 2 on it is a correction
    at: int  # Unix time
    note: str = ""  # what was corrected
    content: bytes  # see reports/mail/packing.py


class MailLog(BaseTable, table=True):
    """One attempt to reach one club."""

    __tablename__ = "mail_log"
    __table_args__ = (Index("ix_mail_log_season_round", "season", "round"), OUTSIDE_UNDO)
    season: int
    round: int
    kind: str  # report, receipt or reminder
    club_key: str  # not its id, which another club can get after an undo
    version: str  # a report's edition, or a digest of what another letter says
    address: str
    status: str
    detail: str = ""  # the server's answer
    at: int  # Unix time
