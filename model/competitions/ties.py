"""Adds and removes the fixtures of cup and relegation ties, and adds the closing rounds that they need."""

from collections import defaultdict
from collections.abc import Iterable

from sqlalchemy import func
from sqlmodel import Session, col, select

from engine.match.setup import Ending, MatchKind
from model import tables as t
from model.competitions.fixtures import fixture_view, playing_order
from model.competitions.kept_rolls import keep_rolls, restore_kept_rolls
from model.errors import Refusal
from resources.i18n import _


def season_ties(db: Session, season: t.Season, competition: str) -> list[t.Tie]:
    ties = select(t.Tie).where(t.Tie.season_id == season.id, t.Tie.competition == competition)
    return list(db.exec(ties.order_by(col(t.Tie.stage), col(t.Tie.position))))


def tie_fixtures(db: Session, ties: Iterable[t.Tie]) -> defaultdict[int, list[t.Fixture]]:
    """Return the ties' fixtures by tie id, in playing order."""
    found: defaultdict[int, list[t.Fixture]] = defaultdict(list)
    ids = [tie.id for tie in ties]
    rows = db.exec(select(t.Fixture).where(col(t.Fixture.tie_id).in_(ids))) if ids else ()
    for row in sorted(rows, key=playing_order):
        found[row.tie_id or 0].append(row)
    return found


def last_league_round(db: Session, season: t.Season) -> int:
    rounds = select(func.max(t.Round.number)).where(
        t.Round.season_id == season.id, col(t.Round.closing).is_(False)
    )
    return db.exec(rounds).one()


def round_to_play(db: Session, season: t.Season, earliest: int) -> t.Round:
    """Return the first round from the number `earliest` on that is not closed.

    If there is none, a closing round is added (S6).
    """
    rounds = db.exec(
        select(t.Round).where(t.Round.season_id == season.id).order_by(col(t.Round.number))
    ).all()
    for row in rounds:
        if row.number >= earliest and not row.closed:
            return row
    added = t.Round(season_id=season.id, number=rounds[-1].number + 1, closing=True)
    db.add(added)
    db.flush()
    return added


def add_tie_fixture(
    db: Session,
    tie: t.Tie,
    round_id: int,
    kind: MatchKind,
    matchday: int,
    *,
    swapped: bool = False,
    neutral: bool = False,
    competition: str = "",
    leg: int = 0,
    ending: Ending = Ending.USUAL,
) -> t.Fixture:
    assert tie.away_id is not None, "a bye is no match"
    home, away = (tie.away_id, tie.home_id) if swapped else (tie.home_id, tie.away_id)
    row = t.Fixture(
        season_id=tie.season_id,
        round_id=round_id,
        kind=kind,
        matchday=matchday,
        tie_id=tie.id,
        home_id=home,
        away_id=away,
        neutral=neutral,
        competition=competition,
        leg=leg,
        ending=ending,
    )
    db.add(row)
    db.flush()
    restore_kept_rolls(db, row)
    return row


def drop_fixtures(db: Session, fixtures: Iterable[t.Fixture]) -> None:
    """Remove fixtures that no longer follow from the results. Refuses if one of them has a result itself."""
    for row in fixtures:
        if row.result:
            view = fixture_view(db, row.id)
            reason = _(
                "A later match depends on this one: {pairing} ({occasion}, round {round}) has a result already.",
                pairing=view.pairing,
                occasion=view.occasion,
                round=view.round,
            )
            raise Refusal(reason)
        keep_rolls(db, row)
        db.delete(row)
    db.flush()


def drop_ties(db: Session, ties: list[t.Tie]) -> None:
    if ties:
        fixtures = [row for rows in tie_fixtures(db, ties).values() for row in rows]
        drop_fixtures(db, sorted(fixtures, key=playing_order))
        for tie in ties:
            db.delete(tie)
        db.flush()
