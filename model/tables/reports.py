"""The GM's own words in the reports."""

from sqlalchemy import UniqueConstraint
from sqlmodel import Field

from model.tables.base import BaseTable, refers


class RoundText(BaseTable, table=True):
    """The editorial, or a text that replaces one the program would write."""

    __tablename__ = "round_text"
    __table_args__ = (UniqueConstraint("round_id", "key"),)
    round_id: int = refers("round", cascade=True, index=False)
    key: str  # editorial, division/<id> or match/<fixture id>
    headline: str = ""
    text: str = ""
    basis: str = ""  # a digest of the facts it was written about


class PressDecision(BaseTable, table=True):
    __tablename__ = "press_decision"
    __table_args__ = (UniqueConstraint("round_id", "club_id"),)
    round_id: int = refers("round", cascade=True, index=False)
    club_id: int = refers("club", cascade=True, index=False)
    sent: str  # the text that was decided on; another one waits for approval again
    approved: bool | None = None  # none while the GM has only edited it
    headline: str = ""
    text: str = ""


class PhraseOverride(BaseTable, table=True):
    __tablename__ = "phrase_override"
    __table_args__ = (UniqueConstraint("language", "key"),)
    language: str
    key: str
    phrases: str = Field(default="[]")  # JSON: jinja2 templates
