"""The figures of club life that the report publishes: each match's crowd, and the clubs' market values."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.books import Account
from model.clubs.causes import Cause
from model.ledger.text import amount_text, number_text
from model.store.league_file import query
from resources.i18n import _


class MatchCrowd(NamedTuple):
    spectators: int = 0
    donated: int = 0  # These are the takings of a charity match.
    trouble: bool = False

    def lines(self) -> Iterator[tuple[str, str]]:
        """The labelled lines of a match's report."""
        if self.spectators:
            yield _("block|Crowd"), number_text(Account.CASH, self.spectators)
        if self.donated:
            yield _("block|Donated"), amount_text(Account.CASH, self.donated)
        if self.trouble:
            yield _("block|Trouble"), _("The crowd rioted, and the host is held to account.")


class MarketValue(NamedTuple):
    club_id: int
    value: int
    change: int | None  # This is None for a club's first value.


def _crowds(db: Session, rounds: ColumnElement[bool]) -> dict[int, MatchCrowd]:
    e = t.ClubEvent
    crowds: dict[int, MatchCrowd] = {}
    for cause, text in db.exec(
        select(e.cause, e.detail).where(rounds, col(e.cause).in_((Cause.CROWD, Cause.TROUBLE)))
    ):
        detail = json.loads(text)
        known = crowds.get(detail["fixture"], MatchCrowd())
        crowds[detail["fixture"]] = (
            known._replace(trouble=True)
            if cause == Cause.TROUBLE
            else known._replace(spectators=detail["spectators"], donated=detail["donated"])
        )
    return crowds


@query
def round_crowds(db: Session, round_id: int) -> dict[int, MatchCrowd]:
    """The crowds by fixture id. They are known once the round is closed."""
    return _crowds(db, col(t.ClubEvent.round_id) == round_id)


@query
def season_crowds(db: Session, season_id: int) -> dict[int, MatchCrowd]:
    rounds = select(t.Round.id).where(t.Round.season_id == season_id)
    return _crowds(db, col(t.ClubEvent.round_id).in_(rounds))


@query
def market_values(db: Session, round_id: int) -> list[MarketValue]:
    """The values of the season that ended after this round, the highest first."""
    e = t.ClubEvent
    rows = db.exec(select(e.club_id, e.detail).where(e.round_id == round_id, e.cause == Cause.MARKET_VALUE))
    values = (MarketValue(club_id, **json.loads(detail)) for club_id, detail in rows)
    return sorted(values, key=lambda each: -each.value)
