"""An order in a document reads like the same order in a mail, and whatever cannot be read is named."""

import io

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject
from reportlab import platypus
from reportlab.platypus import Paragraph, Table

from model.inbox.html_to_text import html_to_text
from tests.model.inbox.office_files import docx, open_document, pdf, run, xlsx, zipped
from tests.model.inbox.test_mail_files import WESTERN, attached, unpack
from tests.model.orders.nordstern import CLEAN, printed, read

LINES = WESTERN.replace("&", "&amp;").splitlines()
GRID = [["", "Spieltag 1", "Spieltag 2"], ["T", "Berg", "Alt"], ["A", "", "Dorn"], ["V", "Eck, Fink", "Gans"]]
TABBED = "".join("\t".join(row) + "\n" for row in GRID)


def nested(rows, row_tag, cell):
    return "".join(f"<{row_tag}>{''.join(map(cell.format, row))}</{row_tag}>" for row in rows)


def open_table(rows):
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    filler = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    return f"<table:table>{nested(rows, 'table:table-row', cell)}{filler}</table:table>"


def text_of(tmp_path, data):
    (only,) = unpack(tmp_path, data, "zug").mails
    return only.text


ORDERS = {
    "docx": lambda: docx("".join(f"<w:p>{run(line[:4])}{run(line[4:])}</w:p>" for line in LINES)),
    "odt": lambda: open_document("".join(f"<text:p>{line}</text:p>" for line in LINES)),
    "xlsx": lambda: xlsx(line.split(": ", 1) for line in WESTERN.splitlines()),
    "ods": lambda: open_document(open_table([line.split(": ", 1) for line in LINES]), "spreadsheet"),
    "pdf": lambda: pdf(*map(Paragraph, LINES)),
}


@pytest.mark.parametrize("kind", ORDERS)
def test_a_document_gives_its_order_alone_and_as_an_attachment(tmp_path, kind):
    message = attached(ORDERS[kind](), f"zug.{kind}")
    message.get_body().set_content("Hallo!\n")
    for data in (ORDERS[kind](), bytes(message)):
        reading = read(text_of(tmp_path, data))
        assert (reading.faults, printed(reading)) == ((), CLEAN)


@pytest.mark.parametrize(
    "write",
    [
        lambda: docx(f"<w:tbl>{nested(GRID, 'w:tr', '<w:tc><w:p>' + run('{}') + '</w:p></w:tc>')}</w:tbl>"),
        lambda: open_document(open_table(GRID)),
        lambda: xlsx([[None, *row] for row in GRID]),
        lambda: pdf(Table(GRID, colWidths=120, style=[("GRID", (0, 0), (-1, -1), 1, "black")])),
        lambda: f"<html><table>{nested(GRID, 'tr', '<td><p>{}</p></td>')}</table>".encode(),
    ],
)
def test_a_table_keeps_each_cell_in_its_column(tmp_path, write):
    assert text_of(tmp_path, write()) == TABBED


@pytest.mark.parametrize(
    ("row", "lines"),
    [
        ("<td>V<td>Eck<br>Fink<td>Gans<br>Hahn", "V\tEck\tGans\n\tFink\tHahn"),
        ("<td>T<td colspan=2>Berg", "T\tBerg\tBerg"),
        ("<td>Training<td colspan=2>Berg", "Training\tBerg"),
        ("<td rowspan=2>V<td>Eck<td>Gans<tr><td>Fink<td>Hahn", "V\tEck\tGans\n\tFink\tHahn"),
    ],
)
def test_merged_cells_and_cells_of_several_lines_keep_their_columns(row, lines):
    assert html_to_text(f"<table><tr><td><td>1<td>2<tr>{row}</table>", 999) == f"\t1\t2\n{lines}\n"


def test_whole_lineups_side_by_side_are_read_one_after_the_other():
    html = "<table><tr><td>Spieltag 1<td>Spieltag 2<tr><td>T: Berg<br>A: Eck<td>T: Alt<br>A: Fink</table>"
    assert html_to_text(html, 999) == "Spieltag 1\nT: Berg\nA: Eck\nSpieltag 2\nT: Alt\nA: Fink\n"


STRUCK_STYLE = '<w:style w:styleId="X"><w:rPr><w:strike/></w:rPr></w:style>'
DELETION = '<text:changed-region text:id="c"><text:deletion><text:p>Han</text:p></text:deletion></text:changed-region>'


@pytest.mark.parametrize(
    "write",
    [
        lambda: docx(f"<w:p>{run('Sell: ')}{run('Han', '<w:strike/>')}</w:p>"),
        lambda: docx(
            f"<w:p><w:ins>{run('Sell: ')}</w:ins><w:del><w:r><w:delText>Han</w:delText></w:r></w:del></w:p>"
        ),
        lambda: docx(
            "<w:p>" + run("Sell: ") + run("Han", '<w:rStyle w:val="X"/>') + "</w:p>", styles=STRUCK_STYLE
        ),
        lambda: open_document('<text:p>Sell: <text:span text:style-name="X">Han</text:span></text:p>'),
        lambda: open_document(
            f"<text:tracked-changes>{DELETION}</text:tracked-changes>"
            '<text:p>Sell: <text:change text:change-id="c"/></text:p>'
        ),
        lambda: xlsx([["Sell:", "Han"]], lambda sheet: setattr(sheet["B1"], "font", Font(strike=True))),
        lambda: xlsx([[CellRichText("Sell: ", TextBlock(InlineFont(strike=True), "Han"))]]),
        lambda: pdf(Paragraph("Sell: <strike>Han</strike>")),
    ],
)
def test_what_a_document_strikes_out_or_deletes_is_asked_about(tmp_path, write):
    text = text_of(tmp_path, write())
    reading = read(WESTERN + text)
    assert ("Han~~" in text, "Sell" in printed(reading), len(reading.faults)) == (True, False, 1)


def test_an_underline_in_a_pdf_strikes_nothing_out(tmp_path):
    assert text_of(tmp_path, pdf(Paragraph("<u>Sell: Han</u><br/>Train: Heim"))) == "Sell: Han\nTrain: Heim\n"


def test_a_page_header_and_a_footnote_are_read(tmp_path):
    note = f'<w:footnote w:id="2"><w:p>{run("nur falls")}</w:p></w:footnote>'
    body = f'<w:p>{run("Sell: Han")}<w:r><w:footnoteReference w:id="2"/></w:r></w:p>'
    data = docx(body, footnotes=note, header1=f"<w:p>{run('Club: Aue')}</w:p>")
    assert text_of(tmp_path, data) == "Club: Aue\nSell: Han (nur falls)\n"


def scan():
    picture = io.BytesIO()
    Image.new("L", (9, 9)).save(picture, "png")
    return pdf(platypus.Image(picture, 400, 600))


def pdf_of(content, pages=1):
    writer, stream, file = PdfWriter(), DecodedStreamObject(), io.BytesIO()
    stream.set_data(content)
    for _page in range(pages):
        writer.add_blank_page(99, 99).replace_contents(stream.flate_encode())
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize(
    ("write", "why"),
    [
        (scan, "a scan or a picture"),
        (lambda: pdf(Paragraph("Sell: Han"), encrypt="secret"), "needs a password"),
        (lambda: zipped({"META-INF/manifest.xml": "<m><encryption-data/></m>"}), "needs a password"),
        (lambda: ORDERS["docx"]()[:200], "damaged"),
        (lambda: zipped({"zug.txt": "Sell: Han"}), "an archive or an unknown format"),
        (lambda: b"\xd0\xcf\x11\xe0", "an old Office format"),
        (lambda: docx("<w:p/>" * 1_000_000), "too large for an order: the limit is 4 MB of unpacked XML"),
        (
            lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}),
            "too large for an order: the limit is 4 MB of unpacked XML",
        ),
        (
            lambda: open_document(
                open_table([]).replace(
                    "<table:table-cell/>", "<table:table-cell><text:p>x</text:p></table:table-cell>"
                )
            ),
            "too large for an order: the limit is 2 MB of repeated cells",
        ),
        (
            lambda: pdf_of(b"q Q " * 2_000_000),
            "too large for an order: the limit is 1 MB of unpacked drawing commands",
        ),
        (lambda: pdf_of(b"", pages=21), "too large for an order: the limit is 20 pages"),
    ],
)
def test_a_document_that_cannot_be_read_is_named_with_the_cause(tmp_path, write, why):
    data = write()
    (refusal,) = unpack(tmp_path, data, "zug").refused
    faults = read(text_of(tmp_path, bytes(attached(data, "zug"))), address="tom@example.org").faults
    assert why in refusal
    assert any(f"zug ({why})" in fault.text for fault in faults)


def test_our_own_report_is_no_order(tmp_path):
    sheet = pdf(Paragraph("Sell: Han"), creator="Hyper-United GM")
    assert "Han" not in text_of(tmp_path, bytes(attached(sheet, "sheet.pdf")))
    assert "no order" in unpack(tmp_path, sheet).refused[0]
