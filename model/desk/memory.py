"""Remembers the numbers that the desk has shown, and tells the journal when one is replaced."""

import json
from collections.abc import Iterable

from sqlalchemy import delete
from sqlmodel import Session, col, select

from engine.match.rolls import Roll
from model.journal import write_journal
from model.matches.evaluate import Prepared
from model.tables.desk import DeskMemory
from resources.i18n import later


def _memory(db: Session, key: str) -> DeskMemory | None:
    return db.exec(select(DeskMemory).where(DeskMemory.key == key)).first()


def remember_rolls(db: Session, match: Prepared, rolls: Iterable[Roll]) -> None:
    """`rolls` are the match's from its first on."""
    memory = _memory(db, match.key)
    if memory is None:
        db.exec(delete(DeskMemory).where(col(DeskMemory.season) < match.fixture.season - 1))
        db.add(memory := DeskMemory(key=match.key, season=match.fixture.season))
    seen, typed = json.loads(memory.seen), json.loads(memory.typed)
    for number, roll in enumerate(rolls, 1):
        if seen.get(roll.key, roll.value) != roll.value:
            phrase = later("The GM changed roll no. {n} of {pairing}, a W{sides}, from {old} to {new}.")
            numbers = {"n": number, "sides": roll.sides, "old": seen[roll.key], "new": roll.value}
            write_journal(db, phrase, pairing=match.fixture.pairing, secret="", note="", **numbers)
        seen[roll.key] = roll.value
        if roll.by_hand:
            typed[roll.key] = roll
    memory.seen, memory.typed = json.dumps(seen), json.dumps(typed)


def typed_rolls(db: Session, match_key: str) -> dict[str, Roll]:
    memory = _memory(db, match_key)
    return {key: Roll(*fields) for key, fields in json.loads(memory.typed).items()} if memory else {}
