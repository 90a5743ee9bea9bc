"""Reads tables in which a club or a matchday has no column, but is a title above its block of rows."""

from collections.abc import Callable, Sequence

from model.spreadsheets import cell_values
from model.spreadsheets.cells import SheetRow
from model.spreadsheets.kinds import TableKind

BLOCK_KEYS = {TableKind.SQUADS: "club", TableKind.RESULTS: "matchday", TableKind.CUP: "stage"}


def block_title(line: SheetRow, kind: TableKind) -> str | None:
    """Returns the row's only text if that can be the title of a block, or else None."""
    filled = [cell for cell in line.cells if cell]
    if kind not in BLOCK_KEYS or len(filled) != 1:
        return None
    title = filled[0].removesuffix(":")
    if kind is TableKind.SQUADS:
        return None if cell_values.split_name(title) or _is_read_by(cell_values.rows, title) else title
    is_stage = kind is TableKind.CUP and _is_read_by(cell_values.cup_stage, title)
    return title if is_stage or _is_read_by(cell_values.ordinal(9999), title) else None


def _is_read_by(read: Callable[[str], object], cell: str) -> bool:
    try:
        read(cell)
    except cell_values.BadValue:
        return False
    return True


def first_title(
    above: Sequence[SheetRow], header: SheetRow, body: Sequence[SheetRow], kind: TableKind
) -> str | None:
    """Finds the first block's title below the header, or above it if the blocks repeat the header."""
    if body and (title := block_title(body[0], kind)):
        return title
    repeats = any(line.cells == header.cells for line in body)
    return block_title(above[-1], kind) if above and repeats else None


def with_titles(lines: Sequence[SheetRow], title: str, kind: TableKind, column: int) -> list[SheetRow]:
    """Returns the rows of all blocks, each with its block's title added in the given column."""
    rows = []
    for line in lines:
        if (heading := block_title(line, kind)) is not None:
            title = heading
        else:
            rows.append(SheetRow(line.number, (*map(line.cell, range(column)), title), line.written))
    return rows
