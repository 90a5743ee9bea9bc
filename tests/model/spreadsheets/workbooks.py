"""Writes small workbooks in each format. A sheet is a dict of values by row and column, counted from 0."""

import datetime
import io
import struct
import zipfile

from openpyxl import Workbook

ERROR, FORMULA, SCORE = "#DIV/0!", "=1+1", datetime.time(3, 2)
HIDDEN = "Secret"  # A sheet of this name is hidden.


def cells(*rows):
    return {(y, x): value for y, row in enumerate(rows) for x, value in enumerate(row) if value is not None}


def xlsx(sheets):
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, values in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == HIDDEN else "visible"
        for (row, column), value in values.items():
            sheet.cell(row + 1, column + 1, value)
    book.save(out)
    return out.getvalue()


def edited(data, *replacements):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            for old, new in replacements:
                part = part.replace(old, new)
            target.writestr(name, part)
    return out.getvalue()


def strict_xlsx(sheets):
    usual, strict = b"schemas.openxmlformats.org/%b/2006/", b"purl.oclc.org/ooxml/%b/"
    return edited(
        xlsx(sheets), *((usual % name, strict % name) for name in (b"spreadsheetml", b"officeDocument"))
    )


def ods(sheets):
    body = ""
    for title, values in sheets.items():
        body += f'<table:table table:name="{title}" table:style-name="{"hidden" if title == HIDDEN else "shown"}">'
        next_row = 0
        for row in sorted({y for y, _x in values}):
            if row > next_row:
                body += f'<table:table-row table:number-rows-repeated="{row - next_row}">{_gap(1)}</table:table-row>'
            body, next_row, next_column = body + "<table:table-row>", row + 1, 0
            for column in sorted(x for y, x in values if y == row):
                body += _gap(column - next_column) + _ods_cell(values[row, column])
                next_column = column + 1
            body += _gap(1000) + "</table:table-row>"
        # LibreOffice fills a formatted sheet up with empty rows.
        body += f'<table:table-row table:number-rows-repeated="1000000">{_gap(1024)}</table:table-row></table:table>'
    styles = "".join(
        f'<style:style style:name="{name}" style:family="table"><style:table-properties table:display="{shown}"/>'
        "</style:style>"
        for name, shown in (("shown", "true"), ("hidden", "false"))
    )
    names = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("office", "table", "text", "style", "calcext"))
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {names}><office:automatic-styles>{styles}</office:automatic-styles>"
            f"<office:body><office:spreadsheet>{body}</office:spreadsheet></office:body></office:document-content>",
        )
    return out.getvalue()


def _gap(count):
    return f'<table:table-cell table:number-columns-repeated="{count}"/>' if count else ""


def _ods_cell(value):
    if value == FORMULA:
        return '<table:table-cell table:formula="of:=1+1"/>'
    if value == ERROR:
        kind = '"string" office:string-value="" calcext:value-type="error"'
    elif value == SCORE:
        kind = '"time" office:time-value="PT03H02M00S"'
    else:
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
    return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"


def xls(sheets):
    def begin(kind):
        return _record(0x809, struct.pack("<HH12x", 0x600, kind))

    end = _record(0x0A, b"")
    bodies = [
        begin(0x10) + b"".join(_xls_cell(*at, value) for at, value in sorted(values.items())) + end
        for values in sheets.values()
    ]
    head = begin(5) + b"".join(
        _record(0xE0, struct.pack("<HH16x", 0, form)) for form in (0, 20)
    )  # plain, h:mm
    position = len(head) + sum(12 + 2 * len(title) for title in sheets) + len(end)
    for title, body in zip(sheets, bodies, strict=True):
        head += _record(
            0x85, struct.pack("<IBxBB", position, title == HIDDEN, len(title), 1) + title.encode("utf-16-le")
        )
        position += len(body)
    return _compound_file((head + end + b"".join(bodies)).ljust(4096, b"\0"))


def _record(kind, body):
    return struct.pack("<HH", kind, len(body)) + body


def _xls_cell(row, column, value):
    place = struct.pack("<HHH", row, column, value == SCORE)
    if value == ERROR:
        return _record(0x205, place + b"\x07\x01")
    if isinstance(value, str):
        return _record(0x204, place + struct.pack("<HB", len(value), 1) + value.encode("utf-16-le"))
    return _record(0x203, place + struct.pack("<d", 182 / 1440 if value == SCORE else value))


def _compound_file(stream):
    """Sector 0 is the allocation table, sector 1 the directory, and the stream fills sectors 2 to 9."""

    def entry(name, kind, child, start, size):
        fields = struct.pack("<HBBiii36xiQ", 2 * len(name) + 2, kind, 1, -1, -1, child, start, size)
        return name.encode("utf-16-le").ljust(64, b"\0") + fields

    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H6x10i", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    table = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    directory = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, len(stream))
    return header.ljust(512, b"\xff") + table.ljust(512, b"\xff") + directory.ljust(512, b"\0") + stream
