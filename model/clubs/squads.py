"""Reads the clubs' squads, and carries out the GM's own changes to players."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any

from sqlalchemy import ColumnElement, bindparam, func
from sqlmodel import Session, col, select
from sqlmodel.sql.expression import SelectOfScalar

from engine.players import AGES, FIELD_ROWS, NO_TRAITS, Player
from model import tables as t
from model.clubs.books import Books
from model.clubs.causes import Cause
from model.errors import Refusal
from model.league.journal import write_journal
from model.names import fold, tidy
from model.store.league_file import action, query
from model.store.raw_sql import plain_rows
from model.store.read_cache import once_per_read
from model.store.validation import (
    HIGHEST_LEVEL,
    HIGHEST_TRAINING_COST,
    LONGEST_TRAIT,
    checked_name,
    checked_note,
    checked_number,
    checked_rows,
    existing,
)
from model.tables.states import PlayerStatus
from resources.i18n import N_, _, local_digits

# These are the fields of a player that the GM can correct, with their labels.
FACTS = {
    "name": N_("Name"),
    "rows": N_("Rows"),
    "age": N_("Age"),
    "level": N_("Level"),
    "discipline": N_("Discipline points"),
    "banned": N_("Matches banned"),
    "injured": N_("Matches injured"),
    "hoeness": N_("Hoeneß flag"),
    "frozen": N_("Frozen talent (tT)"),
    "training_cost": N_("Own training cost"),
    "ceiling": N_("Own training ceiling"),
    "ageing_loss": N_("Own loss at ageing"),
    "appearance_loss": N_("Loss for each appearance"),
    "trait": N_("Further trait"),
    "yellows_league": N_("Yellow cards counted in the league"),
    "yellows_cup": N_("Yellow cards counted in the cup"),
    "trained": N_("Levels trained this season"),
    "talent_matches": N_("Appearances as a new talent"),
    "matches_v": N_("Appearances towards V"),
    "matches_m": N_("Appearances towards M"),
    "matches_s": N_("Appearances towards S"),
    "earlier_matches": N_("Earlier matches"),
    "earlier_goals": N_("Earlier goals"),
    "earlier_yellow": N_("Earlier yellow cards"),
    "earlier_red": N_("Earlier red cards"),
}
SPECIAL_FACTS = ("frozen", *NO_TRAITS)
YELLOW_FACTS = ("yellows_league", "yellows_cup")
PLAYER_FIELDS = tuple(field.name for field in fields(Player))
_HIGHEST = {"age": len(AGES) - 1, "banned": 99, "injured": 99} | dict.fromkeys(
    ("level", "ceiling", "ageing_loss", "appearance_loss"), HIGHEST_LEVEL
)
_player_values = attrgetter(*PLAYER_FIELDS)


@dataclass(frozen=True, slots=True)
class PlayerView:
    player: Player
    club_id: int | None
    status: PlayerStatus
    facts: Mapping[str, Any]  # The keys are those of FACTS.


def as_player(row: t.Player) -> Player:
    return Player(*_player_values(row))


def _view(row: t.Player) -> PlayerView:
    return PlayerView(
        as_player(row), row.club_id, PlayerStatus(row.status), {fact: getattr(row, fact) for fact in FACTS}
    )


@cache
def _in_squad_order(*, of_all_clubs: bool) -> SelectOfScalar[t.Player]:
    """Unless it is of all clubs, the statement takes their ids as the parameter `clubs`."""
    club = col(t.Player.club_id)
    players = select(t.Player).where(
        t.Player.status == PlayerStatus.ACTIVE, club > 0 if of_all_clubs else club.in_(bindparam("clubs"))
    )
    return players.order_by(club, col(t.Player.position), col(t.Player.id))


def squad_rows(db: Session, club_ids: Iterable[int] | None = None) -> defaultdict[int, list[t.Player]]:
    """Return the players of these clubs, or of all clubs, by club id and in squad order."""
    found: defaultdict[int, list[t.Player]] = defaultdict(list)
    for row in db.exec(
        _in_squad_order(of_all_clubs=club_ids is None), params={"clubs": list(club_ids or ())}
    ):
        found[row.club_id or 0].append(row)
    return found


def _is_move() -> ColumnElement[bool]:
    e = t.PlayerEvent
    return col(e.field).in_(("club_id", "position")) | ((col(e.field) == "level") & col(e.before).is_(None))


@once_per_read
def _later_move_ids(db: Session, round_id: int) -> list[int]:
    e = t.PlayerEvent
    later = select(e.id).where(
        func.unlikely(e.round_id > round_id), _is_move(), col(e.cause).not_in((Cause.HAND, Cause.JOINED))
    )
    return sorted(db.exec(later), reverse=True)


def _moves_to_ignore(db: Session, round_id: int, match: str | None) -> list[t.PlayerEvent]:
    """Return the players' moves that came too late to count for this round or match, the latest first."""
    e = t.PlayerEvent
    ignored = [db.get_one(e, event_id) for event_id in _later_move_ids(db, round_id)]
    moved_in_time = set()  # A player's move that counts for the match overrules his earlier moves.
    for event in (
        db.exec(select(e).where(e.round_id == round_id, _is_move()).order_by(col(e.id).desc()))
        if match
        else ()
    ):
        if match not in json.loads(event.after_matches or "[]"):
            moved_in_time.add(event.player_id)
        elif event.player_id not in moved_in_time:
            ignored.append(event)
    return ignored


def squad_rows_in(
    db: Session, round_id: int, club_ids: Iterable[int] | None = None, match: str | None = None
) -> defaultdict[int, list[t.Player]]:
    """Return the squads as they are in this round, which may have been reopened.

    Transfers and talents of later rounds are left out. With the key of a `match`, so are those that were entered
    after that match was played. Adding or removing a player by hand is a correction, and counts for this round
    too.
    """
    wanted = None if club_ids is None else set(club_ids)
    found = squad_rows(db, wanted)
    positions = {}
    for event in _moves_to_ignore(db, round_id, match):
        player = db.get_one(t.Player, event.player_id)
        if event.field == "position":
            positions[player.id] = event.before or 0
            continue
        for players in found.values():
            players[:] = [each for each in players if each is not player]
        if event.before and (wanted is None or event.before in wanted):
            found[event.before].append(player)
    for players in found.values():
        players.sort(key=lambda each: (positions.get(each.id, each.position), each.id))
    return found


def _todays_squads(db: Session, club_ids: Iterable[int] | None) -> defaultdict[int, tuple[Player, ...]]:
    """Read the squads without the ORM, which is several times slower, since nearly every screen needs them all."""
    columns = (getattr(t.Player, field) for field in PLAYER_FIELDS)
    players = _in_squad_order(of_all_clubs=club_ids is None).with_only_columns(
        col(t.Player.club_id), *columns
    )
    rows = plain_rows(db, players, clubs=list(club_ids or ()))
    by_club = groupby(rows, key=lambda row: row[0])
    return defaultdict(tuple, {club: tuple(Player(*row[1:]) for row in own) for club, own in by_club})


@query
def squads(
    db: Session,
    club_ids: Iterable[int] | None = None,
    *,
    round_id: int | None = None,
    match: str | None = None,
) -> defaultdict[int, tuple[Player, ...]]:
    """Return today's squads by club id.

    With `round_id`, return the squads that play in that round, which must not be closed.
    """
    if round_id is None or not _moves_to_ignore(db, round_id, match):
        return _todays_squads(db, club_ids)
    rows = squad_rows_in(db, round_id, club_ids, match)
    return defaultdict(tuple, {club_id: tuple(map(as_player, players)) for club_id, players in rows.items()})


@query
def squad(db: Session, club_id: int) -> tuple[Player, ...]:
    return squads(db, [club_id])[club_id]


@query
def squad_views(db: Session, club_id: int) -> list[PlayerView]:
    return [_view(row) for row in squad_rows(db, [club_id])[club_id]]


@query
def player_view(db: Session, player_id: int) -> PlayerView:
    return _view(existing(db, t.Player, player_id))


def checked_fact(fact: str, value: Any) -> Any:
    what = _(FACTS[fact])
    if fact == "name":
        return checked_name(value, what)
    if fact == "rows":
        return checked_rows(checked_name(value, what))
    if fact in ("hoeness", "frozen"):
        return bool(value)
    if fact == "trait":
        if len(tidy(value)) > LONGEST_TRAIT:
            raise Refusal(_("{what} is longer than {n} characters.", what=what, n=LONGEST_TRAIT))
        return tidy(value)
    if value is None and NO_TRAITS.get(fact, 0) is None:
        return None
    if fact == "training_cost":
        return checked_number(value, what, -2 * HIGHEST_TRAINING_COST, 2 * HIGHEST_TRAINING_COST)
    return checked_number(value, what, 0, _HIGHEST.get(fact, 9999))


def checked_facts(given: Mapping[str, Any], before: t.Player | None = None) -> dict[str, Any]:
    """Check each fact, and that they fit together with those that the player had `before`."""
    facts = {fact: checked_fact(fact, value) for fact, value in given.items()}
    if facts.get("frozen", before and before.frozen) and facts.get("age", before and before.age):
        raise Refusal(_("Only a player of age nT can be a frozen talent."))
    return facts


def fact_text(fact: str, value: Any) -> str:
    """Write the value of one of the FACTS as the GM knows it."""
    if fact in ("hoeness", "frozen"):
        return "✓" if value else "–"
    if value in (None, ""):
        return "–"
    if fact == "training_cost":
        return f"{local_digits(f'{value / 2:g}')} WP"
    return AGES[value] if fact == "age" else str(value)


def next_position(db: Session, club_id: int) -> int:
    last = db.exec(select(func.max(t.Player.position)).where(t.Player.club_id == club_id)).one()
    return (last or 0) + 1


def _refuse_duplicate_name(db: Session, club_id: int | None, name: str, own_id: int | None = None) -> None:
    for other in squad(db, club_id) if club_id else ():
        if other.id != own_id and fold(other.name) == fold(name):
            raise Refusal(
                _('The club has a "{name}" already, and an order could not tell them apart.', name=name)
            )


def _journal(db: Session, phrase: str, row: t.Player, note: str, **more: Any) -> None:
    club = db.get_one(t.Club, row.club_id).name if row.club_id else "–"
    write_journal(db, phrase, note=note, player=row.name, club=club, **more)


def _play_has_begun(db: Session) -> bool:
    """Say whether any match has been played.

    Until then the GM is setting the league up, and his edits need no note and no journal entry.
    """
    return db.exec(select(t.MatchRecord.id).limit(1)).first() is not None


@query
def edits_need_a_note(db: Session) -> bool:
    return _play_has_begun(db)


@action("Add player")
def add_player(
    db: Session, /, club_id: int, name: str, rows: str, age: int, level: int, note: str = "", **more: Any
) -> int:
    """Add a player to a club. `more` gives further FACTS, such as the traits of a special player."""
    existing(db, t.Club, club_id)
    given = {"name": name, "rows": rows, "age": age, "level": level}
    facts = checked_facts(given | more)
    _refuse_duplicate_name(db, club_id, facts["name"])
    row = t.Player(club_id=club_id, position=next_position(db, club_id), **facts)
    with Books(db) as books:
        books.add_players([row], note=note)
    if _play_has_begun(db):
        _journal(db, N_("The GM added {player} to {club}."), row, note)
    return row.id


@action("Edit player")
def edit_player(db: Session, player_id: int, changes: Mapping[str, Any], note: str = "") -> None:
    """Correct any of the fields in FACTS.

    Once a match has been played, every change but that of the name needs a note.
    """
    row = existing(db, t.Player, player_id)
    given = checked_facts(changes, row)
    checked = {fact: value for fact, value in given.items() if value != getattr(row, fact)}
    begun, player_before = _play_has_begun(db), as_player(row)
    with Books(db) as books:
        for fact, value in checked.items():
            before = getattr(row, fact)
            if fact == "name":
                _refuse_duplicate_name(db, row.club_id, value, player_id)
            elif begun:
                old, new = fact_text(fact, before), fact_text(fact, value)
                phrase = N_("The GM corrected {player} ({club}): {fact_phrase}.")
                change = {"secret": N_("From {old} to {new}."), "old": old, "new": new}
                _journal(db, phrase, row, checked_note(note), fact_phrase=FACTS[fact], **change)
            books.change(row, fact, value, Cause.HAND, note=note.strip())
        for counter in _counters_to_reset(player_before, as_player(row)) - checked.keys():
            books.change(row, counter, 0, Cause.HAND, note=note.strip())


def _counters_to_reset(before: Player, after: Player) -> set[str]:
    """Return the appearance counters to reset because the GM took away a row or a talent's first level.

    If they kept their values, the next closing would give the row or the level back.
    """
    lost = {f"matches_{row.lower()}" for row in FIELD_ROWS if row in before.rows and row not in after.rows}
    return lost | {"talent_matches"} if after.is_new_talent and not before.is_new_talent else lost


@action("Add note")
def note_player(db: Session, player_id: int, note: str) -> None:
    with Books(db) as books:
        books.note(existing(db, t.Player, player_id), Cause.NOTE, note=checked_note(note))


@action("Remove player")
def remove_player(db: Session, player_id: int, note: str = "") -> None:
    """Retire a player, who keeps his history.

    Before the league's first match, he is erased instead.
    """
    row = existing(db, t.Player, player_id)
    begun = _play_has_begun(db)
    if begun:
        _journal(db, N_("The GM removed {player} from {club}."), row, checked_note(note))
    with Books(db) as books:
        books.change(
            row,
            "status",
            PlayerStatus.RETIRED if begun else PlayerStatus.UNBORN,
            Cause.HAND,
            note=note.strip(),
        )
        books.change(row, "club_id", None, Cause.HAND)


@action("Bring player back")
def reinstate_player(db: Session, player_id: int, club_id: int, level: int, note: str) -> None:
    """Bring back a player who has retired or left the league, with his history. No money is paid."""
    row, club = existing(db, t.Player, player_id), existing(db, t.Club, club_id)
    if row.status not in (PlayerStatus.RETIRED, PlayerStatus.SOLD):
        raise Refusal(_("{player} has not left the league.", player=row.name))
    if not club.active:
        raise Refusal(_("{club} has left the league.", club=club.name))
    _refuse_duplicate_name(db, club_id, row.name)
    note, row.position = checked_note(note), next_position(db, club_id)
    with Books(db) as books:
        books.change(row, "club_id", club_id, Cause.HAND)
        books.change(row, "status", PlayerStatus.ACTIVE, Cause.HAND, note=note)
        books.change(row, "level", checked_fact("level", level), Cause.HAND, note=note)
    _journal(db, N_("The GM brought {player} back to {club}."), row, note)


@action("Reorder squad")
def reorder_squad(db: Session, club_id: int, player_ids: Sequence[int]) -> None:
    """Put a squad into this order, which decides between equal players when a line-up is repaired."""
    rows = {row.id: row for row in squad_rows(db, [club_id])[club_id]}
    if sorted(player_ids) != sorted(rows):
        raise Refusal(_("The squad has changed meanwhile. Try again."))
    for position, player_id in enumerate(player_ids, 1):
        rows[player_id].position = position
