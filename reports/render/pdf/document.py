"""A document as PDF."""

from io import BytesIO
from threading import Lock

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate

from reports.document import Document
from reports.render.pdf.blocks import Typesetter
from reports.render.pdf.fonts import BOLD, SANS, draw_line, load_font, pdf_colour
from reports.render.plain import one_line
from reports.render.shapes import MUTED, RULE
from resources.i18n import _, in_language

_SIDE, _TOP, _FOOT = 42.0, 40.0, 50.0
_FONTS_IN_USE = Lock()  # All threads share reportlab's fonts, and each font keeps a read position.

rl_config.useA85 = 0  # Binary streams are smaller, and much quicker to write.


def render_pdf(document: Document) -> bytes:
    """The same document always gives the same bytes."""
    with _FONTS_IN_USE, in_language(document.language):
        load_font(SANS)
        width, height = size = A4 if document.paper == "A4" else LETTER
        frame = Frame(_SIDE, _FOOT, width - 2 * _SIDE, height - _TOP - _FOOT, 0, 0, 0, 0)
        typesetter = Typesetter(document, width - 2 * _SIDE, height - _TOP - _FOOT)
        output = BytesIO()
        template = _UnsavedTemplate(
            output,
            pagesize=size,
            pageTemplates=[
                PageTemplate(
                    frames=[frame], onPageEnd=lambda c, _t: _draw_footer(c, document, width, typesetter.pages)
                )
            ],
            title=one_line(f"{document.title} · {document.issue}"),
            subject=one_line(document.audience_label()),
            author=one_line(document.kicker),
            creator="Hyper-United GM",
            lang=document.language,
            initialFontName=SANS,
            invariant=True,
        )
        template.build(typesetter.flowables())
        _fill_in_page_numbers(template.canv, typesetter.pages)
        template.canv.save()
        return output.getvalue()


class _UnsavedTemplate(BaseDocTemplate):
    _doSave = False  # noqa: N815 (reportlab must not save yet, because page numbers are added first)


def _draw_footer(canvas: Canvas, document: Document, width: float, pages: dict[str, int]) -> None:
    """The footer names the current section, because a section can run over several pages."""
    starts = [
        (pages[key], s.title) for i, s in enumerate(document.sections) if (key := f"section{i}") in pages
    ]
    running = [title for page, title in starts if page < canvas.getPageNumber()][-1:]
    begun = [title for page, title in starts if page == canvas.getPageNumber()]
    where = " · ".join([document.title, document.issue, *(begun or running)[:1]])
    room = width - 2 * _SIDE
    canvas.setFillColor(pdf_colour(RULE))
    canvas.rect(_SIDE, 40, room, 0.4, stroke=0, fill=1)
    draw_line(canvas, where, _SIDE, 30, SANS, 7, MUTED, room=room * 0.45)
    draw_line(canvas, document.audience_label(), width - _SIDE - 42, 30, SANS, 7, MUTED, 1, room * 0.44)
    draw_line(canvas, _("Page {number}", number=canvas.getPageNumber()), width - _SIDE, 30, BOLD, 7, anchor=1)


def _fill_in_page_numbers(canvas: Canvas, pages: dict[str, int]) -> None:
    for key, page in pages.items():
        if key.startswith("section"):
            canvas.beginForm(key, -30, -5, 5, 15)
            draw_line(canvas, str(page), 0, 0, BOLD, 9, anchor=1)
            canvas.endForm()
