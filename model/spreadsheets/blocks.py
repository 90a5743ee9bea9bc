"""Tables in blocks: a club or a matchday stands alone in its row above its players or matches, with no column."""

from collections.abc import Callable, Sequence

from model.spreadsheets import cell_values as values
from model.spreadsheets.cells import SheetRow
from model.spreadsheets.columns import TableKind

BLOCK_KEYS = {TableKind.SQUADS: "club", TableKind.RESULTS: "matchday", TableKind.CUP: "stage"}


def block_title(line: SheetRow, kind: TableKind) -> str | None:
    """What a row says if it can head a block."""
    filled = [cell for cell in line.cells if cell]
    if kind not in BLOCK_KEYS or len(filled) != 1:
        return None
    title = filled[0].removesuffix(":")
    if kind is TableKind.SQUADS:
        return None if values.split_name(title) or _is_read_by(values.rows, title) else title
    return title if _is_read_by(values.ordinal(9999), title) else None


def _is_read_by(read: Callable[[str], object], cell: str) -> bool:
    try:
        read(cell)
    except values.BadValue:
        return False
    return True


def first_title(
    above: Sequence[SheetRow], header: SheetRow, body: Sequence[SheetRow], kind: TableKind
) -> str | None:
    """The first block's title: below the header, or above it if every block repeats the header."""
    if body and (title := block_title(body[0], kind)):
        return title
    repeats = any(line.cells == header.cells for line in body)
    return block_title(above[-1], kind) if above and repeats else None


def with_titles(lines: Sequence[SheetRow], title: str, kind: TableKind, column: int) -> list[SheetRow]:
    """The rows of the blocks, each with its block's title in this column."""
    rows = []
    for line in lines:
        if (heading := block_title(line, kind)) is not None:
            title = heading
        else:
            rows.append(SheetRow(line.number, (*map(line.cell, range(column)), title), line.written))
    return rows
