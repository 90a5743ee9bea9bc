"""Tables of squads, as CSV files and workbooks."""

import io
import struct
from collections.abc import Callable
from hashlib import sha256
from zipfile import ZIP_DEFLATED, ZipFile

HEADER = "club,name,rows,age,level\n"
_TABLE = HEADER + "Aue,Jo Berg,T,I,5\nBonn,Al Alt,T,I,5\n"
_ROWS = [line.split(",") for line in _TABLE.splitlines()]
_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts: dict[str, str]) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return content.getvalue()


def word(number: int) -> str:
    """A name that looks like no other."""
    return "".join(chr(97 + byte % 26) for byte in sha256(b"%d" % number).digest()[:7]).title()


def xlsx_row(cells: list[str]) -> str:
    return "<row>" + "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in cells) + "</row>"


def _link(kind: str, target: str) -> str:
    return f'<Relationships><Relationship Id="a" Type="{_LINKS}/{kind}" Target="{target}"/></Relationships>'


def xlsx(rows: str = "", *, strings: str = "<sst>", sheets: int = 1, styles: str = "") -> bytes:
    """A workbook with two players, and these rows below them."""
    players = "".join(map(xlsx_row, _ROWS))
    names = "".join(f'<sheet name="S{n}" sheetId="{n + 1}" r:id="a"/>' for n in range(sheets))
    return zipped({
        "_rels/.rels": _link("officeDocument", "xl/workbook.xml"),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_LINKS}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _link("worksheet", "worksheets/a.xml"),
        "xl/worksheets/a.xml": f"<worksheet {_MAIN}><sheetData>{players}{rows}</sheetData></worksheet>",
        "xl/sharedStrings.xml": f"{strings}</sst>",
        "xl/styles.xml": f"<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>",
    })  # fmt: skip


def ods_cell(text: str, times: int = 1) -> str:
    kind = ' office:value-type="string"' if text else ""
    inner = f"<text:p>{text}</text:p>" if text else ""
    return f'<table:table-cell table:number-columns-repeated="{times}"{kind}>{inner}</table:table-cell>'


def ods_row(cells: str, times: int = 1) -> str:
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def ods(rows: str = "") -> bytes:
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    players = "".join(ods_row("".join(map(ods_cell, row))) for row in _ROWS)
    sheet = (
        f'<office:spreadsheet><table:table table:name="S">{players}{rows}</table:table></office:spreadsheet>'
    )
    return zipped({
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"<office:document {spaces}><office:body>{sheet}</office:body></office:document>",
    })  # fmt: skip


def _record(kind: int, body: bytes = b"") -> bytes:
    return struct.pack("<HH", kind, len(body)) + body


def xls(rows: int, length: int, sheets: int = 1) -> bytes:
    """A workbook of the old format, in which each row has the same text of this length in its one cell."""
    text = b"x" * length
    strings = _record(0xFC, struct.pack("<IIHB", rows, 1, length, 0) + text[:8000])
    strings += b"".join(_record(0x3C, b"\0" + text[at : at + 8000]) for at in range(8000, length, 8000))
    start = 20 + 17 * sheets + len(strings) + 4
    names = b"".join(_record(0x85, struct.pack("<IHBB", start, 0, 5, 0) + b"%05d" % n) for n in range(sheets))
    cells = b"".join(_record(0xFD, struct.pack("<HHHI", row, 0, 0, 0)) for row in range(rows))
    begin = [_record(0x809, struct.pack("<HH12x", 0x600, kind)) for kind in (5, 16)]
    stream = begin[0] + names + strings + _record(0x0A) + begin[1] + cells + _record(0x0A)
    sectors = max(9, -(-len(stream) // 512))
    tables, end, free = sectors // 126 + 1, 0xFFFFFFFE, 0xFFFFFFFF
    links = [*range(1, sectors), end, end, *[0xFFFFFFFD] * tables]
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H10x8I", 0x3E, 3, 0xFFFE, 9, 6, tables, sectors, 0, 4096, end, 0, end, 0
    )
    header += struct.pack("<109I", *range(sectors + 1, sectors + 1 + tables), *[free] * (109 - tables))
    entries = b"".join(
        struct.pack("<64sHBB3I36xIQ", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, free, free, *rest)
        for name, kind, *rest in (("Root Entry", 5, 1, end, 0), ("Workbook", 2, free, 0, 512 * sectors))
    )
    table = struct.pack(f"<{len(links)}I", *links).ljust(512 * tables, b"\xff")
    return header + stream.ljust(512 * sectors, b"\0") + entries.ljust(512, b"\0") + table


def _csv(rows: str) -> bytes:
    return (_TABLE + rows).encode()


def _divisions(clubs: int, size: int) -> bytes:
    return (
        "division," + HEADER + "".join(f"D{n // size},{word(n)},Jo,T,I,5\n" for n in range(clubs))
    ).encode()


def _results(rows: int, clubs: int) -> bytes:
    matches = (
        f"{n // clubs % 200 + 1},{word(n % clubs)},{word(n * n % (3 * clubs))},1,0\n" for n in range(rows)
    )
    return ("matchday,home,away,home_goals,away_goals\n" + "".join(matches)).encode()


RESULTS: dict[str, Callable[[], bytes]] = {
    "ordinary-results.csv": lambda: _results(2, 2),
    "many-results.csv": lambda: _results(20_000, 100),
    "many-opponents.csv": lambda: _results(20_000, 4000),
}

_VALUE = "<c><v>1</v></c>"
FILES: dict[str, Callable[[], bytes]] = {
    "ordinary.xlsx": xlsx,
    "far-row.xlsx": lambda: xlsx('<row r="2000000000"><c r="A2000000000"><v>1</v></c></row>'),
    "last-row.xlsx": lambda: xlsx('<row r="1048576"><c r="I1048576"><v>1</v></c></row>'),
    "past-last-row.xlsx": lambda: xlsx('<row r="1999999"><c r="A1999999"><v>1</v></c></row>'),
    "far-column.xlsx": lambda: xlsx("".join(f'<row r="{n}"><c r="XFD{n}"/></row>' for n in range(4, 20_000))),
    "long-address.xlsx": lambda: xlsx(f'<row><c r="{"A" * 1_000_000}4"/></row>'),
    "empty-cells.xlsx": lambda: xlsx(("<row>" + "<c/>" * 1000 + "</row>") * 20_000),
    "fewer-empty-cells.xlsx": lambda: xlsx(("<row>" + "<c/>" * 1000 + "</row>") * 390),
    "empty-rows.xlsx": lambda: xlsx("<row/>" * 10_000_000),
    "wide-rows.xlsx": lambda: xlsx(
        "".join(f'<row><c r="GR{n}"><v>1</v></c></row>' for n in range(4, 49_000))
    ),
    "faulty-rows.xlsx": lambda: xlsx(f"<row>{_VALUE}</row>" * 99_000),
    "same-player.xlsx": lambda: xlsx(xlsx_row(_ROWS[1]) * 19_000),
    "repeated-text.xlsx": lambda: xlsx(
        '<row><c t="s"><v>0</v></c></row>' * 50_000, strings=f"<sst><si><t>{'ä ' * 16_000}</t></si>"
    ),
    "long-text.xlsx": lambda: xlsx(xlsx_row(["ä " * 30_000_000])),
    "many-texts.xlsx": lambda: xlsx(strings="<sst>" + "<si><t>a</t></si>" * 5_000_000),
    "claimed-texts.xlsx": lambda: xlsx(strings='<sst count="1" uniqueCount="4000000000">'),
    "many-styles.xlsx": lambda: xlsx(styles="<xf/>" * 10_000_000),
    "many-sheets.xlsx": lambda: xlsx(sheets=20_000),
    "fewer-sheets.xlsx": lambda: xlsx(xlsx_row(_ROWS[1]) * 27, sheets=300),
    "repeated-cells.ods": lambda: ods(ods_row(ods_cell("x", 100), 99_000)),
    "repeated-text.ods": lambda: ods(ods_row(ods_cell("x" * 30_000), 99_000)),
    "repeated-spaces.ods": lambda: ods(ods_row(ods_cell('<text:s text:c="2000000000"/>'))),
    "repeated-errors.ods": lambda: ods(
        ods_row('<table:table-cell table:formula="of:=1" table:number-columns-repeated="100"/>', 99_000)
    ),
    "last-row.ods": lambda: ods(ods_row(ods_cell(""), 1_048_000) + ods_row(ods_cell("", 8) + ods_cell("x"))),
    "far-row.ods": lambda: ods(ods_row(ods_cell(""), 990_000) + ods_row(ods_cell("", 4) + ods_cell("x"))),
    "empty-cells.ods": lambda: ods(ods_row("<table:table-cell/>" * 1000) * 5000),
    "repeated-text.xls": lambda: xls(60_000, 32_000),
    "many-sheets.xls": lambda: xls(20_000, 1, sheets=5000),
    "empty-lines.csv": lambda: _csv("\n" * 20_000_000 + "x"),
    "empty-cells.csv": lambda: _csv("," * 20_000_000 + "x"),
    "empty-rows.csv": lambda: _csv(",,,,\n" * 1_048_000),
    "open-quotes.csv": lambda: _csv('"a,' * 300_000),
    "long-cell.csv": lambda: _csv(f"Aue,{'ä (' * 40_000},{'V' * 100_000},{'I' * 100_000},{'9' * 100_000}"),
    "faulty-rows.csv": lambda: _csv("x\n" * 99_000),
    "many-clubs.csv": lambda: _csv("".join(f"{word(n)},Jo,T,I,5\n" for n in range(20_000))),
    "many-divisions.csv": lambda: _divisions(2048, 128),
    "largest-divisions.csv": lambda: _divisions(384, 128),
    "most-divisions.csv": lambda: _divisions(1000, 2),
    "large-squad.csv": lambda: _csv("".join(f"Aue,{word(n)},T,I,5\n" for n in range(10_000))),
}
