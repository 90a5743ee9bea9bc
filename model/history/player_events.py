"""Builds the dated list of events in a player's history."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlmodel import Session, col

from model import tables as t
from model.clubs.books import TEXT_FIELDS
from model.clubs.causes import Cause
from model.clubs.squads import FACTS, fact_text
from model.competitions.fixtures import FixtureView, fixture_views
from model.errors import Refusal
from model.ledger.changes import describe_lines
from model.ledger.lines import player_lines
from model.ledger.text import line_text
from model.store.league_file import action
from model.store.validation import existing
from model.tables.states import PlayerStatus
from resources.i18n import N_, _


class EventSubject(StrEnum):
    TRAINING = "training"
    TRANSFER = "transfer"
    BAN = "ban"
    INJURY = "injury"
    HOENESS = "hoeness"
    NOTE = "note"
    CORRECTION = "correction"
    CAREER = "career"


SUBJECTS = {
    EventSubject.TRAINING: N_("Training"),
    EventSubject.TRANSFER: N_("Transfers"),
    EventSubject.BAN: N_("Cards and bans"),
    EventSubject.INJURY: N_("Injuries"),
    EventSubject.HOENESS: N_("Hoeneß flag"),
    EventSubject.NOTE: N_("GM's notes"),
    EventSubject.CORRECTION: N_("Corrections"),
    EventSubject.CAREER: N_("Career"),
}
_CAUSES = {
    EventSubject.TRAINING: (Cause.TRAINING, Cause.WORN, Cause.PLAYED_IN, Cause.QUALIFIED),
    EventSubject.TRANSFER: (
        Cause.SALE,
        Cause.LISTED,
        Cause.AUCTION,
        Cause.BLOCKED,
        Cause.UNSOLD,
        Cause.STAYS,
        Cause.TRANSFER,
    ),
    EventSubject.BAN: (Cause.CARD, Cause.YELLOW, Cause.BAN, Cause.DOPING, Cause.SERVED),
    EventSubject.INJURY: (Cause.INJURY, Cause.HEALING),
    EventSubject.CAREER: (Cause.DISCOVERED, Cause.AGEING, Cause.RETIRED, Cause.LEFT),
}
# These are the causes that `model.ledger.text` describes. `_describe_event` describes the others.
_SUBJECT_OF: dict[str, EventSubject] = {
    cause: subject for subject, causes in _CAUSES.items() for cause in causes
}
_COUNTDOWNS = (Cause.SERVED, Cause.HEALING, Cause.CARD, Cause.YELLOW)


@dataclass(frozen=True, slots=True)
class HistoryEvent:
    season: int
    round: int
    date: str | None  # This is the ISO date on which the round was closed, if it is closed.
    subject: EventSubject
    text: str
    note: str  # This is the GM's note, which only he sees.
    fixture: FixtureView | None
    club_id: int | None  # This club may see the event even if it is not public.
    public: bool  # An event that is not public is for the GM and that club. A note is for the GM alone.
    routine: bool  # Routine events are discipline points, a new age, and the countdown of a ban or an injury.
    id: int = 0  # This is the id of the row in `PlayerEvent`.


def history_events(
    db: Session,
    player_id: int,
    events: Sequence[Any],
    names: Mapping[int, Mapping[int, str]],
    known: Mapping[int, FixtureView],
) -> list[HistoryEvent]:
    """Describe a player's events.

    `events` are his rows of player_event in order, with the added columns season, round and closed_on.
    """
    lines = player_lines(db, t.PlayerEvent.player_id == player_id, col(t.PlayerEvent.cause).in_(_SUBJECT_OF))
    ledger_lines = zip(lines, describe_lines(db, lines), strict=True)
    missed = {event.fixture_id for event in events if event.fixture_id} - known.keys()
    fixtures = {**known, **{view.id: view for view in (fixture_views(db, missed) if missed else ())}}
    found = []
    for event in events:
        if event.cause in _SUBJECT_OF:
            line, change = next(ledger_lines)
            description = (_SUBJECT_OF[event.cause], line_text(line, names[event.season]), change.public)
        elif own := _describe_event(event, names[event.season]):
            description = own
        else:
            continue
        subject, text, public = description
        routine = event.cause in _COUNTDOWNS or (event.cause, event.field) == (Cause.AGEING, "age")
        about = (fixtures.get(event.fixture_id), event.club_id, public, routine, event.id)
        found.append(
            HistoryEvent(event.season, event.round, event.closed_on, subject, text, event.note, *about)
        )
    return found


def _describe_event(event: Any, clubs: Mapping[int, str]) -> tuple[EventSubject, str, bool] | None:
    if event.cause == Cause.NOTE:
        return EventSubject.NOTE, "", False
    if event.cause in (Cause.TALLY, Cause.KEPT, Cause.SET_ASIDE):
        return None
    if event.field == "level" and event.before is None:
        if event.club_id is None:
            return (
                EventSubject.CAREER,
                _("Came to the GM's auction at level {level}", level=event.after),
                True,
            )
        return (
            EventSubject.CAREER,
            _("Joined {club} at level {level}", club=clubs[event.club_id], level=event.after),
            False,
        )
    if event.field == "hoeness":
        if event.cause == Cause.SHOOTOUT:
            return EventSubject.HOENESS, _("Failed in the shootout, and never takes a penalty again"), True
        return (
            EventSubject.HOENESS,
            _("The GM set the flag") if event.after else _("The GM removed the flag"),
            True,
        )
    if event.field == "status" and event.after_text == PlayerStatus.ACTIVE:
        return EventSubject.CAREER, _("Brought back by the GM"), True
    if event.field == "status":
        return EventSubject.CAREER, _("Removed from the squad by the GM"), True
    if event.field not in FACTS:
        return None
    old, new = (
        (event.before_text, event.after_text) if event.field in TEXT_FIELDS else (event.before, event.after)
    )
    old, new = fact_text(event.field, old), fact_text(event.field, new)
    return EventSubject.CORRECTION, f"{_(FACTS[event.field])}: {old} → {new}", event.field == "name"


@action("Remove note")
def remove_note(db: Session, event_id: int) -> None:
    event = existing(db, t.PlayerEvent, event_id)
    if event.cause != Cause.NOTE:
        raise Refusal(_("Only a note can be removed from a history."))
    db.delete(event)
