"""The tables in a file."""

from dataclasses import replace
from pathlib import Path

from model.exchange.columns import COLUMNS, Kind, heading_key
from model.exchange.findings import Findings, Place
from model.exchange.grid import read_grids
from model.exchange.layout import Table, find_table, layout_faults
from model.exchange.writing import Sheet
from model.names import tidy
from resources.i18n import _

_STANDINGS = {"rank", "platz", "rang", "points", "punkte", "pkt"}
_BLAND_NAMES = {"kader", "spieler", "tabelle", "blatt", "squads", "players", "sheet"}
_OTHER_FORMS = ("data", "first_name", "result", "match")


def tables_in(path: Path, findings: Findings, kind: Kind | None = None) -> list[Table]:
    """Of a workbook's sheets, those of this kind or of any; a note names each one that is passed over."""
    grids = read_grids(path)
    if len(grids) == 1:
        return [find_table(grids[0], kind)]
    found = [_sheet_per_club(find_table(grid), findings) for grid in grids]
    wanted = [table for table in found if kind in (None, table.kind) and _is_input(table)]
    if not wanted:
        return [max((find_table(grid, kind) for grid in grids), key=lambda table: sum(map(bool, table.keys)))]
    for table in found:
        if not any(table is other for other in wanted):
            findings.note(Place(table.grid.source), _("This sheet is left out."))
    # An export has a sheet for the cup and the champions even while there are none.
    return [table for table in wanted if table.body or layout_faults(table)] or wanted[:1]


def _sheet_per_club(table: Table, findings: Findings) -> Table:
    if table.kind is not Kind.SQUADS or "club" in table.keys or _lists_clubs_in_blocks(table):
        return table
    named = replace(table, club=tidy(table.grid.sheet))
    if layout_faults(named):
        return table
    findings.note(Place(table.grid.source), _("The sheet's name is taken for the club's."))
    return named


def _lists_clubs_in_blocks(table: Table) -> bool:
    """In a sheet for one club, rows like `Defence` head its parts; a sheet of clubs has a bland name."""
    return bool(table.first_block) and heading_key(table.grid.sheet).rstrip("0123456789") in _BLAND_NAMES


def _is_input(table: Table) -> bool:
    is_standings = table.kind is Kind.CLUBS and not _STANDINGS.isdisjoint(
        map(heading_key, table.headings.cells)
    )
    return table.header is not None and not is_standings


def blank_sheets() -> list[Sheet]:
    """A workbook to fill in. A sheet or a column that stays empty does no harm."""
    return [
        Sheet(kind, [column.key for column in columns if column.key not in _OTHER_FORMS], [])
        for kind, columns in COLUMNS.items()
    ]
