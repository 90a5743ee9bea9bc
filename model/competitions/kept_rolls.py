"""Keeps the GM's rolls and cards for a match that a correction has removed, until that match is drawn again."""

import json

from sqlmodel import Session, select

from model import tables as t
from model.clubs.clubs import club_keys
from model.competitions.fixtures import fixture_view, match_key
from model.tables.desk import KeptRolls


def _key(db: Session, fixture: t.Fixture) -> str:
    return match_key(fixture_view(db, fixture.id), club_keys(db))


def keep_rolls(db: Session, fixture: t.Fixture) -> None:
    """Save the GM's rolls, cards and place at the desk for a fixture. Call this before the fixture is deleted."""
    rolls = db.exec(select(t.HandRoll).where(t.HandRoll.fixture_id == fixture.id)).all()
    cards = db.exec(select(t.EnteredCard).where(t.EnteredCard.fixture_id == fixture.id)).all()
    if rolls or cards or fixture.on_desk or fixture.desk_step:
        db.add(
            KeptRolls(
                key=_key(db, fixture),
                on_desk=fixture.on_desk,
                desk_step=fixture.desk_step,
                rolls=json.dumps({roll.key: roll.value for roll in sorted(rolls, key=lambda roll: roll.id)}),
                cards=json.dumps([(card.player_id, card.red, card.minute) for card in cards]),
            )
        )


def restore_kept_rolls(db: Session, fixture: t.Fixture) -> None:
    """Give a new fixture the rolls, cards and place at the desk that were saved for the same match."""
    kept_by_key = {row.key: row for row in db.exec(select(KeptRolls))}
    kept = kept_by_key.get(_key(db, fixture)) if kept_by_key else None
    if kept is None:
        return
    fixture.on_desk, fixture.desk_step = kept.on_desk, kept.desk_step
    for key, value in json.loads(kept.rolls).items():
        db.add(t.HandRoll(fixture_id=fixture.id, key=key, value=value))
    for player_id, red, minute in json.loads(kept.cards):
        db.add(t.EnteredCard(fixture_id=fixture.id, player_id=player_id, red=red, minute=minute))
    db.delete(kept)
    db.flush()
