"""Draws tables directly onto the page.

reportlab's own Table allows only one font in a cell, so missing characters could not fall back on another
font. With a paragraph in each cell it takes several times as long, which is too slow for a sheet per club.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from model.clubs.crest_design import Crest
from reports.document import FormCell, ReportRow, ReportTable
from reports.render.pdf.crests import draw_crest
from reports.render.pdf.fonts import BOLD, SANS, draw_line, font_runs, pdf_colour, text_width
from reports.render.plain import one_line
from reports.render.shapes import ACCENT, INK, MUTED, RULE, TINT, WHITE

SIZE, LEADING, PAD, FORM_BOX = 8.0, 9.6, 3.0, 10.0
_EXTRA_COLUMN_GAP = 7.0  # It is added between columns if the table has width to spare.
_CREST, _CREST_GAP = 10.0, 3.0
_ANCHORS = {"left": 0.0, "center": 0.5, "right": 1.0}
_ZONES = {"up": "#d5e6da", "up-tie": "#ecf4ee", "down-tie": "#f8eeea", "down": "#eed9d2"}
_FORM_COLOURS = {1: (ACCENT, ACCENT, WHITE), 0: (RULE, RULE, INK), -1: (WHITE, MUTED, INK)}


@dataclass(frozen=True, slots=True)
class _WrappedRow:
    line: ReportRow
    cells: tuple[list[str] | FormCell, ...]  # The text of each cell is broken into lines.
    header: bool = False

    @property
    def depth(self) -> int:
        return max(1, *(len(cell) if isinstance(cell, list) else 1 for cell in self.cells))

    @property
    def height(self) -> float:
        return self.depth * LEADING + PAD

    def cut(self, start: int, end: int | None) -> "_WrappedRow":
        return _WrappedRow(self.line, tuple(c[start:end] if isinstance(c, list) else c for c in self.cells))


class PdfTable(Flowable):
    """A table that splits between rows and repeats its header. `bare` leaves out lines and shading."""

    def __init__(
        self, table: ReportTable, bare: bool = False, crests: Mapping[str, Crest] | None = None
    ) -> None:
        super().__init__()
        self.table, self.bare = table, bare
        self._crests = crests or {}
        # A column that has a crest in any row makes room for one in every row.
        self._indents = [
            (_CREST + _CREST_GAP) * any(line.cells[i] in self._crests for line in table.lines if crests)
            for i in range(len(table.columns))
        ]
        self._rows: list[_WrappedRow] = []
        self._widths: list[float] = []
        self.width = -1

    def _font(self, line: ReportRow, index: int) -> str:
        return BOLD if line.strong or self.table.columns[index].strong else SANS

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        if width != self.width:
            self.width = width
            header = ReportRow(tuple(column.title for column in self.table.columns), strong=True)
            lines = [header] * self.table.has_header + list(self.table.lines)
            self._widths = self._column_widths(lines)
            self._rows = [_WrappedRow(line, self._wrapped_cells(line), line is header) for line in lines]
        self.height = sum(self._height(row) for row in self._rows)
        return width, self.height

    def _height(self, row: _WrappedRow) -> float:
        return row.height - (2 if self.bare else 0 if self.table.has_header else 1)

    def _column_widths(self, lines: list[ReportRow]) -> list[float]:
        """The width of each column, starting from that of its text.

        Growing columns share any spare width. If space is short, the widest of them are narrowed first.
        """
        columns = self.table.columns
        widths = [
            2 * PAD
            + self._indents[i]
            + max((_cell_width(line.cells[i], self._font(line, i)) for line in lines), default=0)
            for i in range(len(columns))
        ]
        growing = [i for i, column in enumerate(columns) if column.grow] or list(range(len(columns)))
        if (
            not self.bare
            and (gap := min(_EXTRA_COLUMN_GAP, (self.width - sum(widths)) / len(columns) / 2)) > 0
        ):
            widths = [width + gap for width in widths]
        room = self.width - sum(width for i, width in enumerate(widths) if i not in growing)
        if room < 45 * len(growing):
            growing, room = list(range(len(columns))), self.width
        spare = room - sum(widths[i] for i in growing)
        level = max(widths[i] for i in growing) * len(growing) <= room
        for left, i in zip(range(len(growing), 0, -1), sorted(growing, key=widths.__getitem__), strict=True):
            if level:
                widths[i] = room / left
            else:
                widths[i] = widths[i] + spare / len(growing) if spare >= 0 else min(widths[i], room / left)
            room -= widths[i]
        return widths

    def _wrapped_cells(self, line: ReportRow) -> tuple[list[str] | FormCell, ...]:
        return tuple(
            cell
            if isinstance(cell, FormCell)
            else break_text(cell, self._font(line, i), self._widths[i] - 2 * PAD - self._indents[i])
            for i, cell in enumerate(line.cells)
        )

    def split(self, width: float, height: float) -> list[Flowable]:
        self.wrap(width, height)
        header, rows = self._rows[: self.table.has_header], self._rows[self.table.has_header :]
        room, count = height - sum(map(self._height, header)), 0
        while count < len(rows) and self._height(rows[count]) <= room:
            room -= self._height(rows[count])
            count += 1
        if count == len(rows):
            return [self]
        if rows[count].depth > 12 and (depth := int((room - PAD) / LEADING)) >= 2:
            rows[count : count + 1] = rows[count].cut(0, depth), rows[count].cut(depth, None)
            count += 1
        elif count < 2 and len(rows) > 1 and rows[0].depth < 3:
            return []
        elif count > 2:
            count = min(count, len(rows) - 2)
        return [self._part(header + rows[:count]), self._part(header + rows[count:])] if count else []

    def _part(self, rows: list[_WrappedRow]) -> "PdfTable":
        part = PdfTable(self.table, self.bare, self._crests)
        part.width, part._widths, part._rows = self.width, self._widths, rows
        return part

    def draw(self) -> None:
        if not self.bare:
            self._draw_background()
        canvas, top = self.canv, self.height
        pen, current, colour = canvas.beginText(), "", ""
        for row in self._rows:
            if colour != (wanted := MUTED if row.header else INK):
                pen.setFillColor(pdf_colour(colour := wanted))
            x = 0.0
            for index, (cell, width) in enumerate(zip(row.cells, self._widths, strict=True)):
                font, anchor = self._font(row.line, index), _ANCHORS[self.table.columns[index].align]
                if isinstance(cell, FormCell):
                    _draw_form(canvas, cell, x + PAD, top - 10.8)
                indent, name = self._indents[index], row.line.cells[index]
                if indent and isinstance(name, str) and not row.header and (crest := self._crests.get(name)):
                    edge = x + width - PAD - _CREST if anchor == 1 else x + PAD
                    draw_crest(canvas, crest, edge, top - _CREST - 1, _CREST)
                left = x + PAD + indent * (anchor < 1)
                for depth, text in enumerate(cell if isinstance(cell, list) else ()):
                    slack = width - 2 * PAD - indent - text_width(text, font, SIZE)
                    pen.setTextOrigin(left + anchor * slack, top - 9 + self.bare - depth * LEADING)
                    pieces = font_runs(text, font)
                    for face, run in pieces:
                        if face != current:
                            pen.setFont(current := face, SIZE)
                        # textOut measures the text again, only to move the cursor.
                        (pen.textOut if len(pieces) > 1 else pen.textLine)(run)
                x += width
            top -= self._height(row)
        canvas.drawText(pen)

    def _draw_background(self) -> None:
        canvas, top = self.canv, self.height
        zoned = any(line.zone for line in self.table.lines)
        borders: list[tuple[float, str, float, tuple[int, ...]]] = []
        last_fill = ""
        for index, row in enumerate(self._rows):
            stripe = TINT if not zoned and not row.header and index % 2 == 0 else ""
            if fill := _ZONES.get(row.line.zone or "", stripe):
                if fill != last_fill:
                    canvas.setFillColor(pdf_colour(last_fill := fill))
                canvas.rect(0, top - self._height(row), self.width, self._height(row), stroke=0, fill=1)
            if index:
                above = self._rows[index - 1]
                if above.header or {above.line.zone, row.line.zone} in _SOLID_BORDERS:
                    borders.append((top, INK, 0.8, ()))
                elif above.line.zone != row.line.zone:
                    borders.append((top, INK, 0.5, (2, 2)))
                elif zoned:
                    borders.append((top, RULE, 0.2, ()))
            top -= self._height(row)
        for y, colour, weight, dash in (*borders, (0, RULE, 0.4, ())):
            canvas.setStrokeColor(pdf_colour(colour))
            canvas.setLineWidth(weight)
            canvas.setDash(list(dash))
            canvas.line(0, y, self.width, y)


_SOLID_BORDERS = [{zone, other} for zone in ("up", "down") for other in (None, *_ZONES) if other != zone]


def _cell_width(cell: str | FormCell, font: str) -> float:
    return len(cell.results) * FORM_BOX if isinstance(cell, FormCell) else text_width(cell, font, SIZE) + 0.1


def break_text(text: str, font: str, room: float) -> list[str]:
    if text_width(text, font, SIZE) <= room:
        return [text] if text else []
    lines = [""]
    for word in one_line(text).split(" "):
        joined = f"{lines[-1]} {word}".lstrip()
        if text_width(joined, font, SIZE) <= room:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        if text_width(word, font, SIZE) <= room:
            lines[-1] = word
            continue
        for part in re.findall(r"[^-]*-|[^-]+", word):
            for piece in [part] if text_width(part, font, SIZE) <= room else part:
                if lines[-1] and text_width(lines[-1] + piece, font, SIZE) > room:
                    lines.append("")
                lines[-1] += piece
    return lines


def _draw_form(canvas: Canvas, form: FormCell, x: float, y: float) -> None:
    canvas.setLineWidth(0.4)
    for index, (result, letter) in enumerate(zip(form.results, str(form), strict=True)):
        fill, outline, colour = _FORM_COLOURS[result]
        canvas.setFillColor(pdf_colour(fill))
        canvas.setStrokeColor(pdf_colour(outline))
        canvas.rect(x + index * FORM_BOX, y, FORM_BOX - 1.4, FORM_BOX - 1.4, stroke=1, fill=1)
        draw_line(canvas, letter, x + index * FORM_BOX + 4.3, y + 2.2, BOLD, 6, colour, 0.5)
