"""Finds a cross table of results: the home clubs stand at the left or right, and their guests across the top."""

import re

from model.spreadsheets import cell_values
from model.spreadsheets.cells import HEAD_ROWS, Grid, SheetRow
from model.spreadsheets.columns import heading_key

_DIAGONAL = re.compile(r"\W*|[xX]+")
_FEWEST_CLUBS = 3


def is_diagonal_mark(cell: str) -> bool:
    return bool(_DIAGONAL.fullmatch(cell))


def find_cross(grid: Grid) -> tuple[int, list[str | None]] | None:
    """Returns the index of the header and the meaning of each column, or None for any other table."""
    for header in range(min(HEAD_ROWS, len(grid.lines))):
        for home in (0, 1, 2, grid.width - 1):  # Numbers or ranks may stand before the clubs' names.
            if guests := _guest_columns(grid.lines[header], grid.lines[header + 1 : header + 130], home):
                keys = ["guest" if x in guests else None for x in range(grid.width)]
                keys[home] = "home"
                return header, keys
    return None


def _guest_columns(top: SheetRow, body: tuple[SheetRow, ...], home: int) -> list[int]:
    """The columns that are headed with the clubs' names, or else with abbreviations or numbers."""
    names = {key for line in body if (key := heading_key(line.cell(home))) and not key.isdecimal()}
    headed = [x for x in (range(home + 1, len(top.cells)) if home < 3 else range(home)) if top.cell(x)]
    named = [x for x in headed if heading_key(top.cell(x)) in names]
    size = 0
    for line, x in zip(body, headed, strict=False):
        if not (line.cell(home) and is_diagonal_mark(line.cell(x))):
            break
        size += 1
    if len(named) >= _FEWEST_CLUBS:  # A misspelt name among them is a guest too.
        return [x for x in headed if x <= named[-1] or x in headed[:size]]
    with_results = sum(any(is_result(line.cell(x)) for line in body[:size]) for x in headed[:size])
    return headed[:size] if _FEWEST_CLUBS <= size <= len(names) and with_results > 1 else []


def is_result(cell: str) -> bool:
    try:
        return cell_values.score(cell) is not None
    except cell_values.BadValue:
        return False
