"""Exports the league's tables for the current season."""

from collections.abc import Iterable

from sqlmodel import Session

from model.competitions.standings import league_tables
from model.spreadsheets.kinds import KIND_TITLES, TableKind
from model.spreadsheets.write import Cell, Sheet
from model.store.league_file import query
from resources.i18n import N_

TABLE = "table"  # the standings follow from the results, so they are never read back
EXPORTS: dict[str, str] = {
    kind.value: title for kind, title in KIND_TITLES.items() if kind is not TableKind.CROSS
} | {TABLE: N_("League tables")}


@query
def export_sheets(db: Session, kinds: Iterable[str]) -> list[Sheet]:
    """Returns a sheet for each of `kinds`, which are keys of EXPORTS."""
    return [_table(db) if kind == TABLE else _readable_sheet(db, kind) for kind in kinds]


def _readable_sheet(db: Session, kind: str) -> Sheet:
    from model.founding.readable_sheets import READABLE_SHEETS  # This loads much of the model.

    return READABLE_SHEETS[kind](db)


def _table(db: Session) -> Sheet:
    figures = ("played", "won", "drawn", "lost", "goals_for", "goals_against", "points")
    rows: list[tuple[Cell, ...]] = [
        (
            table.name,
            line.standing.rank,
            line.club.name,
            *(getattr(line.standing, figure) for figure in figures),
        )
        for table in league_tables(db)
        for line in table.lines
    ]
    return Sheet(TABLE, ("division", "rank", "club", *figures), rows)
