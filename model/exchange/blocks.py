"""Tables in blocks: a club or a matchday stands alone in its row above its players or matches, with no column."""

from collections.abc import Callable, Sequence

from model.exchange import values
from model.exchange.columns import Kind
from model.exchange.grid import Line

BLOCK_KEYS = {Kind.SQUADS: "club", Kind.RESULTS: "matchday", Kind.CUP: "stage"}


def block_title(line: Line, kind: Kind) -> str | None:
    """What a row says if it can head a block."""
    filled = [cell for cell in line.cells if cell]
    if kind not in BLOCK_KEYS or len(filled) != 1:
        return None
    title = filled[0].removesuffix(":")
    if kind is Kind.SQUADS:
        return None if values.split_name(title) or _is_read_by(values.rows, title) else title
    return title if _is_read_by(values.ordinal(9999), title) else None


def _is_read_by(read: Callable[[str], object], cell: str) -> bool:
    try:
        read(cell)
    except values.BadValue:
        return False
    return True


def first_title(above: Sequence[Line], header: Line, body: Sequence[Line], kind: Kind) -> str | None:
    """The first block's title: below the header, or above it if every block repeats the header."""
    if body and (title := block_title(body[0], kind)):
        return title
    repeats = any(line.cells == header.cells for line in body)
    return block_title(above[-1], kind) if above and repeats else None


def with_titles(lines: Sequence[Line], title: str, kind: Kind, column: int) -> list[Line]:
    """The rows of the blocks, each with its block's title in this column."""
    rows = []
    for line in lines:
        if (heading := block_title(line, kind)) is not None:
            title = heading
        else:
            rows.append(Line(line.number, (*map(line.cell, range(column)), title), line.written))
    return rows
