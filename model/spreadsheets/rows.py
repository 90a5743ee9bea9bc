"""Reads the rows of a table into values. A bad cell is a fault, and whatever is left out gets a note."""

import re
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from model.names import tidy
from model.spreadsheets import cell_values
from model.spreadsheets.blocks import BLOCK_KEYS, with_titles
from model.spreadsheets.cells import MAX_ROWS, SheetRow, too_long
from model.spreadsheets.columns import NEEDED, column_of
from model.spreadsheets.findings import CellPlace, Findings
from model.spreadsheets.header import ImportTable, has_data_in_names, layout_faults
from model.spreadsheets.kinds import TableKind
from resources.i18n import _, plural

_TOTALS = {"total", "totals", "sum", "summe", "gesamt", "insgesamt", "gesamtergebnis", "grandtotal"}
_UNIT = re.compile(r"[(\[].*[)\]]|(?i:[-–%]|kkj|wp|pcs|kg|eur|count|anzahl|)")
# These are the columns that people fill only in the first row of each block, or merge.
_FILLED_DOWN = {
    TableKind.SQUADS: ("club",),
    TableKind.RESULTS: ("matchday", "division"),
    TableKind.CUP: ("stage",),
}
_PARTS = {
    "data": ("rows", "age", "level"),
    "result": ("home_goals", "away_goals"),
    "match": ("home", "away"),
    "goal_record": ("goals_for", "goals_against"),
}
_MAY_BE_EMPTY = {
    TableKind.RESULTS: {"home_goals", "away_goals"},
    TableKind.COMPETITIONS: {"format"},
    TableKind.CUP: {"home_goals", "away_goals", "away"},
    TableKind.CHAMPIONS: {"champion"},
    TableKind.ALL_TIME: {"points"},
    TableKind.SCORERS: {"season_goals"},
}
_MOST_TITLES_SHOWN = 50
_MOST_FAULTS = 1000
_NAMES = {"club", "name", "first_name", "home", "champion"}


@dataclass(slots=True)
class ImportedRow:
    """The values of one row. An empty cell is None; a key is absent if the table has no such column."""

    place: CellPlace
    cells: dict[str, Any]
    is_valid: bool = True  # False once it has a fault; the bad cells are then None

    def __getitem__(self, key: str) -> Any:
        return self.cells.get(key)


def read_entries(table: ImportTable, findings: Findings, *, may_be_empty: bool = False) -> list[ImportedRow]:
    source = table.grid.source
    if faults := layout_faults(table):
        for fault in faults:
            findings.fault(CellPlace(source, table.headings.number), fault)
        return []
    if len(table.body) > MAX_ROWS:
        findings.fault(CellPlace(), str(too_long(source)))
        return []
    if table.club and table.club == tidy(table.grid.sheet):
        findings.note(CellPlace(source), _("The sheet's name is taken for the club's."))
    lines = _data_lines(table, findings)
    note_unread(table, lines, findings)
    own_columns = table.keys
    if title := table.first_block:
        table, lines = _with_block_column(table, title, lines, findings)
    for key in _FILLED_DOWN.get(table.kind, ()):
        if key in own_columns:
            lines = _fill_blocks(table, lines, table.keys.index(key), findings)
    if not lines:
        (findings.note if may_be_empty else findings.fault)(
            CellPlace(source), _("There are no rows below the header.")
        )
    reader = _RowReader(table, lines, findings)
    entries, faults_before = [], len(findings.faults)
    for line in lines:
        if len(findings.faults) - faults_before > _MOST_FAULTS:
            text = _(
                "The table is not read from here on, because it has more than 1,000 faults, which is the limit."
            )
            findings.fault(CellPlace(source, line.number), text)
            break
        entries.append(reader.read(line))
    return entries


def _with_block_column(
    table: ImportTable, title: str, lines: list[SheetRow], findings: Findings
) -> tuple[ImportTable, list[SheetRow]]:
    """Returns the table and its rows with the titles of the blocks as an additional last column."""
    key, width = BLOCK_KEYS[table.kind], max(len(table.keys), table.grid.width)
    rows = with_titles(lines, title, table.kind, width)
    titles = ", ".join(list(dict.fromkeys(row.cell(width) for row in rows))[:_MOST_TITLES_SHOWN])
    text = _('A cell alone in its row is taken as "{column}" of the rows below it: {titles}.')
    findings.note(
        CellPlace(table.grid.source), text.format(column=_(column_of(table.kind, key).title), titles=titles)
    )
    return replace(table, keys=(*table.keys, *[None] * (width - len(table.keys)), key)), rows


def _data_lines(table: ImportTable, findings: Findings) -> list[SheetRow]:
    """Returns the rows below the header, without repeated headers, a row of units and rows of totals."""
    headings = [cell.casefold() for cell in table.headings.cells]
    names = [index for index, key in enumerate(table.keys) if key in _NAMES]
    body, kept = table.body, []
    for line in body:
        place = CellPlace(table.grid.source, line.number)
        named = [line.cell(index) for index in names if line.cell(index)]
        first = next(filter(None, line.cells))
        if [cell.casefold() for cell in line.cells] == headings:
            continue
        if line is body[0] and all(_UNIT.fullmatch(cell) for cell in line.cells):
            findings.note(place, _("Left out: this looks like a row of units."))
        elif named in ([], [first]) and first.casefold().rstrip(":") in _TOTALS:
            findings.note(place, _("Left out: this looks like a row of totals."))
        else:
            kept.append(line)
    return kept


def note_unread(table: ImportTable, lines: list[SheetRow], findings: Findings) -> None:
    source = table.grid.source
    for line in table.grid.lines[: table.header or 0]:
        if sum(map(bool, line.cells)) >= max(3, sum(map(bool, table.keys))):
            findings.omit(CellPlace(source, line.number), _("Left out: this row stands above the header."))
    unread = [
        f'"{table.headings.cell(index) or index + 1}"'
        for index in range(table.grid.width)
        if not any(table.keys[index : index + 1]) and any(line.cell(index).strip(":-–") for line in lines)
    ]
    if unread:
        text = plural(
            "Column {names} is left out.",
            "Columns {names} are left out.",
            len(unread),
            names=", ".join(unread),
        )
        findings.omit(CellPlace(source), text)


def _fill_blocks(table: ImportTable, lines: list[SheetRow], index: int, findings: Findings) -> list[SheetRow]:
    """Copies a value into the empty cells below it. In a mostly filled column, a gap stays a mistake."""
    named = [line.cell(index) for line in lines if line.cell(index)]
    repeats = len(named) > len(list(groupby(named))) and table.keys[index] != "matchday"
    # A cup's last blocks have only two rows and one, and its bracket is checked later.
    is_mostly_filled = 2 * len(named) > len(lines) and (
        table.kind is not TableKind.CUP or len(named) == len(lines)
    )
    if not named or not lines[0].cell(index) or is_mostly_filled or repeats:
        return lines
    heading = table.headings.cell(index) or index + 1
    findings.note(
        CellPlace(table.grid.source),
        _('An empty cell in "{heading}" takes the value above it.', heading=heading),
    )
    filled, value = [], ""
    for line in lines:
        value = line.cell(index) or value
        if sum(map(bool, line.cells)) > 1 or not line.cell(index):  # A row with only the value is a title.
            cells = tuple(
                value if x == index else line.cell(x) for x in range(max(index + 1, len(line.cells)))
            )
            filled.append(SheetRow(line.number, cells, line.written))
    return filled


class _RowReader:
    def __init__(self, table: ImportTable, lines: list[SheetRow], findings: Findings) -> None:
        self.table, self.findings = table, findings
        self.columns = [(index, column_of(table.kind, key)) for index, key in enumerate(table.keys) if key]
        self.data_in_names = has_data_in_names(table)
        needed = (key for choices in NEEDED[table.kind] for key in choices[0])
        self.needed = [key for key in needed if key not in _MAY_BE_EMPTY.get(table.kind, ())]
        # A comma in a name, without quotation marks, shifts the rest of its row beyond the header.
        headed = max(len(table.headings.cells), self.columns[-1][0] + 1)
        self.width = headed if table.header is not None and table.grid.separator in (",", ";") else None
        self.known: dict[tuple[str, str], Any] = {}

    def read(self, line: SheetRow) -> ImportedRow:
        entry = ImportedRow(
            CellPlace(self.table.grid.source, line.number),
            {"club": self.table.club} if self.table.club else {},
        )
        if self.width and len(line.cells) > self.width and line.written > self.table.headings.written:
            self._fault(
                entry, None, _("This row has more cells than the header. Is there a separator in a name?")
            )
            return entry
        for index, column in self.columns:
            cell = line.cell(index)
            if column.key == "name" and self.data_in_names and (parts := cell_values.split_name(cell)):
                cell = parts[0]
                self._read_cell(entry, index, "data", parts[1])
            self._read_cell(entry, index, column.key, cell)
        unreadable = set() if entry.is_valid else self._unreadable(entry, line)
        self._split_combined_cells(entry)
        for key in self.needed:
            if entry[key] is None and key not in unreadable:
                at = self.table.keys.index(key) if key in self.table.keys else None
                self._fault(
                    entry, at, _("{column} is empty.", column=_(column_of(self.table.kind, key).title))
                )
        if entry.is_valid and (entry["home_goals"] is None) != (entry["away_goals"] is None):
            self._fault(
                entry, None, _("Only one side has goals. Give both, or none for a match still to play.")
            )
        if entry["first_name"] and entry["name"]:
            entry.cells["name"] = f"{entry['first_name']} {entry['name']}"
        return entry

    def _read_cell(self, entry: ImportedRow, index: int, key: str, cell: str) -> None:
        if not cell or (cell in cell_values.DASHES and key not in _NAMES):
            entry.cells.setdefault(key, None)
            return
        try:
            if (key, cell) not in self.known:
                self.known[key, cell] = column_of(self.table.kind, key).read(cell)
            entry.cells[key] = self.known[key, cell]
        except cell_values.BadValue as expected:
            entry.cells[key] = None
            heading = self.table.headings.cell(index) or _(column_of(self.table.kind, key).title)
            shown = cell if len(cell) <= 40 else cell[:40] + "…"
            self._fault(
                entry, index, _('{column} is "{cell}". {why}', column=heading, cell=shown, why=expected)
            )

    def _unreadable(self, entry: ImportedRow, line: SheetRow) -> set[str]:
        bad = {column.key for index, column in self.columns if line.cell(index) and entry[column.key] is None}
        bad |= {"data"} if self.data_in_names else set()
        return bad.union(*(_PARTS.get(key, ()) for key in bad))

    def _split_combined_cells(self, entry: ImportedRow) -> None:
        """Splits `VM II 8` into rows, age and level. If these have columns too, the values must agree."""
        combined = {key: value for key, value in entry.cells.items() if isinstance(value, dict)}
        entry.cells |= dict.fromkeys(combined)
        for whole, parts in _PARTS.items():
            combined.setdefault(whole, dict(zip(parts, entry.cells.pop(whole, None) or (), strict=False)))
        for whole, values in combined.items():
            for key, value in values.items():
                if entry[key] not in (None, value):
                    self._fault(
                        entry, None, _('The columns "{one}" and "{other}" disagree.', one=whole, other=key)
                    )
                entry.cells[key] = value

    def _fault(self, entry: ImportedRow, index: int | None, text: str) -> None:
        entry.is_valid = False
        self.findings.fault(CellPlace(entry.place.source, entry.place.row, index), text)
