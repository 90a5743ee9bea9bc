"""The preview of a document as a PDF, from which it can be saved or printed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPalette
from PySide6.QtPdf import QPdfBookmarkModel, QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QMenu, QWidget

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.shared.printing import ask_printer, load_pdf, start_printing
from gui.widgets.buttons import button, icon_button
from gui.widgets.cards import Notice
from gui.widgets.labels import BadgeLabel, muted
from gui.widgets.layout import column, row
from gui.widgets.theme import colours
from model.errors import Refusal
from reports.document import Audience, Document
from reports.files import file_name, render, save_document
from resources.i18n import _

ZOOM_STEP = 1.2


class PdfPagesView(QPdfView):
    def __init__(self) -> None:
        super().__init__()
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.setPageSpacing(10)
        self.setAccessibleName(_("Preview"))
        palette = self.palette()
        palette.setColor(QPalette.ColorRole.Dark, QColor(colours().border))
        self.setPalette(palette)

    def zoom(self, factor: float) -> None:
        if self.zoomMode() != QPdfView.ZoomMode.Custom and self.document().pageCount():
            inches = self.document().pagePointSize(0).width() / 72
            self.setZoomFactor(self.viewport().width() / inches / self.screen().logicalDotsPerInch())
        self.setZoomMode(QPdfView.ZoomMode.Custom)
        self.setZoomFactor(min(4.0, max(0.3, self.zoomFactor() * factor)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.verticalScrollBar()
        if event.key() in (Qt.Key.Key_Plus, Qt.Key.Key_Minus):
            self.zoom(ZOOM_STEP if event.key() == Qt.Key.Key_Plus else 1 / ZOOM_STEP)
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            bar.setValue(0 if event.key() == Qt.Key.Key_Home else bar.maximum())
        else:
            super().keyPressEvent(event)


class DocumentPreview(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self.document: Document | None = None
        self._content = b""
        self.pages = PdfPagesView()
        self.pdf = QPdfDocument(self)
        self.pages.setDocument(self.pdf)
        self._bookmarks = QPdfBookmarkModel(self)
        self._bookmarks.setDocument(self.pdf)
        self.audience, self.position, self.notice = BadgeLabel(), muted(wrap=False), Notice()
        self.chapters = QComboBox()
        self.chapters.setAccessibleName(_("Contents"))
        self.chapters.setFixedWidth(170)
        self.chapters.activated.connect(self._jump)
        self.pages.pageNavigator().currentPageChanged.connect(self._show_position)
        self.save_button = button(_("report|Save as"), icon="export")
        self.save_menu = QMenu(self.save_button)
        formats = {".pdf": _("PDF…"), ".html": _("Web page…"), ".txt": _("Plain text…")}
        for ending, title in formats.items():
            self.save_menu.addAction(title, partial(self.save, ending))
        self.save_menu.addAction(_("Copy the text for a forum"), self.copy_text)
        self.save_button.setMenu(self.save_menu)
        self.print_button = button(_("Print…"), self.print)
        tools = row(
            self.chapters,
            icon_button("minus", _("Zoom out"), lambda: self.pages.zoom(1 / ZOOM_STEP)),
            icon_button("plus", _("Zoom in"), lambda: self.pages.zoom(ZOOM_STEP)),
            icon_button(
                "search", _("Fit to width"), lambda: self.pages.setZoomMode(QPdfView.ZoomMode.FitToWidth)
            ),
            self.position,
            None,
            self.audience,
            self.save_button,
            self.print_button,
            spacing=6,
        )
        self.setLayout(column(tools, self.notice, self.pages))
        self.setFocusProxy(self.pages)
        self._enable(False)

    def prepare(self, make: Callable[[], Document]) -> None:
        """Make a document in the background and show it. Meanwhile the previous one cannot be saved or printed."""

        def work(progress: ProgressCallback) -> tuple[Document, bytes] | Refusal:
            try:
                progress(0, 2)  # This raises `Cancelled` if another document has been chosen since.
                document = make()
                progress(1, 2)
                return document, render(document)
            except Refusal as refusal:
                return refusal

        self._enable(False)
        self.position.setText(_("Typesetting…"))
        self.context.compute(self, work, self._deliver)

    def _deliver(self, made: tuple[Document, bytes] | Refusal) -> None:
        if isinstance(made, Refusal):
            self.document, self._content = None, b""
            self.pdf.close()
            self.chapters.clear()
            self.audience.set("")
            self.position.clear()
            self.notice.set(str(made))
        else:
            self.show_pdf(*made)

    def show_pdf(self, document: Document, content: bytes) -> None:
        same = self.document is not None and self.document.name == document.name
        bar = self.pages.verticalScrollBar()
        place = bar.value() if same else 0
        if content != self._content:
            load_pdf(self.pdf, content)
            bar.setValue(place)
        self.document, self._content = document, content
        words = {
            Audience.PUBLIC: _("audience|Public"),
            Audience.MANAGER: _("One manager"),
            Audience.GM: _("GM only"),
        }
        public = document.audience is Audience.PUBLIC
        self.audience.set(
            words[document.audience], "good" if public else "warning", document.audience_label()
        )
        self.notice.set("")
        self._list_chapters()
        self._show_position()
        self._enable(True)

    def _enable(self, ready: bool) -> None:
        for widget in (self.save_button, self.print_button, self.chapters):
            widget.setEnabled(ready)

    def _list_chapters(self) -> None:
        marks = self._bookmarks
        self.chapters.clear()
        self.chapters.addItem(_("Contents"), 0)
        for index in (marks.index(line, 0) for line in range(marks.rowCount())):
            title, page = (index.data(role.value) for role in (marks.Role.Title, marks.Role.Page))
            self.chapters.addItem(title, page)

    def _jump(self) -> None:
        self.pages.pageNavigator().jump(self.chapters.currentData(), QPointF())

    def _show_position(self) -> None:
        page = self.pages.pageNavigator().currentPage() + 1
        self.position.setText(_("Page {number} of {count}", number=page, count=self.pdf.pageCount()))

    def save(self, ending: str = ".pdf") -> None:
        document = self.document
        if document is None or not self.save_button.isEnabled():
            return
        if path := self.context.ask_save_path(
            _("Save document"), file_name(document.name) + ending, f"*{ending}"
        ):
            self.context.run(
                lambda: save_document(document, path), done=_("Saved as {name}.", name=path.name)
            )

    def copy_text(self) -> None:
        if self.document is not None:
            QApplication.clipboard().setText(render(self.document, ".txt").decode())
            self.context.toast(_("The text is on the clipboard."))

    def print(self) -> None:
        document, content = self.document, self._content
        if document is None or not self.print_button.isEnabled():
            return
        if printer := ask_printer(self.context, document.name, document.paper, self.pdf.pageCount()):
            start_printing(self.context, printer, lambda: [[content]])


class PreviewDialog(QDialog):
    def __init__(self, context: Context, document: Document, content: bytes) -> None:
        super().__init__(QApplication.activeModalWidget() or context.window)
        self.setWindowTitle(f"{document.title} · {document.issue}")
        self.preview = DocumentPreview(context)
        layout = column(self.preview, row(None, button(_("Close"), self.accept)))
        layout.setContentsMargins(14, 14, 14, 12)
        self.setLayout(layout)
        self.resize(900, max(560, context.window.height() - 40))
        self.preview.show_pdf(document, content)
        self.preview.setFocus()


def show_document(context: Context, make: Callable[[], Document]) -> None:
    """Make a document off the GUI thread, and show it in a dialog from which it can be saved or printed."""

    def work(progress: object) -> tuple[Document, bytes]:
        document = make()
        return document, render(document)

    def show(made: tuple[Document, bytes]) -> None:
        dialog = PreviewDialog(context, *made)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    context.run_long(_("Typesetting…"), work, then=show, cancellable=False)
