"""Prints PDFs through the system's print dialog."""

from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtCore import QBuffer, QByteArray
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from model.errors import Cancelled, Refusal
from reports.files import file_name
from reports.print_order import Page, collate
from resources.i18n import _

Bundles = Sequence[Sequence[bytes]]  # Each bundle holds the PDFs that go into one envelope.


def load_pdf(pdf: QPdfDocument, content: bytes) -> None:
    pdf.close()
    for earlier in pdf.findChildren(QBuffer):
        earlier.deleteLater()
    buffer = QBuffer(pdf)
    buffer.setData(QByteArray(content))
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    pdf.load(buffer)


def ask_printer(context: Context, name: str, paper: str, pages: int = 0) -> QPrinter | None:
    """Show the print dialog. If the number of `pages` is given, the GM may choose a range of them."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(file_name(name))  # "Print to file" proposes this name as the file's name.
    printer.setFullPage(True)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A4 if paper == "A4" else QPageSize.PageSizeId.Letter))
    dialog = QPrintDialog(printer, QApplication.activeModalWidget() or context.window)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, bool(pages))
    if pages:
        dialog.setMinMax(1, pages)
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def start_printing(context: Context, printer: QPrinter, make: Callable[[], Bundles]) -> None:
    context.run_long(
        _("Printing"),
        lambda progress: print_bundles(printer, make(), progress),
        done=_("Sent to the printer."),
    )


def print_bundles(printer: QPrinter, bundles: Bundles, progress: ProgressCallback) -> None:
    """Print all bundles as one job. No sheet of paper carries pages of two bundles."""

    from gui.shared.vector_pages import VectorPdf

    opened = cache(VectorPdf)
    counts = [[opened(content).page_count for content in bundle] for bundle in bundles]
    pages = _chosen(printer, collate(counts, duplex=printer.duplex() != QPrinter.DuplexMode.DuplexNone))
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal(_("The printer did not accept the job."))
    try:
        for index, page in enumerate(pages):
            progress(index, len(pages))
            if index:
                printer.newPage()
            if page is not None:
                sheet = printer.paperRect(QPrinter.Unit.DevicePixel)
                opened(bundles[page.bundle][page.part]).paint(painter, page.number, sheet)
    except Cancelled:
        printer.abort()
        raise
    finally:
        painter.end()


def _chosen(printer: QPrinter, pages: list[Page | None]) -> list[Page | None]:
    ranges = printer.pageRanges()
    if printer.printRange() == QPrinter.PrintRange.PageRange and not ranges.isEmpty():
        pages = [page for number, page in enumerate(pages, 1) if ranges.contains(number)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages = pages[::-1]
    return pages if printer.supportsMultipleCopies() else pages * printer.copyCount()
