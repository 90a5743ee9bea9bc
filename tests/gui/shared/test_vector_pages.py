from dataclasses import replace
from io import BytesIO

from PIL import Image, ImageChops, ImageStat
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtPdf import QPdfDocument

from gui.shared.printing import load_pdf
from gui.shared.vector_pages import VectorPdf
from model.clubs.crest_design import generated_crest
from reports import document as d
from reports.files import render
from tests.reports.render.test_renderers import document, everywhere

SIZE = QSize(1190, 1684)


def coarse(paint):
    image = QImage(SIZE, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        paint(painter)
    return Image.frombytes("RGBX", SIZE.toTuple(), bytes(image.constBits())).convert("L").reduce(12)


def test_a_printed_page_looks_as_qts_own_viewer_shows_it(qapp):
    name, logo = "Şener Ωμέγα ★", BytesIO()
    Image.new("RGBA", (9, 9), "#ff000080").save(logo, "PNG")
    blocks = (d.Contents("Contents"), *everywhere(name), d.Portrait(name, "Place 1", "word " * 99))
    content = render(
        replace(document(*blocks), crests=((name, generated_crest(name)),), logo=logo.getvalue())
    )
    load_pdf(viewer := QPdfDocument(), content)
    shown = coarse(lambda painter: painter.drawImage(0, 0, viewer.render(0, SIZE)))
    printed = coarse(lambda painter: VectorPdf(content).paint(painter, 0, QRectF(0, 0, *SIZE.toTuple())))
    assert ImageStat.Stat(shown).extrema[0][0] < 90
    assert ImageStat.Stat(ImageChops.difference(shown, printed)).extrema[0][1] < 45
