"""Checks a league file: its pages, its books, and whether replaying each unedited match gives the same record."""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from sqlalchemy import func
from sqlmodel import Session, col, select

from engine.match.play import ENGINE_VERSION, play_match
from model import tables as t
from model.clubs.career_totals import faults_in_totals
from model.clubs.clubs import club_keys
from model.competitions.fixtures import FixtureView, match_key, round_fixtures
from model.matches.evaluate import match_dice
from model.matches.records import appearances_of, match_rolls, played_match, result_of_match
from model.store.league_file import Progress, no_progress, query
from model.tables.states import PlayerStatus, ResultSource
from resources.i18n import _

AppearanceRow = dict[str, object]


@dataclass(frozen=True, slots=True)
class CheckResult:
    faults: list[str]
    replayed: int = 0


@query
def check_league(db: Session, progress: Progress = no_progress) -> CheckResult:
    if damage := list(_sqlite_faults(db)):
        return CheckResult(damage)
    faults, replayed = [*_unbalanced_levels(db), *faults_in_totals(db)], 0
    keys = club_keys(db)
    rounds = db.exec(select(t.Round.id).order_by(col(t.Round.id))).all()
    for done, round_id in enumerate(rounds):
        progress(done, len(rounds))
        appearances = _stored_appearances(db, round_id)
        for fixture in round_fixtures(db, round_id):
            try:
                fault, was_replayed = _check_match(
                    db, fixture, appearances[fixture.id], match_key(fixture, keys)
                )
            except (ValueError, TypeError, zlib.error):
                fault, was_replayed = _("its record cannot be read."), False
            replayed += was_replayed
            if fault:
                when = _("Season {season}, round {round}", season=fixture.season, round=fixture.round)
                faults.append(f"{when}, {fixture.pairing}: {fault}")
    return CheckResult(faults, replayed)


def _sqlite_faults(db: Session) -> Iterator[str]:
    sql = db.connection().exec_driver_sql
    for (finding,) in sql("PRAGMA integrity_check(10)").all():
        if finding != "ok":
            yield _("The file is damaged: {finding}", finding=finding)
    for table, row, parent, _key in sql("PRAGMA foreign_key_check").fetchmany(10):
        yield _(
            "Row {row} of the table {table} refers to a missing {parent}.",
            row=row,
            table=table,
            parent=parent,
        )


def _unbalanced_levels(db: Session) -> Iterator[str]:
    e = t.PlayerEvent
    changes = select(e.player_id, func.sum(col(e.after) - func.coalesce(e.before, 0))).where(
        e.field == "level"
    )
    booked = dict(db.exec(changes.group_by(col(e.player_id))).all())
    for player, name, level in db.exec(
        select(t.Player.id, t.Player.name, t.Player.level).where(t.Player.status != PlayerStatus.UNBORN)
    ):
        if booked.get(player) != level:
            yield _(
                "{name} has level {level}, but his history adds up to {sum}.",
                name=name,
                level=level,
                sum=booked.get(player),
            )


def _stored_appearances(db: Session, round_id: int) -> dict[int, list[AppearanceRow]]:
    stored = (
        select(t.Appearance)
        .join(t.Fixture)
        .where(t.Fixture.round_id == round_id)
        .order_by(col(t.Appearance.id))
    )
    found = defaultdict(list)
    for row in db.connection().execute(stored).mappings():
        found[row["fixture_id"]].append({column: value for column, value in row.items() if column != "id"})
    return found


def _check_match(
    db: Session, fixture: FixtureView, appearances: list[AppearanceRow], key: str
) -> tuple[str | None, bool]:
    """Return the match's fault, or None, and whether the match was replayed."""
    played, result = played_match(db, fixture.id), fixture.result
    if result is None and fixture.round_closed:
        return _("it has no result, but its round is closed."), False
    if played is None:
        return (
            _("its record is missing.") if result and result.source == ResultSource.PLAYED else None
        ), False
    if result is None or (
        result.source != ResultSource.AWARDED and replace(result, note="") != result_of_match(played.match)
    ):
        return _("the result differs from its record."), False
    if appearances != appearances_of(db.get_one(t.Fixture, fixture.id), played.match):
        return _("the players' appearances differ from its record."), False
    if played.edited or played.engine_version != ENGINE_VERSION:
        return None, False
    rolls = match_rolls(db, fixture.id)
    hand = {roll.key: roll.value for roll in rolls if roll.by_hand}
    same = play_match(played.setup, played.rules, match_dice(db, key), hand) == (played.match, rolls)
    return (None if same else _("playing it again with the same dice gives another match.")), True
