"""Finds the places in the entry grid for cells that were copied from a spreadsheet.

Plain numbers fill the grid from the cursor on. A line that begins with a club, a player or both goes to that row,
so such lines may come in any order. A first line of headings says which column is which.
"""

import csv
import io
from collections import defaultdict
from collections.abc import Sequence

from model.errors import Refusal
from model.names import fold, tidy
from model.office.entry_grid import CellEntry, EntryGrid, GridRow, refusal_listing
from model.orders.name_matching import SquadNames
from resources.i18n import _

Cells = list[str]


class _RowFinder:
    def __init__(self, grid: EntryGrid) -> None:
        self.clubs = {fold(row.club): row.club_id for row in grid.rows}
        self.rows = {(row.club_id, row.player.id if row.player else None): row for row in grid.rows}
        squads = defaultdict(list)
        for row in grid.rows:
            if row.player:
                squads[row.club_id].append(row.player)
        self._names = {club_id: SquadNames(squad) for club_id, squad in squads.items()}

    def players(self, name: str, club_id: int | None = None) -> list[GridRow]:
        return [
            self.rows[club, player.id]
            for club, names in self._names.items()
            if name and club_id in (None, club)
            for player in names.fitting(name)
        ]

    def knows(self, name: str) -> bool:
        return fold(name) in self.clubs or bool(self.players(name))

    def row(self, club: str, player: str) -> GridRow:
        club_id = self.clubs.get(fold(club))
        if club and club_id is None:
            raise Refusal(_('There is no club "{name}" in the grid.', name=club))
        own_row = None if player else self.rows.get((club_id or 0, None))
        found = [own_row] if own_row else self.players(player, club_id)
        if not found:
            raise Refusal(_('There is no row for "{name}" in the grid.', name=player or club))
        if len(found) > 1:
            names = ", ".join(row.name for row in found[:4])
            raise Refusal(_('"{name}" could be {names}. Give club and full name.', name=player, names=names))
        return found[0]


def pasted_entries(
    grid: EntryGrid, text: str, rows_from_cursor: Sequence[GridRow], column: int | None
) -> list[CellEntry]:
    """Turn pasted text into entries. `column` is the cursor's column, or None if the cursor is on a name."""
    try:
        lines = [
            [tidy(cell) for cell in line] for line in csv.reader(io.StringIO(text, newline=""), "excel-tab")
        ]
    except csv.Error:
        raise Refusal(_("The clipboard holds no cells of a table.")) from None
    finder = _RowFinder(grid)
    keys = {fold(each.title): each.key for each in grid.columns}
    headings = [fold(cell) for cell in lines[0]] if lines and any(fold(c) in keys for c in lines[0]) else None
    if headings is None and not any(line and finder.knows(line[0]) for line in lines):
        return _entries_from_cursor(grid, lines, rows_from_cursor, column or 0)
    entries, faults = [], []
    for number, line in enumerate(lines, 1):
        try:
            if any(line) and headings is None:
                entries += _entries_of_named_line(grid, finder, line, column)
            elif any(line) and headings and number > 1:
                entries += _entries_by_headings(finder, dict(zip(headings, line, strict=False)), keys)
        except Refusal as refusal:
            faults.append(_("Line {n}: {fault}", n=number, fault=refusal))
    if faults:
        raise refusal_listing(faults)
    return entries


def entry_for(row: GridRow, key: str, text: str) -> CellEntry:
    return CellEntry(row.club_id, row.player.id if row.player else None, key, text)


def _entries_in_row(row: GridRow, keys: Sequence[str], cells: Cells) -> list[CellEntry]:
    if any(cells[len(keys) :]):
        raise Refusal(_("The pasted cells reach beyond the grid."))
    return [entry_for(row, key, cell) for key, cell in zip(keys, cells, strict=False)]


def _entries_from_cursor(
    grid: EntryGrid, lines: list[Cells], rows: Sequence[GridRow], column: int
) -> list[CellEntry]:
    if any(any(line) for line in lines[len(rows) :]):
        raise Refusal(_("The pasted cells reach beyond the grid."))
    keys = [each.key for each in grid.columns[column:]]
    return [
        entry
        for row, line in zip(rows, lines, strict=False)
        for entry in _entries_in_row(row, keys, line or [""])
    ]


def _entries_of_named_line(
    grid: EntryGrid, finder: _RowFinder, line: Cells, column: int | None
) -> list[CellEntry]:
    first, second = [*line, ""][:2]
    if fold(first) not in finder.clubs:
        row, cells = finder.row("", first), line[1:]
    elif second[:1].isalpha():
        row, cells = finder.row(first, second), line[2:]
    else:
        row, cells = finder.row(first, ""), line[1:]
    keys = [each.key for each in grid.columns]
    start = column if column is not None else next(n for n, key in enumerate(keys) if key in row.cells)
    return _entries_in_row(row, keys[start:], cells)


def _entries_by_headings(finder: _RowFinder, line: dict[str, str], keys: dict[str, str]) -> list[CellEntry]:
    """Read a line by the headings above it. Columns with unknown headings are the GM's own, and are skipped."""
    club, player = (
        next((line[heading] for heading in headings if heading in line), "")
        for headings in (("club", "verein"), ("player", "spieler", "name"))
    )
    if not club and not player:
        raise Refusal(_("It names no club and no player."))
    row = finder.row(club, player)
    return [entry_for(row, keys[heading], cell) for heading, cell in line.items() if heading in keys]
