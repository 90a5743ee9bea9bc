"""Lets the GM correct the events of a played match of any season. The score stays as it is."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sqlmodel import Session, select

from engine.match.record import EXTRA_TIME, NORMAL_TIME, Event, Fielded, Match, Outcome, Play
from engine.match.setup import Side
from model import tables as t
from model.clubs.career_totals import correct_totals
from model.competitions.fixtures import fixture_view
from model.errors import Refusal
from model.league.calendar import season_row
from model.league.journal import write_journal
from model.matches.codec import pack_record
from model.matches.records import PlayedMatch, appearances_of, played_match
from model.matches.text import name_of, outcome_phrase, player_names
from model.store.league_file import action
from model.store.validation import checked_note, checked_number
from resources.i18n import N_, _

Clock = tuple[int, int]  # This is the minute and the minute of stoppage time, so `90+3` is (90, 3).


def last_minute(match: Match) -> int:
    return NORMAL_TIME + EXTRA_TIME * match.extra_time


@action("Correct event")
def correct_event(
    db: Session, fixture_id: int, event: Event, player_id: int | None, clock: Clock, red: bool, note: str
) -> None:
    """Give an event another player of the same side, another minute or, for a card, another colour."""
    played = _require_played(db, fixture_id, event)
    if event.play == Play.CARD:
        new = _card(played, event.side, player_id, clock, red)
    else:
        new = replace(event, minute=clock[0], stoppage=clock[1], player=player_id)
        if player_id != event.player:
            if event.player is None:
                raise Refusal(_("Nobody had a shot in this attack."))
            _require_fielded(played, event.side, player_id)
            new = replace(new, taker=player_id) if event.taker == event.player else new
        _check_clock(played.match, clock)
        if event.outcome == Outcome.GOAL and (event.minute > NORMAL_TIME) != (new.minute > NORMAL_TIME):
            raise Refusal(
                _("A goal cannot move into or out of extra time: the score after 90 minutes led to it.")
            )
    if new != _as_shown(event):
        _replace_event(db, played, event, new, note)


@action("Add card")
def add_card(
    db: Session, fixture_id: int, side: Side, player_id: int, clock: Clock, red: bool, note: str
) -> None:
    """Add a card. A player's second yellow card sends him off and takes the place of his first (X1)."""
    played = _require_played(db, fixture_id)
    _replace_event(db, played, None, _card(played, side, player_id, clock, red), note)


@action("Remove card")
def remove_card(db: Session, fixture_id: int, event: Event, note: str) -> None:
    """Remove a card. If it was a second yellow card, the player has his first one again."""
    played = _require_played(db, fixture_id, event)
    if event.play != Play.CARD:
        raise Refusal(_("Only a card can be removed. To change the score, award a result."))
    _replace_event(db, played, event, None, note)


def _require_played(db: Session, fixture_id: int, event: Event | None = None) -> PlayedMatch:
    played = played_match(db, fixture_id)
    if played is None:
        raise Refusal(_("{pairing} has not been evaluated.", pairing=fixture_view(db, fixture_id).pairing))
    if event is not None and event not in played.match.events:
        raise Refusal(_("The match has changed meanwhile. Try again."))
    return played


def _require_fielded(played: PlayedMatch, side: Side, player_id: int | None) -> Fielded:
    for fielded in played.match.team(side).players:
        if fielded.player == player_id:
            return fielded
    name = name_of(player_id, player_names(played.setup))
    raise Refusal(
        _("{player} did not play for {club} in this match.", player=name, club=played.fixture.club(side).name)
    )


def _check_clock(match: Match, clock: Clock) -> None:
    minute, stoppage = clock
    checked_number(minute, _("The minute"), 1, last_minute(match))
    if not 0 <= stoppage <= (match.stoppage if minute == NORMAL_TIME else 0):
        raise Refusal(_("This match had no minute {clock}.", clock=f"{minute}+{stoppage}"))


def _card(played: PlayedMatch, side: Side, player_id: int | None, clock: Clock, red: bool) -> Event:
    _check_clock(played.match, clock)
    outcome = Outcome.RED if red else Outcome.YELLOW
    return Event(*clock, side, Play.CARD, outcome, player_id, _require_fielded(played, side, player_id).row)


def _as_shown(event: Event) -> Event:
    """Return a second yellow card as the plain yellow card that the referee showed, and other events unchanged."""
    is_second = event.outcome == Outcome.SECOND_YELLOW
    return replace(event, outcome=Outcome.YELLOW, booked=None) if is_second else event


def _split_second_yellows(events: Iterable[Event]) -> Iterator[Event]:
    for event in events:
        if event.booked is not None:
            yield replace(_as_shown(event), minute=event.booked, stoppage=0)
        yield _as_shown(event)


def _timeline(events: Iterable[Event], played: PlayedMatch) -> tuple[Event, ...]:
    """Sort the events by time, and merge each second yellow card with the first as the engine does."""
    timeline: list[Event] = []
    booked: dict[int | None, Event] = {}
    sent_off: dict[int | None, Event] = {}
    for event in sorted(
        events, key=lambda e: (e.minute, e.stoppage, e.play == Play.CARD, e.outcome == Outcome.RED)
    ):
        if off := sent_off.get(event.player):
            text = N_("{player} would be sent off in minute {off}, but is still playing in minute {clock}.")
            name = name_of(event.player, player_names(played.setup))
            raise Refusal(_(text, player=name, off=off.clock, clock=event.clock))
        recorded = event
        if event.outcome == Outcome.YELLOW and (first := booked.setdefault(event.player, event)) is not event:
            timeline.remove(first)
            recorded = replace(event, outcome=Outcome.SECOND_YELLOW, booked=first.minute)
        if recorded.outcome in (Outcome.RED, Outcome.SECOND_YELLOW):
            sent_off[event.player] = event
        timeline.append(recorded)
    return tuple(timeline)


def _replace_event(db: Session, played: PlayedMatch, old: Event | None, new: Event | None, note: str) -> None:
    events = list(_split_second_yellows(played.match.events))
    place = events.index(_as_shown(old)) if old else len(events)
    events[place : place + 1] = [new] if new else []
    match = replace(played.match, events=_timeline(events, played))
    _journal(db, played, old, new, checked_note(note))
    fixture = db.get_one(t.Fixture, played.fixture.id)
    record = db.exec(select(t.MatchRecord).where(t.MatchRecord.fixture_id == fixture.id)).one()
    record.record, record.edited = pack_record(played.setup, match), True
    due = {line["player_id"]: line for line in appearances_of(fixture, match)}
    for row in db.exec(select(t.Appearance).where(t.Appearance.fixture_id == fixture.id)):
        row.sqlmodel_update(due[row.player_id])
    if fixture.season_id != season_row(db).id:
        touched = {event.player for event in (old, new) if event and event.player}
        correct_totals(db, fixture.season_id, touched)


def _journal(db: Session, played: PlayedMatch, old: Event | None, new: Event | None, note: str) -> None:
    if old and new:
        phrase = N_(
            "The GM corrected {pairing} (season {season}, round {round}): "
            "{old_phrase}, {old} → {new_phrase}, {new}."
        )
    elif new:
        phrase = N_("The GM added to {pairing} (season {season}, round {round}): {new_phrase}, {new}.")
    else:
        phrase = N_("The GM removed from {pairing} (season {season}, round {round}): {old_phrase}, {old}.")
    fixture, names = played.fixture, player_names(played.setup)
    words: dict[str, str] = {}
    for key, event in (("old", old), ("new", new)):
        if event:
            who = names[event.player] if event.player else fixture.club(event.side).name
            words |= {key: f"{who} {event.clock}′", f"{key}_phrase": outcome_phrase(event.outcome)}
    write_journal(
        db, phrase, note=note, pairing=fixture.pairing, season=fixture.season, round=fixture.round, **words
    )
