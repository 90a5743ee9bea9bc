"""Finds the names that clubs had in past seasons."""

from collections.abc import Iterable

from sqlmodel import Session

from model.clubs.clubs import club_names
from model.store.raw_sql import fetch


def names_by_season(db: Session, seasons: Iterable[int]) -> dict[int, dict[int, str]]:
    """Return the names by season number and club id. A club that did not play in a season gets its current name."""
    today = club_names(db)
    sql = "SELECT club_id, name FROM entry JOIN season s ON s.id = season_id WHERE s.number = :season"
    return {season: today | dict(fetch(db, sql, season=season)) for season in set(seasons)}
