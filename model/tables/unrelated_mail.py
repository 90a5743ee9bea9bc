"""The table of the mails that were set aside because nothing in them concerns the league."""

from model.tables.base import BaseTable, foreign_key_to


class UnrelatedMail(BaseTable, table=True):
    """It is kept whole, so that the GM can still take it into the inbox."""

    __tablename__ = "unrelated_mail"
    round_id: int = foreign_key_to("round", cascade=True)
    source: str
    text: str
    address: str
    sender: str
    subject: str
    sent: str = ""  # This is the mail's date as ISO text in UTC, if it has one.
