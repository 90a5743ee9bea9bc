"""The journal lists the GM's actions that a manager could take for cheating. Undo never removes its entries."""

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
    text: str  # This may be published.
    secret: str  # Only the GM sees this and the note.
    note: str


def write_journal(
    db: Session, phrase: str, /, *, secret: str = "", note: str = "", **arguments: object
) -> None:
    """Add an entry. Its phrases are stored in English (mark them with `N_`) and translated when they are read.

    An argument is plain text or a number. An argument whose name ends in `_phrase` is translated too.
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
    """Return the entries, oldest first and in the current language. `season` and `round_number` narrow the list."""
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
