"""The journal of what a manager could take for cheating. Undo does not reach it."""

import json
from dataclasses import dataclass
from datetime import datetime

from sqlmodel import Session, col, select

from model import tables as t
from model.league.calendar import current_round
from model.store.league_file import query
from resources.i18n import _


@dataclass(frozen=True, slots=True)
class JournalLine:
    id: int
    at: datetime
    season: int
    round: int
    text: str  # fit for the public
    secret: str  # for the GM alone, as is the note
    note: str


def write_journal(
    db: Session, phrase: str, /, *, secret: str = "", note: str = "", **arguments: object
) -> None:
    """Phrases are stored in English (mark them with `N_`) and worded when read.

    An argument is plain text or a number; one whose name ends in `_phrase` is translated too.
    """
    now = current_round(db)
    db.add(
        t.JournalEntry(
            at=datetime.now().astimezone().isoformat(timespec="seconds"),
            season=now.season,
            round=now.number,
            phrase=phrase,
            secret=secret,
            arguments=json.dumps(arguments),
            note=note,
        )
    )


@query
def journal(db: Session, season: int | None = None, round_number: int | None = None) -> list[JournalLine]:
    """Oldest first, in the current language; all of it unless a season, or a round of one, is given."""
    entries = select(t.JournalEntry).order_by(col(t.JournalEntry.id))
    if season is not None:
        entries = entries.where(t.JournalEntry.season == season)
    if round_number is not None:
        entries = entries.where(t.JournalEntry.round == round_number)
    return [_line(entry) for entry in db.exec(entries)]


def _line(entry: t.JournalEntry) -> JournalLine:
    stored = json.loads(entry.arguments)
    arguments = {key: _(value) if key.endswith("_phrase") else value for key, value in stored.items()}
    text, secret = _(entry.phrase, **arguments), _(entry.secret, **arguments)
    return JournalLine(
        entry.id, datetime.fromisoformat(entry.at), entry.season, entry.round, text, secret, entry.note
    )
