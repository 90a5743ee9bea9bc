"""Writes imported balances, career totals and titles into the league file."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from sqlalchemy import func
from sqlmodel import Session, col, select

from model import tables as t
from model.closing.talents import talents_used
from model.clubs.books import Account, Books, balances
from model.clubs.causes import Cause
from model.clubs.staff import motivation_used
from model.founding.plan.check_season import level_in_name
from model.founding.plan.values import ImportedTitle, LeaguePlan, PlannedPlayer
from model.league.calendar import season_row
from model.names import fold
from model.spreadsheets.findings import Findings
from model.tables.states import TitleKind
from resources.i18n import _

# Each entry is a column of the clubs table, its account, and the factor from the column to the account.
ACCOUNTS = (("cash", Account.CASH, 1), ("wp", Account.HALF_WP, 2), ("popularity", Account.POPULARITY, 1))
CAREER = {f"career_{total}": f"earlier_{total}" for total in ("matches", "goals", "yellow", "red")}
_CHAMPIONSHIP = ("", "champion", "championship", "league", "liga", "meister", "meisterschaft")


def player_facts(player: PlannedPlayer, in_file: Mapping[str, int] | None = None) -> dict[str, Any]:
    """Returns the filled cells under `t.Player`'s names. Career totals are reduced by those `in_file`."""
    facts = {key: value for key, value in player.facts.items() if value is not None}
    for key in facts.keys() & CAREER.keys():
        facts[CAREER[key]] = facts.pop(key) - (in_file or {}).get(key, 0)
    return facts


def careers_in_file(db: Session) -> defaultdict[int, dict[str, int]]:
    """Sums the appearances that the file holds, by player id and then by the keys of CAREER."""
    a = t.Appearance
    sums = select(a.player_id).add_columns(
        func.count(), func.sum(a.goals), func.sum(a.yellow), func.sum(a.red)
    )
    rows = db.connection().execute(sums.group_by(col(a.player_id)))
    return defaultdict(dict, {player: dict(zip(CAREER, totals, strict=True)) for player, *totals in rows})


def season_entries(db: Session) -> dict[int, t.Entry]:
    return {
        row.club_id: row for row in db.exec(select(t.Entry).where(t.Entry.season_id == season_row(db).id))
    }


def store_balances(db: Session, books: Books, plan: LeaguePlan, ids: Mapping[str, int]) -> None:
    """Books the difference between each club's balances and the table. An empty cell changes nothing."""
    held = {account: balances(db, account) for _key, account, _units in ACCOUNTS}
    entries, talents, used = season_entries(db), talents_used(db), motivation_used(db)
    for club in plan.clubs.values():
        club_id, facts = ids[club.name], club.facts
        for key, account, units in ACCOUNTS:
            if facts.get(key) is not None:
                books.book(club_id, account, int(facts[key] * units) - held[account][club_id], Cause.IMPORTED)
        if facts.get("talents") not in (None, talents[club_id]):
            books.club_event(club_id, Cause.EARLIER_TALENTS, count=facts["talents"] - talents[club_id])
        if facts.get("motivation_used") not in (None, used[club_id]):
            books.club_event(
                club_id, Cause.EARLIER_MOTIVATION, points=facts["motivation_used"] - used[club_id]
            )
        if facts.get("deducted") is not None:
            entries[club_id].deducted = facts["deducted"]


def check_titles(plan: LeaguePlan, season: int, findings: Findings) -> None:
    first: dict[tuple[object, ...], ImportedTitle] = {}
    for title in plan.titles:
        if title.season >= season:
            findings.fault(title.place, _("Season {n} is not over yet.", n=title.season))
        elif (
            other := first.setdefault((title.season, *_kind_and_division(title, plan.levels)), title)
        ) is not title:
            findings.fault(title.place, _("This title is listed already: {place}.", place=other.place))


def store_titles(db: Session, plan: LeaguePlan, ids: Mapping[str, int]) -> list[ImportedTitle]:
    """Stores the titles, and returns the new or changed ones. The table overrules a stored winner."""
    held = {(row.season, row.title, fold(row.division)): row for row in db.exec(select(t.Honour))}
    changed = []
    for title in plan.titles:
        kind, division = _kind_and_division(title, plan.levels)
        new = t.Honour(season=title.season, title=kind, division=division, club_name="")
        row = held.get((title.season, kind, fold(division)), new)
        if row.club_name != title.club:
            row.club_id, row.club_name = ids.get(title.club), title.club
            db.add(row)
            changed.append(title)
    return changed


def _kind_and_division(title: ImportedTitle, levels: Mapping[str, int]) -> tuple[str, str]:
    name = fold(title.competition)
    if title.competition not in levels:
        word, colon, competition = title.competition.partition(":")
        if colon and competition.strip() and fold(word) in ("competition", "wettbewerb"):
            return TitleKind.COMPETITION, competition.strip()
        if name.replace(" ", "").replace("-", "") in ("supercup", "superpokal", "ligapokal", "leaguecup"):
            return TitleKind.COMPETITION, title.competition
        if "pokal" in name or "cup" in name.split():
            return TitleKind.CUP, ""
        if name in _CHAMPIONSHIP:
            return TitleKind.CHAMPION, ""
    level = levels.get(title.competition) or level_in_name(title.competition) or 1
    return TitleKind.CHAMPION if level <= min(levels.values()) else TitleKind.DIVISION, title.competition
