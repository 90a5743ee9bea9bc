"""Finds the header of a grid and the meaning of each column. The GM can change both in the preview."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from model.names import tidy
from model.spreadsheets import cell_values, special_players
from model.spreadsheets.blocks import BLOCK_KEYS, block_title, first_title
from model.spreadsheets.cells import HEAD_ROWS, Grid, SheetRow
from model.spreadsheets.columns import COLUMNS, NEEDED, REPEATED, column_of, heading_key
from model.spreadsheets.cross_table import find_cross
from model.spreadsheets.kinds import TableKind
from resources.i18n import _

_UNIT = re.compile(r"[(\[].*[)\]]$")
_GOALS = ("tore", "goals")
_ALL_TIME = re.compile("ewig|alltime")
_SCORERS = re.compile("torschutz|torjag|scorer")
_CUP = re.compile("pokal|cup")
_FINAL = re.compile("final|endspiel")
_MATCHDAY = re.compile("spieltag|matchday")
_GOAL_COLUMNS = {"result": ("home_goals", "away_goals"), "goal_record": ("goals_for", "goals_against")}


@dataclass(frozen=True, slots=True)
class ImportTable:
    grid: Grid
    kind: TableKind
    header: int | None  # an index into the grid's lines
    keys: tuple[str | None, ...]  # by column; None for one that is left out
    club: str = ""  # whose squad this is, where no column says so
    # The GM's answers to doubtful club names: the name as written, and the club that it stands for.
    meant: tuple[tuple[str, str], ...] = ()
    is_left_out: bool = False  # It is not imported, unless the GM says what it holds.

    @property
    def headings(self) -> SheetRow:
        return SheetRow(0, ()) if self.header is None else self.grid.lines[self.header]

    @property
    def body(self) -> tuple[SheetRow, ...]:
        return self.grid.lines[0 if self.header is None else self.header + 1 :]

    @property
    def first_block(self) -> str | None:
        """The title of the first block, if the clubs or matchdays are title rows instead of a column."""
        if self.header is None or self.club or BLOCK_KEYS.get(self.kind) in (None, *self.keys):
            return None
        return first_title(self.grid.lines[: self.header], self.headings, self.body, self.kind)

    def with_key(self, index: int, key: str | None) -> "ImportTable":
        """Returns a copy in which this column has the given meaning, and no other column has it."""
        keys = [None if held == key != REPEATED else held for held in self.keys]
        keys[index] = key
        return replace(self, keys=tuple(keys), club="" if key == "club" else self.club)

    def is_like(self, other: "ImportTable") -> bool:
        """Whether both have the same headings, and both are read in the same way."""
        own, others = _heading_keys(self.headings), _heading_keys(other.headings)
        return (
            bool(own)
            and (own, self.keys[: len(own)]) == (others, other.keys[: len(own)])
            and (self.kind, self.is_left_out) == (other.kind, other.is_left_out)
        )

    def following(self, before: "ImportTable", after: "ImportTable") -> "ImportTable":
        """Returns this table as it is read once the GM has changed another one from `before` to `after`.

        It follows if it has the same row of headings, and was read in the same way or had no header at all.
        """
        wanted = _heading_keys(after.headings)
        head = enumerate(self.grid.lines[:HEAD_ROWS])
        header = next((index for index, line in head if _heading_keys(line) == wanted), None)
        if header is None or not (self.header is None or self.is_like(before)):
            return self
        keys = (*after.keys, *[None] * len(self.keys))[: len(self.keys)]
        followed = ImportTable(self.grid, after.kind, header, keys, meant=self.meant)
        return followed.of_club(self.club or self.grid.sheet) if after.club else followed

    def of_club(self, name: str) -> "ImportTable":
        """Returns a squad that has no column for the club as this club's, and any other table unchanged."""
        needs_club = self.kind is TableKind.SQUADS and "club" not in self.keys
        return replace(self, club=tidy(name)) if needs_club else self


def _heading_keys(line: SheetRow) -> list[str]:
    return [heading_key(cell) for cell in line.cells]


def find_table(grid: Grid, kind: TableKind | None = None) -> ImportTable:
    """Finds the likeliest header. If no kind of table is given, the one that fits best is chosen."""
    if kind is None:
        return _likeliest_table(grid)
    if kind in (TableKind.CROSS, TableKind.RESULTS) and (cross := find_cross(grid)):
        return ImportTable(grid, TableKind.CROSS, cross[0], tuple(cross[1]))
    if kind is TableKind.CROSS:
        return with_header(grid, kind, 0)
    head = [index for index, row in enumerate(grid.lines[:HEAD_ROWS]) if _has_a_heading(row, kind)] or [0]
    best = max((with_header(grid, kind, index) for index in head), key=_known_headings)
    enough = _known_headings(best) > 1 or (
        _known_headings(best) and (kind is TableKind.CLUBS or grid.width == 1)
    )
    return best if enough else with_header(grid, kind, None)


def _likeliest_table(grid: Grid) -> ImportTable:
    found = {kind: find_table(grid, kind) for kind in COLUMNS if kind is not TableKind.CROSS}
    if found[TableKind.RESULTS].kind is TableKind.CROSS:
        return found[TableKind.RESULTS]
    if not layout_faults(competitions := found.pop(TableKind.COMPETITIONS)):
        return competitions
    if _is_cup(found[TableKind.CUP]):
        return found[TableKind.CUP]
    scorers, records = found.pop(TableKind.SCORERS), found.pop(TableKind.ALL_TIME)
    is_squad = not {"level", "data", "age"}.isdisjoint(found[TableKind.SQUADS].keys)
    if not (layout_faults(scorers) or is_squad):
        if _is_titled(scorers, _ALL_TIME) and "season_goals" in scorers.keys:
            return scorers.with_key(scorers.keys.index("season_goals"), "career_goals")
        if _is_titled(scorers, _SCORERS) or _suitability(scorers) > max(map(_suitability, found.values())):
            return scorers
    # Without its title or a number of seasons, an all-time table cannot be told from this season's.
    if ("seasons" in records.keys or _is_titled(records, _ALL_TIME)) and not layout_faults(records):
        return records
    return max(found.values(), key=_suitability)


def _is_cup(table: ImportTable) -> bool:
    """A cup's `Round, Home, Away, Result` fits league results too, so its title or its stages' names decide."""
    if layout_faults(table):
        return False
    index = table.keys.index("stage") if "stage" in table.keys else None
    stages = [
        block_title(line, table.kind) if index is None else line.cell(index) for line in table.body[:300]
    ]
    named = " ".join(filter(None, (table.first_block, *stages))).casefold()
    is_named = _CUP.search(heading_key(table.grid.sheet or table.grid.source)) or _FINAL.search(named)
    return bool(is_named) and not _MATCHDAY.search(named)


def _is_titled(table: ImportTable, words: re.Pattern[str]) -> bool:
    above = (cell for line in table.grid.lines[: table.header or 0] for cell in line.cells)
    return any(words.search(heading_key(title)) for title in (table.grid.sheet or table.grid.source, *above))


def with_header(grid: Grid, kind: TableKind, header: int | None) -> ImportTable:
    keys = [] if header is None else _keys_by_heading(grid.lines[header].cells, kind)
    keys += [None] * (max(len(line.cells) for line in grid.lines[: 10 * HEAD_ROWS]) - len(keys))
    if kind is TableKind.CROSS:
        keys = ["home", *[REPEATED] * (len(keys) - 1)]
    table = ImportTable(grid, kind, header, tuple(keys))
    return _with_data_column(table) if kind is TableKind.SQUADS else _with_goal_columns(table)


def layout_faults(table: ImportTable) -> list[str]:
    """Names the missing and the doubled columns, which keep the whole table from being read."""
    held = [key for key in table.keys if key] + (["club"] if table.club else [])
    if has_data_in_names(table):
        held.append("data")
    if table.first_block:
        held.append(BLOCK_KEYS[table.kind])
    faults = []
    for choices in NEEDED[table.kind]:
        missing = min(([key for key in choice if key not in held] for choice in choices), key=bool)
        faults += [
            _('There is no column "{key}" ({title}).', key=key, title=_(column_of(table.kind, key).title))
            for key in missing
        ]
    if faults and table.header is None and not {"name", "home", "match"} & set(held):
        wanted = ", ".join(key for choices in NEEDED[table.kind] for key in choices[0])
        return [_("No header was found. One of the first rows must name the columns: {keys}.", keys=wanted)]
    for key in dict.fromkeys(
        key for key in table.keys if key not in (None, REPEATED) and table.keys.count(key) > 1
    ):
        faults.append(_('More than one column stands for "{key}". Keep one of them.', key=key))
    return faults


def has_data_in_names(table: ImportTable) -> bool:
    """Tells whether the players' data follow their names, as in `Jan Berg (VM II 8)`."""
    if table.kind is not TableKind.SQUADS or "name" not in table.keys or {"level", "data"} & set(table.keys):
        return False
    index = table.keys.index("name")
    return any(cell_values.split_name(line.cell(index)) for line in table.body[:HEAD_ROWS])


def _known_headings(table: ImportTable) -> int:
    return len({key for index, key in enumerate(table.keys) if key and _is_heading(table, index, key)})


def _is_heading(table: ImportTable, index: int, key: str) -> bool:
    return key != "data" or heading_key(table.headings.cell(index)) in column_of(table.kind, key).headings


def _suitability(table: ImportTable) -> tuple[int, bool, int]:
    """Ranks a reading by its known columns, then by being complete, then by its unambiguous headings."""
    certain = sum(
        heading_key(table.headings.cell(index)) in column_of(table.kind, key).headings
        for index, key in enumerate(table.keys)
        if key
    )
    whole = not layout_faults(table)
    return len(set(table.keys) - {None}) + has_data_in_names(table), whole, certain


@lru_cache(maxsize=4096)
def _heading_spellings(heading: str) -> tuple[str, str]:
    """The key of the whole heading, and its key without a unit in brackets."""
    return heading_key(heading), heading_key(_UNIT.sub("", heading))


def _has_a_heading(row: SheetRow, kind: TableKind) -> bool:
    known = _headings_of(kind)
    return any(not known.isdisjoint(_heading_spellings(cell[:60])) for cell in row.cells)


@cache
def _headings_of(kind: TableKind) -> frozenset[str]:
    return frozenset(_GOALS).union(*(column.headings | column.fallback_headings for column in COLUMNS[kind]))


def _keys_by_heading(headings: tuple[str, ...], kind: TableKind) -> list[str | None]:
    spellings = [_heading_spellings(heading[:60]) for heading in headings]
    keys: list[str | None] = [
        next((column.key for column in COLUMNS[kind] if full in column.headings), None)
        for full, _bare in spellings
    ]
    for column in COLUMNS[kind]:
        if column.key not in keys:
            for index, (_full, bare) in enumerate(spellings):
                if keys[index] is None and bare in column.headings | column.fallback_headings:
                    keys[index] = column.key
    # In a header such as "Heim, Tore, Gast, Tore", the columns of goals are in the order of the clubs.
    goals = [index for index, (full, _bare) in enumerate(spellings) if full in _GOALS]
    sides = [key for key in keys if key in ("home", "away")]
    if len(goals) == len(sides) == 2:
        for index, side in zip(goals, sides, strict=True):
            keys[index] = f"{side}_goals"
    if "goals_against" in keys and "goal_record" in keys and "goals_for" not in keys:  # "Tore, Gegentore"
        keys[keys.index("goal_record")] = "goals_for"
    return keys


def _with_goal_columns(table: ImportTable) -> ImportTable:
    """Recognises goals that stand in two cells under one heading, as in `3 | 1` or `3 | : | 1`."""

    def holds(index: int, pattern: str) -> bool:
        cells = [
            cell for line in table.body[:HEAD_ROWS] if any(line.cells[1:]) and (cell := line.cell(index))
        ]
        return 2 * sum(bool(re.fullmatch(pattern, cell)) for cell in cells) > len(cells)

    for whole, (first, second) in _GOAL_COLUMNS.items():
        if (
            whole in table.keys
            and {first, second}.isdisjoint(table.keys)
            and not table.headings.cell((left := table.keys.index(whole)) + 1)
        ):
            right = left + 1 + holds(left + 1, "[-–:]")
            if holds(left, r"[\d.]+") and holds(right, r"[\d.]+") and not table.headings.cell(right):
                return table.with_key(left, first).with_key(right, second)
    return table


def _with_data_column(table: ImportTable) -> ImportTable:
    """Recognises a column of data such as `VM II 8` by its cells, whatever its heading is."""
    if "data" in table.keys or {"rows", "age", "level"} <= set(table.keys):
        return table
    for index, key in enumerate(table.keys):
        if key in (None, "rows", "level"):
            cells = [line.cell(index) for line in table.body[:HEAD_ROWS] if line.cell(index)]
            if 2 * sum(map(_is_data, cells)) > len(cells):
                return table.with_key(index, "data")
    return table


def _is_data(cell: str) -> bool:
    try:
        special_players.data_facts(cell)
    except cell_values.BadValue:
        return False
    return True
