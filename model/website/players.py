"""Reads what the public knows of all players at once. Use it inside `closed_rounds_only`."""

import json
from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, select

from model import tables as t
from model.clubs.career_totals import Scope, careers_sql
from model.clubs.causes import Cause
from model.clubs.squads import as_player
from model.competitions.fixtures import FixtureView, fixture_views
from model.history.player import MatchFigures
from model.league.calendar import last_closed_round, open_round
from model.ledger.changes import Change, describe_lines
from model.ledger.lines import player_lines
from model.report_data.options import report_options
from model.store.league_file import query
from model.store.raw_sql import fetch, stream
from model.tables.states import PlayerStatus
from model.website.fingerprints import PUBLIC_EVENT

MOVES = (Cause.SALE, Cause.AUCTION, Cause.BLOCKED, Cause.TRANSFER)
SETBACKS = (Cause.BAN, Cause.DOPING, Cause.INJURY)
_NAMED = "goals + misses + yellow + red > 0"  # A report names a player who shot or was booked.
_NEVER = 2**62


class PublicPlayer(NamedTuple):
    id: int
    name: str
    first_name_given: str  # He had this name before any renaming.
    club_id: int | None
    status: PlayerStatus
    banned: int
    injured: int
    earlier: MatchFigures
    data: str  # These are his rows, age and level. It is empty unless the league is open.
    last_heard_of: int  # This is the id of the last closed round that has news of him, or 0.


class PublicAppearance(NamedTuple):
    fixture: FixtureView
    club_id: int
    figures: MatchFigures
    played_as: str  # This is his row and level. It is empty unless the league is open.


class DatedChange(NamedTuple):
    round_id: int
    change: Change


def _first_unpublished_round(db: Session) -> int:
    now = open_round(db)
    return now.id if now else _NEVER


def _before_the_open_round(db: Session) -> tuple[dict[tuple[int, str], object], set[int]]:
    """Return the clubs and states that players had when the last round closed, and those who have come since."""
    last, now = last_closed_round(db), _first_unpublished_round(db)
    # Until a round has been closed in this file, the GM is still setting up the squads.
    since = now if last and not last.imported else _NEVER
    sql = """SELECT player_id, field, coalesce(before_text, "before") FROM player_event
        WHERE round_id >= :round AND (field IN ('club_id', 'status') OR field = 'level' AND "before" IS NULL)
        ORDER BY id DESC"""
    before = {(player, field): value for player, field, value in fetch(db, sql, round=since)}
    sql = (
        "SELECT player_id, coalesce(round_id, 0) < :round FROM lot WHERE seller_id IS NULL AND state = 'open'"
    )
    is_published = dict(fetch(db, sql, round=now))
    new = {player for player, field in before if field == "level"} | is_published.keys()
    return before, {player for player in new if not is_published.get(player)}


@query
def public_players(db: Session) -> dict[int, PublicPlayer]:
    """Return everyone who has been in the league up to the last closed round, by id."""
    is_open, now = report_options(db).open_league, _first_unpublished_round(db)
    before, unpublished = _before_the_open_round(db)
    given = dict(
        stream(db, "SELECT player_id, before_text FROM player_event WHERE field = 'name' ORDER BY id DESC")
    )
    heard_of = dict(
        stream(
            db,
            f"""SELECT player_id, max(round_id) FROM (
                SELECT player_id, round_id FROM player_event WHERE {PUBLIC_EVENT} AND round_id < {now} UNION ALL
                SELECT player_id, round_id FROM appearance a JOIN fixture f ON f.id = a.fixture_id
                WHERE {"1" if is_open else _NAMED}) GROUP BY player_id""",
        )
    )
    playing = select(t.Player).where(col(t.Player.club_id) > 0)
    data = {row.id: as_player(row).data for row in db.exec(playing)} if is_open else {}
    sql = """SELECT id, name, club_id, status, banned, injured, earlier_matches, earlier_goals,
        earlier_yellow, earlier_red FROM player WHERE status != 'unborn' ORDER BY id"""
    return {
        key: PublicPlayer(
            key,
            name,
            given.get(key, name),
            before.get((key, "club_id"), club),  # type: ignore[arg-type]
            PlayerStatus(str(before.get((key, "status"), status))),
            banned,
            injured,
            MatchFigures(matches * is_open, goals, 0, yellow, red),
            data.get(key, ""),
            heard_of.get(key, 0),
        )
        for key, name, club, status, banned, injured, matches, goals, yellow, red in stream(db, sql)
        if key not in unpublished
    }


@query
def public_appearances(db: Session, player_ids: Collection[int]) -> defaultdict[int, list[PublicAppearance]]:
    """Return each player's matches in playing order. Unless the league is open, only those that named him count."""
    is_open = report_options(db).open_league
    rows = fetch(
        db,
        f"""SELECT fixture_id, player_id, club_id, row || ' ' || level, goals, misses, yellow, red FROM appearance
        WHERE player_id IN (SELECT value FROM json_each(:ids)) AND {"1" if is_open else _NAMED}""",
        ids=json.dumps(list(player_ids)),
    )
    by_fixture = defaultdict(list)
    for fixture_id, *rest in rows:
        by_fixture[fixture_id].append(rest)
    found = defaultdict(list)
    for fixture in fixture_views(db, list(by_fixture)):
        for player, club, played_as, *figures in by_fixture[fixture.id]:
            found[player].append(
                PublicAppearance(fixture, club, MatchFigures(int(is_open), *figures), played_as * is_open)
            )
    return found


@query
def player_news(db: Session, player_ids: Collection[int]) -> list[DatedChange]:
    """Return these players' arrivals, moves, bans and injuries. The texts may still name a secret price."""
    e, causes = t.PlayerEvent, (*MOVES, *SETBACKS, Cause.DISCOVERED, Cause.UNSOLD, Cause.RETIRED)
    return _dated(db, col(e.player_id).in_(player_ids) & col(e.cause).in_(causes))


@query
def moves_in(db: Session, round_ids: Collection[int]) -> list[DatedChange]:
    """Return the sales and transfers of these rounds. The texts may still name a secret price."""
    return _dated(db, col(t.PlayerEvent.round_id).in_(round_ids) & col(t.PlayerEvent.cause).in_(MOVES))


def _dated(db: Session, condition: ColumnElement[bool]) -> list[DatedChange]:
    lines = player_lines(db, condition, t.PlayerEvent.round_id < _first_unpublished_round(db))
    return [
        DatedChange(line.round_id, change)
        for line, change in zip(lines, describe_lines(db, lines), strict=True)
    ]


@query
def career_goals(db: Session) -> list[tuple[int, int, int]]:
    """Return each scorer's id, a club's id, and his goals for that club in all matches in this file."""
    sql = (
        f"SELECT player_id, club_id, sum(goals) FROM ({careers_sql(Scope.ALL)}) WHERE goals > 0 GROUP BY 1, 2"
    )
    return list(stream(db, sql))
