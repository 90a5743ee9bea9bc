"""What the dice desk has shown, and what it keeps for matches that are off the calendar."""

from sqlmodel import Field

from model.tables.base import OUTSIDE_UNDO, BaseTable


class DeskMemory(BaseTable, table=True):
    """Kept outside undo, so that a roll cannot be taken back and thrown again unnoticed."""

    __tablename__ = "desk_memory"
    __table_args__ = OUTSIDE_UNDO
    key: str = Field(unique=True)  # of the match
    season: int
    seen: str = "{}"  # JSON: the number last shown for each roll's key
    typed: str = "{}"  # JSON: each hand roll in full, to word it when the match no longer asks for it


class ShelvedDesk(BaseTable, table=True):
    """The GM's work on a cup or relegation match that was dropped, kept in case it is drawn again."""

    __tablename__ = "shelved_desk"
    key: str = Field(unique=True)  # of the match
    on_desk: bool
    desk_step: int
    rolls: str  # JSON: his numbers, by the roll's key
    cards: str  # JSON: player, red and minute of each card he entered
