"""What the dice desk has shown."""

from sqlmodel import Field

from model.tables.base import OUTSIDE_UNDO, Table


class DeskMemory(Table, table=True):
    """Kept outside undo, so that a roll cannot be taken back and thrown again unnoticed."""

    __tablename__ = "desk_memory"
    __table_args__ = OUTSIDE_UNDO
    key: str = Field(unique=True)  # of the match
    season: int
    seen: str = "{}"  # JSON: the number last shown for each roll's key
    typed: str = "{}"  # JSON: each hand roll in full, to word it when the match no longer asks for it
