"""The table of the cup competitions that a season has."""

from sqlalchemy import UniqueConstraint

from model.tables.base import BaseTable, foreign_key_to


class CupEdition(BaseTable, table=True):
    """One competition in one season. A cup that has ties but no edition is played as in the first release."""

    __tablename__ = "cup_edition"
    __table_args__ = (UniqueConstraint("season_id", "key"),)
    season_id: int = foreign_key_to("season", index=False)
    key: str  # This is the same in every season, and `Tie.competition` holds it. The league's cup has "cup".
    format: str  # This is `CompetitionFormat` as JSON.
    club_ids: str  # This JSON list holds the clubs that entered directly.
    first_round: int  # This is the number of the earliest round in which it can begin.
    drawn_in: int = 0  # The report of the round with this number is the first to show the draw.
    amateurs: str = "[]"  # This JSON list holds the outcome of the amateurs' qualifying round.
