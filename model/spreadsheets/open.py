"""Opens a CSV file or a workbook, and finds the tables in it."""

import re
from dataclasses import replace
from pathlib import Path

from model.errors import Refusal
from model.files import decode_text, reason_of
from model.spreadsheets.cells import (
    MAX_BYTES,
    XLS_SIGNATURE,
    ZIP_SIGNATURE,
    Grid,
    not_a_table,
    text_grid,
    too_big,
)
from model.spreadsheets.columns import COLUMNS, OTHER_TITLES, heading_key
from model.spreadsheets.header import ImportTable, find_table, layout_faults
from model.spreadsheets.kinds import TableKind
from model.spreadsheets.write import Sheet
from resources.i18n import _

_STANDINGS_HEADINGS = {"rank", "platz", "rang", "points", "punkte", "pkt"}
_GENERIC_SHEET_NAMES = {"kader", "spieler", "tabelle", "blatt", "squads", "players", "sheet"}
# Sheets with these names look like a squad or like results, but list other players or other matches.
_OTHER_SHEETS = re.compile(
    "(?:transfer|versteigerung|auktion|auction|gmangebot|vereinslos|freeagent|vorlage|template|freundschaft"
    "|friendl(?:y|ie)|testspiel|benefiz|charity|relegation|super(?:cup|pokal)|liga(?:cup|pokal)|leaguecup)"
    "(?:s|en?)?(?:spiele?r?|matches|liste?|markt|market)?[0-9]*"
)
_SERVES_AS = {TableKind.CROSS: TableKind.RESULTS}
_ALTERNATIVE_COLUMNS = ("goals", "goal_record", "data", "first_name", "result", "match", *OTHER_TITLES)


def read_grids(path: Path) -> list[Grid]:
    """Returns a grid for a text file, or one for each sheet. The format is told from the content."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise Refusal(_("{source}: there is no such file.", source=path)) from None
    except OSError as error:
        raise Refusal(_("{source} cannot be read: {why}", source=path, why=reason_of(error))) from None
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


def tables_in(path: Path, kind: TableKind | None = None) -> list[ImportTable]:
    """Returns the file's tables. The sheets that hold none, or none of `kind`, come last and are left out."""
    grids = read_grids(path)
    if len(grids) == 1:
        return [find_table(grids[0], kind)]
    read = [find_table(grid) for grid in grids]
    found = [_sheet_per_club(table, read) for table in read]
    fitting = [table for table in found if kind in (None, table.kind, _SERVES_AS.get(table.kind))]
    wanted = [table for table in fitting if _is_importable(table) and not _is_side_list(table, fitting)]
    if not wanted:
        wanted = [
            max((find_table(grid, kind) for grid in grids), key=lambda table: sum(map(bool, table.keys)))
        ]
    others = [table for table in found if not any(table.grid is other.grid for other in wanted)]
    # An export has a sheet for the cup and the champions even while there are none.
    filled = [table for table in wanted if table.body or layout_faults(table)] or wanted[:1]
    return filled + [replace(table, is_left_out=True) for table in others]


def _sheet_per_club(table: ImportTable, every: list[ImportTable]) -> ImportTable:
    named = table if _lists_clubs_in_blocks(table) else table.of_club(table.grid.sheet)
    return table if layout_faults(named) and sum(map(table.is_like, every)) < 2 else named


def _lists_clubs_in_blocks(table: ImportTable) -> bool:
    """A title row names a club only in a sheet with a generic name. Elsewhere it may be `Defence`."""
    return (
        bool(table.first_block) and heading_key(table.grid.sheet).rstrip("0123456789") in _GENERIC_SHEET_NAMES
    )


def _is_importable(table: ImportTable) -> bool:
    lists_clubs = table.kind in (TableKind.CLUBS, TableKind.SQUADS) and "name" not in table.keys
    is_standings = lists_clubs and not _STANDINGS_HEADINGS.isdisjoint(map(heading_key, table.headings.cells))
    may_mislead = table.kind in (TableKind.SQUADS, TableKind.RESULTS, TableKind.CUP, TableKind.CROSS)
    is_other = may_mislead and _OTHER_SHEETS.fullmatch(heading_key(table.grid.sheet))
    return table.header is not None and not (is_standings or is_other)


def _is_side_list(table: ImportTable, every: list[ImportTable]) -> bool:
    """A list of bans or of attendances has only a few of the columns of the real squads or clubs beside it."""
    complete = [other for other in every if other.kind is table.kind and not layout_faults(other)]
    if table.kind is TableKind.CLUBS:
        only_names = set(table.keys) == {"club", None}
        return only_names and any(set(other.keys) - {"club", None} for other in complete)
    return bool(complete) and len(layout_faults(table.of_club(table.grid.sheet))) > 1


def blank_sheets() -> list[Sheet]:
    """Returns the sheets of a workbook for the GM to fill in. He may leave sheets and columns empty."""
    return [
        Sheet(kind, [column.key for column in columns if column.key not in _ALTERNATIVE_COLUMNS], [])
        for kind, columns in COLUMNS.items()
        if kind not in (TableKind.CROSS, TableKind.COMPETITIONS)
    ]
