"""Remembers the rolls that the desk has shown.

If a roll or a line-up is changed after that, an entry is written to the journal.
"""

import json
import zlib
from collections.abc import Sequence
from dataclasses import astuple
from typing import TYPE_CHECKING

from sqlalchemy import delete
from sqlmodel import Session, col, select

from engine.match.rolls import Roll
from engine.match.setup import Side
from model.league.journal import write_journal
from model.tables.desk import ShownRolls
from resources.i18n import N_

if TYPE_CHECKING:
    from model.matches.prepared import PreparedMatch


def _shown_rolls(db: Session, key: str) -> ShownRolls | None:
    return db.exec(select(ShownRolls).where(ShownRolls.key == key)).first()


def remember_rolls(db: Session, match: "PreparedMatch", rolls: Sequence[Roll]) -> None:
    """Remember the shown rolls, and journal any that have changed. `rolls` starts with the match's first roll."""
    shown = _shown_rolls(db, match.key)
    if shown is None:
        db.exec(delete(ShownRolls).where(col(ShownRolls.season) < match.fixture.season - 1))
        db.add(shown := ShownRolls(key=match.key, season=match.fixture.season))
    seen, typed = json.loads(shown.seen), json.loads(shown.typed)
    _compare_lineups(db, match, seen)
    if rolls or seen:
        seen |= _checksums(match)
    for number, roll in enumerate(rolls, 1):
        if seen.get(roll.key, roll.value) != roll.value:
            phrase = N_("The GM changed roll no. {n} of {pairing}, a W{sides}, from {old} to {new}.")
            numbers = {"n": number, "sides": roll.sides, "old": seen[roll.key], "new": roll.value}
            write_journal(db, phrase, pairing=match.fixture.pairing, secret="", note="", **numbers)
        seen[roll.key] = roll.value
        if roll.by_hand:
            typed[roll.key] = roll
    shown.seen, shown.typed = json.dumps(seen), json.dumps(typed)


def _checksums(match: "PreparedMatch") -> dict[str, int]:
    """Return a checksum of each line-up. The keys are the sides, which differ from every roll's key."""
    return {
        side: zlib.crc32(json.dumps(astuple(match.setup.team(side).lineup), sort_keys=True).encode())
        for side in Side
    }


def _compare_lineups(db: Session, match: "PreparedMatch", seen: dict[str, int]) -> None:
    """Journal each line-up that differs from its checksum in `seen`, and remove the checksums from `seen`."""
    for side, checksum in _checksums(match).items():
        if seen.pop(side, checksum) != checksum:
            phrase = N_("The line-up of {club} for {pairing} was changed after the desk had shown rolls.")
            write_journal(db, phrase, club=match.setup.team(Side(side)).name, pairing=match.fixture.pairing)


def check_lineups_against_desk(db: Session, matches: Sequence["PreparedMatch"]) -> None:
    """Compare the line-ups with those that the desk saw, for the last time before the matches are evaluated.

    After that, the match records show whether a line-up was changed.
    """
    by_key = {match.key: match for match in matches}
    for shown in db.exec(select(ShownRolls).where(col(ShownRolls.key).in_(by_key))).all():
        seen = json.loads(shown.seen)
        _compare_lineups(db, by_key[shown.key], seen)
        shown.seen = json.dumps(seen)


def typed_rolls(db: Session, match_key: str) -> dict[str, Roll]:
    shown = _shown_rolls(db, match_key)
    return {key: Roll(*fields) for key, fields in json.loads(shown.typed).items()} if shown else {}
