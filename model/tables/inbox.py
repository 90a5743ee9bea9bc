"""Orders as they were sent, and the nicknames that managers use."""

from sqlalchemy import UniqueConstraint

from model.tables.base import BaseTable, refers


class Message(BaseTable, table=True):
    """One order as it came in. What counts of it stands in `OrderSection`."""

    round_id: int = refers("round", cascade=True)  # the round in whose inbox it lies
    source: str
    text: str  # never changed
    address: str = ""
    sender: str = ""
    subject: str = ""
    at: str  # ISO, in UTC: the mail's date, or else when it was taken in
    dated: bool = False  # whether it is the mail's date
    early: bool = False  # carried over from the inbox of an earlier round
    first_line: int = 1
    club_above_id: int | None = refers("club", optional=True, index=False)

    # The GM's word
    corrections: str = "{}"  # JSON: new text by line number
    chosen_club_id: int | None = refers("club", optional=True, index=False)
    decisions: str = ""  # values of Decision, separated by spaces

    # What came of reading it
    club_id: int | None = refers("club", optional=True, index=False)
    for_round: int = 0
    holds: str = ""  # values of Hold, separated by spaces
    faults: int = 0
    understood: str = "{}"  # JSON


class Nickname(BaseTable, table=True):
    __table_args__ = (UniqueConstraint("club_id", "typed"),)
    club_id: int = refers("club", cascade=True, index=False)
    player_id: int = refers("player", cascade=True, index=False)
    typed: str  # folded
