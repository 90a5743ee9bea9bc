"""Documents, each of which is attached to a mail five times."""

import zlib
from collections.abc import Callable

from benchmarks.oversized.mails import with_attachments
from benchmarks.oversized.tables import ods, ods_cell, ods_row, xlsx, zipped


def docx(body: str, **parts: str) -> bytes:
    main = {"word/document.xml": f"<document><body><p><r><t>Train: Alt</t></r></p>{body}</body></document>"}
    return zipped(main | {f"word/{name}.xml": text for name, text in parts.items()})


def odt(body: str) -> bytes:
    return zipped({"content.xml": f"<document><body><text><p>Train: Alt</p>{body}</text></body></document>"})


def _stream(content: bytes, entries: bytes = b"") -> bytes:
    packed = zlib.compress(content)
    return b"<<%b/Filter/FlateDecode/Length %d>>stream\n%b\nendstream" % (entries, len(packed), packed)


def pdf(drawing: bytes, *, pages: int = 1, fonts: int = 1, letters: bytes = b"", form: bytes = b"") -> bytes:
    """Every page has the same drawing, which may use the font `/F0` and the form `/X`."""
    names = b"".join(b"/F%d 5 0 R" % n for n in range(fonts))
    resources = b"/Resources<</Font<<%b>>/XObject<</X 7 0 R>>>>" % names
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Count %d/Kids[%b]>>" % (pages, b"3 0 R " * pages),
        b"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R%b>>" % resources,
        _stream(b"BT/F0 9 Tf 9 800 Td(Train: Alt)Tj ET " + drawing),
        b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica%b>>" % (b"/ToUnicode 6 0 R" if letters else b""),
        _stream(letters),
        _stream(form, b"/Subtype/Form/BBox[0 0 9 9]" + resources),
    ]
    content, table = b"%PDF-1.4\n", b"xref\n0 8\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += b"%010d 00000 n \n" % len(content)
        content += b"%d 0 obj\n%b\nendobj\n" % (number, each)
    return content + table + b"trailer<</Size 8/Root 1 0 R>>\nstartxref\n%d\n%%%%EOF" % len(content)


_ALL_LETTERS = b"1 beginbfrange\n<0000> <FFFF> <0000>\nendbfrange\n"
DOCUMENTS: dict[str, Callable[[], bytes]] = {
    "many-runs.docx": lambda: docx("<r/>" * 990_000),
    "many-paragraphs.docx": lambda: docx("<p/>" * 990_000),
    "nested.docx": lambda: docx("", header1="<p>" * 200 + "<t>x</t>" * 4000 + "</p>" * 200),
    "many-files.docx": lambda: docx("", **{f"header{n}": "<p/>" for n in range(5000)}),
    "many-paragraphs.odt": lambda: odt("<p/>" * 990_000),
    "repeated-cells.ods": lambda: ods(ods_row(ods_cell("", 190) + ods_cell("x"), 200)),
    "empty-cells.xlsx": lambda: xlsx("<row>" + "<c/>" * 990_000 + "</row>"),
    "repeated-runs.xlsx": lambda: xlsx(
        '<row><c t="s"><v>0</v></c></row>' * 1000, strings="<sst><si>" + "<r/>" * 2000 + "</si>"
    ),
    "many-operations.pdf": lambda: pdf(b"q Q " * 49_000),
    "many-words.pdf": lambda: pdf(b"BT/F0 9 Tf " + b"1 1 Td(a)Tj " * 49_000 + b"ET"),
    "fewer-words.pdf": lambda: pdf(b"BT/F0 9 Tf " + b"1 1 Td(a)Tj " * 2500 + b"ET"),
    "long-array.pdf": lambda: pdf(b"BT/F0 9 Tf[" + b"(a)1" * 240_000 + b"]TJ ET"),
    "far-words.pdf": lambda: pdf(b"BT/F0 1 Tf " + b"900000 0 Td(a)Tj " * 2000 + b"ET"),
    "many-pages.pdf": lambda: pdf(b"", pages=1900),
    "many-fonts.pdf": lambda: pdf(b"", pages=20, fonts=2000),
    "large-fonts.pdf": lambda: pdf(b"", pages=20, fonts=20, letters=_ALL_LETTERS),
    "repeated-form.pdf": lambda: pdf(b"/X Do " * 99, pages=20, form=b"1 " * 490_000),
}


def _attached(make: Callable[[], bytes]) -> Callable[[], bytes]:
    return lambda: with_attachments(make(), 5)


FILES = {f"attached-{name}": _attached(make) for name, make in DOCUMENTS.items()}
