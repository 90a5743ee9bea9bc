"""Reads a club's results against each opponent, and the line-ups that it played with."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from sqlmodel import Session

from engine.match.record import RowValueStep
from engine.match.setup import Side
from engine.players import Row
from model.clubs.clubs import club_names
from model.competitions.fixtures import ClubRef, FixtureView, fixture_views
from model.history.club import BALANCE_COLUMNS, Balance
from model.matches.records import played_match
from model.matches.text import player_names
from model.names import fold
from model.store.league_file import query
from model.store.raw_sql import RESULTS_BY_CLUB, fetch


class HeadToHead(NamedTuple):
    id: int  # This is the opponent's id.
    name: str
    balance: Balance


@dataclass(frozen=True, slots=True)
class PastMeeting:
    fixture: FixtureView
    side: Side
    # This counts the players in each row. It and `levels` are empty for a match without a record.
    players: Mapping[str, int]
    levels: Mapping[str, int]  # This sums each row's effective levels, before hardness and home advantage.

    @property
    def id(self) -> int:
        return self.fixture.id

    @property
    def opponent(self) -> ClubRef:
        return self.fixture.club(self.side.other)


@query
def head_to_head(db: Session, club_id: int) -> list[HeadToHead]:
    """Return a club's balance against each opponent in all competitions, the most frequent opponent first.

    A match that went to a shootout counts as a draw.
    """
    names = club_names(db)
    sql = f"SELECT opponent_id, {BALANCE_COLUMNS} FROM {RESULTS_BY_CLUB} WHERE club_id = :club GROUP BY opponent_id"
    found = [
        HeadToHead(other, names[other], Balance(*figures)) for other, *figures in fetch(db, sql, club=club_id)
    ]
    return sorted(found, key=lambda line: (-line.balance.matches, fold(line.name)))


@query
def meetings(
    db: Session, club_id: int, opponent_id: int | None = None, limit: int | None = None
) -> list[PastMeeting]:
    """Return a club's matches against one opponent, or against all, the latest first."""
    sql = f"""SELECT id FROM {RESULTS_BY_CLUB} WHERE club_id = :club AND opponent_id = coalesce(:opponent, opponent_id)
        ORDER BY round_id DESC, id DESC LIMIT :limit"""
    ids = [row.id for row in fetch(db, sql, club=club_id, opponent=opponent_id, limit=limit or -1)]
    sql = """SELECT fixture_id, row, count(*), sum(level) FROM appearance
        WHERE fixture_id IN (SELECT value FROM json_each(:ids)) AND club_id = :club GROUP BY fixture_id, row"""
    players: dict[int, dict[str, int]] = defaultdict(dict)
    levels: dict[int, dict[str, int]] = defaultdict(dict)
    for fixture, row, count, level in fetch(db, sql, ids=json.dumps(ids), club=club_id):
        players[fixture][row], levels[fixture][row] = count, level
    views = reversed(fixture_views(db, ids))
    return [PastMeeting(view, view.side_of(club_id), players[view.id], levels[view.id]) for view in views]


class PastRow(NamedTuple):
    row: Row
    players: tuple[tuple[str, int], ...]  # Each pair is a player's name on that day and his effective level.
    hardness: int
    home: int
    value: int  # This is the row's value at kick-off.


@query
def past_lineup(db: Session, fixture_id: int, side: Side) -> list[PastRow]:
    """Return one side's line-up as it played, after repairs. It is empty for a result that has no record."""
    played = played_match(db, fixture_id)
    if played is None:
        return []
    names, team = player_names(played.setup), played.match.team(side)
    values = team.values_after(RowValueStep.RATIO_AGAIN) if team.steps else {}
    return [
        PastRow(
            row,
            tuple((names[each.player], each.level) for each in team.in_row(row)),
            team.hardness.get(row, 0),
            team.home.get(row, 0),
            values.get(row, 0),
        )
        for row in Row
    ]
