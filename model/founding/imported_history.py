"""Writes an imported all-time table and imported scorers into the league file, and reads them back for export."""

from collections import Counter
from collections.abc import Iterator, Mapping

from sqlmodel import Session, select

from model import tables as t
from model.clubs.career_totals import Scope
from model.clubs.clubs import clubs
from model.clubs.squads import squad_rows
from model.founding.imported_books import careers_in_file
from model.founding.plan.values import LeaguePlan
from model.history.lists import Ranking, all_time_table, division_levels, player_totals
from model.league.calendar import season_row
from model.league.settings import current_rules
from model.spreadsheets.findings import Finding, Findings
from model.spreadsheets.kinds import TableKind
from model.spreadsheets.write import Cell, Sheet
from model.tables.earlier_history import EarlierGoals, EarlierRecord
from resources.i18n import _

_FIGURES = ("seasons", "played", "won", "drawn", "lost", "goals_for", "goals_against", "points")


def _past_records(db: Session) -> Iterator[tuple[str, int, dict[str, int]]]:
    """Yields the club, the level and the figures of each line of the all-time tables before this season."""
    for tier in sorted({*division_levels(db), *db.exec(select(EarlierRecord.tier))}):
        for c in all_time_table(db, tier, with_current_season=False):
            figures = (c.seasons, c.played, c.won, c.drawn, c.lost, c.scored, c.conceded, c.points)
            yield c.name, tier, dict(zip(_FIGURES, figures, strict=True))


def all_time_sheet(db: Session) -> Sheet:
    rows: list[list[Cell]] = []
    for name, tier, n in _past_records(db):
        unknown = () if n["won"] + n["drawn"] + n["lost"] == n["played"] else ("won", "drawn", "lost")
        rows.append([name, tier, *(None if key in unknown else n[key] for key in _FIGURES)])
    return Sheet(TableKind.ALL_TIME.value, ("club", "tier", *_FIGURES), rows)


def store_records(db: Session, plan: LeaguePlan, findings: Findings) -> list[Finding]:
    """Stores what the table holds beyond the seasons that the file has seen, and returns the changes."""
    if not plan.records:
        return []
    rules, ids = current_rules(db), dict(db.exec(select(t.Club.name, t.Club.id)).all())
    past = {(name, tier): figures for name, tier, figures in _past_records(db)}
    rows = {(row.club_id or row.club_name, row.tier): row for row in db.exec(select(EarlierRecord))}
    changes = []
    for entry in plan.records:
        name, tier = entry["club"], entry["tier"] or 1
        given = {key: entry[key] for key in _FIGURES if entry[key] is not None}
        if "won" in given:
            given.setdefault(
                "points", given["won"] * rules.points_for_win + given.get("drawn", 0) * rules.points_for_draw
            )
        row = rows.get((ids.get(name, name), tier)) or EarlierRecord(
            club_id=ids.get(name), club_name=name, tier=tier
        )
        held = past.get((name, tier), {})
        new = {
            key: getattr(row, key) + n - held.get(key, 0) for key, n in given.items() if n != held.get(key, 0)
        }
        if any(n < 0 for n in new.values()):
            findings.omit(entry.place, _("Left out: this file has seen more of {name}.", name=name))
        elif new:
            db.add(row.sqlmodel_update(new))
            changes.append(Finding(entry.place, _("{club} gets its line in the all-time table.", club=name)))
    return changes


def _season_goals(db: Session) -> Counter[int]:
    """The league goals of the running season, by player id."""
    return Counter(
        {p.id: p.goals for p in player_totals(db, Ranking.GOALS, season_row(db).number, Scope.LEAGUE)}
    )


def scorers_sheet(db: Session) -> Sheet:
    squads, goals = squad_rows(db), _season_goals(db)
    rows = [
        (club.name, p.name, goals[p.id])
        for club in clubs(db)
        if club.division
        for p in squads[club.id]
        if goals[p.id]
    ]
    return Sheet(
        TableKind.SCORERS.value, ("club", "name", "season_goals"), sorted(rows, key=lambda row: -row[2])
    )


def store_scorers(db: Session, plan: LeaguePlan, ids: Mapping[str, int], findings: Findings) -> list[Finding]:
    """Stores the goals beyond those that the file has seen, and returns the changes."""
    if not plan.scorers:
        return []
    db.flush()
    season_id, held, careers = season_row(db).id, _season_goals(db), careers_in_file(db)
    players = {(club_id, row.name): row for club_id, rows in squad_rows(db).items() for row in rows}
    rows = {
        row.player_id: row for row in db.exec(select(EarlierGoals).where(EarlierGoals.season_id == season_id))
    }
    changes = []
    for entry in plan.scorers:
        club_id = ids[entry["club"]]
        player = players[club_id, entry["name"]]
        row = rows.get(player.id) or EarlierGoals(
            season_id=season_id, player_id=player.id, club_id=club_id, goals=0
        )
        goals = row.goals + (0 if entry["season_goals"] is None else entry["season_goals"] - held[player.id])
        career = player.earlier_goals
        if entry["career_goals"] is not None:
            career = entry["career_goals"] - careers[player.id].get("career_goals", 0)
        if min(goals, career) < 0:
            findings.omit(entry.place, _("Left out: this file has seen more of {name}.", name=player.name))
        elif (goals, max(goals, career)) != (row.goals, player.earlier_goals):
            row.goals, player.earlier_goals = goals, max(goals, career)
            db.add(row)
            changes.append(Finding(entry.place, _("The goals of {name} are taken over.", name=player.name)))
    return changes
