"""Reads a club's history: its seasons and its chronicle."""

import json
from collections import defaultdict
from typing import Any, NamedTuple

from sqlmodel import Session

from engine.match.setup import MatchKind
from model.clubs.causes import Cause
from model.competitions.fixtures import stage_name
from model.competitions.standings import league_tables
from model.history.honours import HonourLine, honours
from model.ledger.lines import BookLine
from model.ledger.text import line_text
from model.store.league_file import query
from model.store.raw_sql import RESULTS_BY_CLUB, fetch
from model.tables.states import Competition
from resources.i18n import N_, _

BALANCE_COLUMNS = """coalesce(sum(scored > conceded), 0), coalesce(sum(scored = conceded), 0),
    coalesce(sum(scored < conceded), 0), coalesce(sum(scored), 0), coalesce(sum(conceded), 0)"""
_MOVES = (Cause.PROMOTED, Cause.RELEGATED, Cause.JOINED, Cause.LEFT)
_CLUB_LIFE = (Cause.HIRED, Cause.DISMISSED, Cause.TROUBLE, Cause.MARKET_VALUE)
_STAFF: dict[tuple[str, bool], str] = {
    (Cause.TRAINER, True): N_("Took on a trainer"),
    (Cause.TRAINER, False): N_("Parted with its trainer"),
    (Cause.DOCTOR, True): N_("Took on a doctor"),
    (Cause.DOCTOR, False): N_("Parted with its doctor"),
    (Cause.MASSEUR, True): N_("Took on a masseur"),
    (Cause.MASSEUR, False): N_("Parted with its masseur"),
}


class Balance(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0

    @property
    def matches(self) -> int:
        return self.won + self.drawn + self.lost


class ClubSeason(NamedTuple):
    season: int
    name: str
    manager: str
    division: str
    level: int
    rank: int | None  # In the current season this is today's rank, or None before the club's first match.
    balance: Balance  # This covers its league matches.
    cup: str  # This names the last cup stage that the club reached.
    titles: tuple[HonourLine, ...]
    move: str  # This is `Cause.PROMOTED`, `Cause.RELEGATED` or empty.


class ChronicleLine(NamedTuple):
    season: int
    round: int | None  # This is None for a title.
    text: str
    note: str = ""


@query
def club_seasons(db: Session, club_id: int) -> list[ClubSeason]:
    """Return a club's seasons, the latest first."""
    entries = fetch(
        db,
        """SELECT e.*, s.number, d.name AS division, d.level FROM entry e JOIN season s ON s.id = e.season_id
        JOIN division d ON d.id = e.division_id WHERE e.club_id = :club ORDER BY s.number DESC""",
        club=club_id,
    )
    sql = f"""SELECT season_id, {BALANCE_COLUMNS} FROM {RESULTS_BY_CLUB}
        WHERE club_id = :club AND kind = '{MatchKind.LEAGUE}' GROUP BY season_id"""
    balances = {season: Balance(*figures) for season, *figures in fetch(db, sql, club=club_id)}
    titles = defaultdict(list)
    for honour in honours(db, club_id):
        titles[honour.season].append(honour)
    levels, cups = {entry.number: entry.level for entry in entries}, _cup_stages(db, club_id)
    lines = []
    for e in entries:
        rank = e.final_rank or (_rank_today(db, club_id, e.number) if e.season_id in balances else None)
        step = levels.get(e.number + 1, e.level) - e.level
        move = Cause.PROMOTED if step < 0 else Cause.RELEGATED if step > 0 else ""
        results = (balances.get(e.season_id, Balance()), cups.get(e.season_id, ""), tuple(titles[e.number]))
        lines.append(ClubSeason(e.number, e.name, e.manager, e.division, e.level, rank, *results, move))
    return lines


def _rank_today(db: Session, club_id: int, season: int) -> int:
    lines = (line for table in league_tables(db, season) for line in table.lines)
    return next(line.standing.rank for line in lines if line.club.id == club_id)


def _cup_stages(db: Session, club_id: int) -> dict[int, str]:
    sql = f"""SELECT season_id, stage, count(*), max(group_number) FROM tie WHERE competition = '{Competition.CUP}'
        GROUP BY season_id, stage HAVING max(:club IN (home_id, away_id)) ORDER BY season_id, stage"""
    return {
        season: _("Group stage") if groups else stage_name(stage, ties)
        for season, stage, ties, groups in fetch(db, sql, club=club_id)
    }


@query
def chronicle(db: Session, club_id: int) -> list[ChronicleLine]:
    """Return a club's titles, moves, new names and managers, deductions and missing orders, the latest first."""
    events = fetch(
        db,
        """SELECT e.*, s.number AS season, r.number AS round FROM club_event e JOIN round r ON r.id = e.round_id
        JOIN season s ON s.id = r.season_id WHERE e.club_id = :club ORDER BY e.id DESC""",
        club=club_id,
    )
    lines = [ChronicleLine(honour.season, None, honour.text) for honour in honours(db, club_id)]
    lines += [ChronicleLine(e.season, e.round, text, e.note) for e in events if (text := _describe_event(e))]
    sql = "SELECT *, (SELECT min(number) - 1 FROM season) AS season FROM earlier_record WHERE club_id = :club"
    for record in fetch(db, sql, club=club_id):
        past = _(
            "Up to here at level {tier}: {played} matches, {goals_for}:{goals_against} goals, {points} points"
        )
        lines.append(ChronicleLine(record.season, None, past.format(**record._asdict())))
    return sorted(lines, key=lambda line: -line.season)


def _describe_event(event: Any) -> str:
    if event.cause in (*_MOVES, *_CLUB_LIFE, Cause.NMR):
        return line_text(BookLine(event.round_id, event.cause, event.club_id, text=event.detail), {})
    detail = json.loads(event.detail)
    if event.cause == Cause.NMR_CORRECTED:
        return _("The GM corrected the count of missing orders by {count}", count=f"{detail['count']:+}")
    match event.cause:
        case Cause.RENAMED:
            return _("Renamed from {before} to {after}", **detail)
        case Cause.MANAGER:
            return _("Manager: {name}", name=f"{detail['before'] or '–'} → {detail['after'] or '–'}")
        case Cause.TRAINER | Cause.DOCTOR | Cause.MASSEUR:
            return _(_STAFF[event.cause, detail["after"]])
        case Cause.CODE_RENEWED:
            return _("The GM renewed the club's code")
        case Cause.DEDUCTION:
            return _("The season's points deduction was set to {points}", **detail)
    return ""
