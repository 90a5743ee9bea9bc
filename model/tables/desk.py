"""The tables of the dice desk: the rolls that it has shown, and the GM's rolls for matches that were dropped."""

from sqlmodel import Field

from model.tables.base import BaseTable


class ShownRolls(BaseTable, table=True):
    """The rolls that the desk has shown for one match.

    Undo leaves them alone, so that a roll cannot be taken back and thrown again unnoticed.
    """

    __tablename__ = "desk_memory"
    key: str = Field(unique=True)  # See `match_key`.
    season: int
    seen: str = "{}"  # This JSON object holds the number last shown for each roll's key.
    # This JSON object holds each hand roll in full, so that it can be described when the match no longer asks for
    # it.
    typed: str = "{}"


class KeptRolls(BaseTable, table=True):
    """The GM's rolls and cards for a cup or relegation match that was dropped, kept in case it is drawn again."""

    __tablename__ = "shelved_desk"
    key: str = Field(unique=True)  # See `match_key`.
    on_desk: bool
    desk_step: int
    rolls: str  # This JSON object holds the GM's number for each roll's key.
    cards: str  # This JSON list holds `[player id, red, minute]` for each card that the GM entered.
