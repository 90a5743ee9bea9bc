"""Writes small documents and Outlook messages."""

import io
import struct
import zipfile

from openpyxl import Workbook
from reportlab.platypus import SimpleDocTemplate

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
OPEN = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "table", "style")
)


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def docx(body, **others):
    parts = {"document": f"<w:body>{body}</w:body>", **others}
    return zipped({f"word/{name}.xml": f"<w:root {WORD}>{xml}</w:root>" for name, xml in parts.items()})


def open_document(body, kind="text"):
    style = '<style:style style:name="X"><style:text-properties style:text-line-through-style="solid"/></style:style>'
    content = f"{style}<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    return zipped({"content.xml": f"<office:document-content {OPEN}>{content}</office:document-content>"})


def xlsx(rows, change=lambda sheet: None):
    book, file = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file)
    return file.getvalue()


def pdf(*flowables, **options):
    file = io.BytesIO()
    SimpleDocTemplate(file, **options).build(list(flowables))
    return file.getvalue()


def msg(properties, attachments=()):
    """A compound file with one allocation table. Every stream is small, and so lies in the mini stream."""
    entries, mini, mini_table, end = [], b"", [], -2

    def add(name, kind, data=b"", children=()):
        nonlocal mini
        entry = [name, kind, -1, -1, len(mini_table) if data else end, len(data)]
        entries.append(entry)
        number, sectors = len(entries) - 1, -(-len(data) // 64)
        mini_table.extend([*range(len(mini_table) + 1, len(mini_table) + sectors), end][:sectors])
        mini += data.ljust(sectors * 64, b"\0")
        for child in children:
            added = add(*child)
            entries[added][2], entry[3] = entry[3], added
        return number

    def streams(values, header):
        found, table = [], bytes(header)
        for pid, value in values.items():
            if isinstance(value, int):
                table += struct.pack("<HHIQ", 0x40 if value > 1 << 32 else 3, pid, 6, value)
                continue
            kind, data = (0x102, value) if isinstance(value, bytes) else (0x1F, value.encode("utf-16-le"))
            table += struct.pack("<HHIQ", kind, pid, 6, len(data))
            found.append((f"__substg1.0_{pid:04X}{kind:04X}", 2, data))
        return [*found, ("__properties_version1.0", 2, table)]

    attached = [
        (f"__attach_version1.0_#{n:08X}", 1, b"", streams(each, 8)) for n, each in enumerate(attachments)
    ]
    add("Root Entry", 5, children=streams(properties, 32) + attached)
    table, body, starts = [-3], b"", []
    for part in (
        lambda: mini,
        lambda: struct.pack(f"<{len(mini_table)}i", *mini_table),
        lambda: _directory(entries),
    ):
        entries[0][4:] = 1, len(mini)
        sectors = -(-len(part()) // 512)
        starts.append(len(table))
        table += [*range(len(table) + 1, len(table) + sectors), end]
        body += part().ljust(sectors * 512, b"\0")
    fields = (0x3E, 3, 0xFFFE, 9, 6, 0, 1, starts[2], 0, 4096, starts[1], starts[2] - starts[1], end, 0, 0)
    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack("<16x5H6x10i", *fields)
    return header.ljust(512, b"\xff") + struct.pack(f"<{len(table)}i", *table).ljust(512, b"\xff") + body


def _directory(entries):
    return b"".join(
        struct.pack(
            "<64sHBB3i36xiQ", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, -1, right, child, *place
        )
        for name, kind, right, child, *place in entries
    )
