"""Opens a CSV file or a workbook, and finds the tables in it."""

import re
from dataclasses import replace
from pathlib import Path

from model.errors import Refusal
from model.files import decode_text
from model.names import tidy
from model.spreadsheets.cells import (
    MAX_BYTES,
    XLS_SIGNATURE,
    ZIP_SIGNATURE,
    Grid,
    not_a_table,
    text_grid,
    too_big,
)
from model.spreadsheets.columns import COLUMNS, TableKind, heading_key
from model.spreadsheets.findings import CellPlace, Findings
from model.spreadsheets.header import ImportTable, find_table, layout_faults
from model.spreadsheets.write import Sheet
from resources.i18n import _

_STANDINGS_HEADINGS = {"rank", "platz", "rang", "points", "punkte", "pkt"}
_GENERIC_SHEET_NAMES = {"kader", "spieler", "tabelle", "blatt", "squads", "players", "sheet"}
_SERVES_AS = {TableKind.CROSS: TableKind.RESULTS}
_ALTERNATIVE_COLUMNS = ("goals", "goal_record", "data", "first_name", "result", "match")


def read_grids(path: Path) -> list[Grid]:
    """Returns a grid for a text file, or one for each sheet. The format is told from the content."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Refusal(_("{source}: there is no such file.", source=path)) from None
    except OSError as error:
        raise Refusal(_("{source} cannot be read: {why}", source=path, why=error.strerror)) from None
    if len(data) > MAX_BYTES:
        raise too_big(path.name)
    if data.startswith((ZIP_SIGNATURE, XLS_SIGNATURE)):
        from model.spreadsheets.workbook import read_workbook

        return read_workbook(data, path.name)
    text = decode_text(data)
    is_binary = len(re.findall("[\x00-\x08]", text[:2000])) > 200
    if is_binary or data.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"SQLite f")):
        raise not_a_table(path.name)
    return [text_grid(text, path.name)]


def tables_in(path: Path, findings: Findings, kind: TableKind | None = None) -> list[ImportTable]:
    """Returns the file's tables, or only those of `kind`. A note names each sheet that is left out."""
    grids = read_grids(path)
    if len(grids) == 1:
        return [find_table(grids[0], kind)]
    read = [find_table(grid) for grid in grids]
    found = [_sheet_per_club(table, read, findings) for table in read]
    wanted = [
        table
        for table in found
        if kind in (None, table.kind, _SERVES_AS.get(table.kind)) and _is_importable(table)
    ]
    if not wanted:
        return [max((find_table(grid, kind) for grid in grids), key=lambda table: sum(map(bool, table.keys)))]
    for table in found:
        if not any(table is other for other in wanted):
            findings.omit(CellPlace(table.grid.source), _("This sheet is left out."))
    # An export has a sheet for the cup and the champions even while there are none.
    return [table for table in wanted if table.body or layout_faults(table)] or wanted[:1]


def _sheet_per_club(table: ImportTable, every: list[ImportTable], findings: Findings) -> ImportTable:
    if table.kind is not TableKind.SQUADS or "club" in table.keys or _lists_clubs_in_blocks(table):
        return table
    named = replace(table, club=tidy(table.grid.sheet))
    if layout_faults(named) and sum(map(table.is_like, every)) < 2:
        return table
    findings.note(CellPlace(table.grid.source), _("The sheet's name is taken for the club's."))
    return named


def _lists_clubs_in_blocks(table: ImportTable) -> bool:
    """A title row names a club only in a sheet with a generic name. Elsewhere it may be `Defence`."""
    return (
        bool(table.first_block) and heading_key(table.grid.sheet).rstrip("0123456789") in _GENERIC_SHEET_NAMES
    )


def _is_importable(table: ImportTable) -> bool:
    lists_clubs = table.kind in (TableKind.CLUBS, TableKind.SQUADS) and "name" not in table.keys
    is_standings = lists_clubs and not _STANDINGS_HEADINGS.isdisjoint(map(heading_key, table.headings.cells))
    return table.header is not None and not is_standings


def blank_sheets() -> list[Sheet]:
    """Returns the sheets of a workbook for the GM to fill in. He may leave sheets and columns empty."""
    return [
        Sheet(kind, [column.key for column in columns if column.key not in _ALTERNATIVE_COLUMNS], [])
        for kind, columns in COLUMNS.items()
        if kind not in (TableKind.CROSS, TableKind.COMPETITIONS)
    ]
