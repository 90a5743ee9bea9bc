"""The tables of the texts that the GM writes or edits for the reports."""

from sqlalchemy import UniqueConstraint
from sqlmodel import Field

from model.tables.base import BaseTable, foreign_key_to


class RoundText(BaseTable, table=True):
    """The editorial, or a text that replaces one the program would write."""

    __tablename__ = "round_text"
    __table_args__ = (UniqueConstraint("round_id", "key"),)
    round_id: int = foreign_key_to("round", cascade=True, index=False)
    key: str  # This is `editorial`, `division/<id>` or `match/<fixture id>`.
    headline: str = ""
    text: str = ""
    basis: str = ""  # This is a digest of the facts that the text was written about.


class PressDecision(BaseTable, table=True):
    __tablename__ = "press_decision"
    __table_args__ = (UniqueConstraint("round_id", "club_id"),)
    round_id: int = foreign_key_to("round", cascade=True, index=False)
    club_id: int = foreign_key_to("club", cascade=True, index=False)
    # This is the text that the GM decided on. If the manager sends another, it needs approval again.
    sent: str
    approved: bool | None = None  # This is None while the GM has only edited the text.
    headline: str = ""
    text: str = ""


class PhraseOverride(BaseTable, table=True):
    __tablename__ = "phrase_override"
    __table_args__ = (UniqueConstraint("language", "key"),)
    language: str
    key: str
    phrases: str = Field(default="[]")  # This is a JSON list of jinja2 templates.
