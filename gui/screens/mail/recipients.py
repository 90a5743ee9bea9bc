"""The list of a mailing's recipients, with the selected club's letter beside it."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTemporaryDir, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFormLayout, QPlainTextEdit, QWidget

from gui.base.context import Context
from gui.shared.document_preview import show_document
from gui.shared.mail.statuses import STATUSES, status_badge
from gui.widgets.buttons import button
from gui.widgets.cards import Card, Notice
from gui.widgets.labels import Badge, ElidedLabel, muted, plain_tip
from gui.widgets.layout import clear, column, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.errors import Refusal
from reports.document import Audience, Document
from reports.mail.letters import Delivery
from reports.mail.message import attachment_name
from reports.order_page.page import page_attachment
from resources.i18n import _


def _tally(envelopes: Sequence[Delivery]) -> str:
    counts = Counter(each.status for each in envelopes)
    return " · ".join(f"{counts[s]} {_(word)}" for s, (word, _tone) in STATUSES.items() if counts[s])


def _badge(envelope: Delivery) -> Badge:
    return status_badge(envelope.status, envelope.at, envelope.detail)


class LetterView(Card):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        self._shown: tuple[tuple[Document, ...], str] = ((), "")
        self._pages: QTemporaryDir | None = None  # It is deleted with the screen.
        self.to, self.subject = ElidedLabel(), ElidedLabel(role="strong")
        self.text, self.state, self.attachments = (
            QPlainTextEdit(readOnly=True, tabChangesFocus=True),
            Notice(),
            row(),
        )
        self.text.setAccessibleName(_("mail|Text"))
        head = QFormLayout()
        head.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        head.addRow(muted(_("mail|To"), wrap=False), self.to)
        head.addRow(muted(_("mail|Subject"), wrap=False), self.subject)
        self.add(head, self.state, self.text, self.attachments)

    def show_envelope(self, envelope: Delivery) -> None:
        letter, manager = envelope.letter, envelope.manager
        both = manager.name and manager.email
        self.to.setText(f"{manager.name} <{manager.email}>" if both else manager.name or manager.email)
        self.subject.setText(letter.subject)
        self.subject.setToolTip(plain_tip(letter.subject))
        if self.text.toPlainText() != letter.body:
            self.text.setPlainText(letter.body)
        badge = _badge(envelope)
        self.state.set(badge.tip, "info" if badge.tone == "muted" else badge.tone)
        if (letter.documents, letter.page) == self._shown:
            return
        self._shown = letter.documents, letter.page
        clear(self.attachments)
        before: QWidget = self.text
        for document in letter.documents:
            public = document.audience is Audience.PUBLIC
            opener = button(
                _("Report (PDF)") if public else _("His club sheet (PDF)"),
                partial(self._open, document),
                icon="report" if public else "lock",
                tip=f"{attachment_name(document)}\n{document.audience_label()}",
            )
            self.attachments.addWidget(opener)
            QWidget.setTabOrder(before, opener)
            before = opener
        if letter.page:
            tip = _("The page that is attached opens in your browser.")
            opener = button(_("Order page"), partial(self._open_page, letter.page), icon="pitch", tip=tip)
            self.attachments.addWidget(opener)
            QWidget.setTabOrder(before, opener)
        self.attachments.addStretch(1)

    def _open_page(self, data: str) -> None:
        self._pages = self._pages or QTemporaryDir()
        name, content = page_attachment(data)
        with self.context.attempt():
            (path := Path(self._pages.path(), name)).write_bytes(content)
            if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
                raise Refusal(_("No browser could be started. The page is in {file}.", file=path))

    def _open(self, document: Document) -> None:
        show_document(self.context, lambda: document)


class Recipients(QWidget):
    """The widgets in `tools` are placed below the list."""

    def __init__(self, context: Context, *tools: QWidget) -> None:
        super().__init__()
        columns: list[Column[Delivery]] = [
            Column(_("Club"), lambda e: e.letter.club, tip=lambda e: e.manager.name),
            Column(_("mail|Address"), lambda e: e.manager.email, tip=lambda e: e.manager.email, stretch=True),
            Column(
                _("mail|Status"), lambda e: _badge(e).text, text=lambda e: "", badges=lambda e: [_badge(e)]
            ),
        ]
        self.table = Table(context, columns, name=_("Recipients"), key=lambda e: e.letter.club_key)
        self.letter = LetterView(context)
        self.table.row_selected.connect(self.letter.show_envelope)
        self.table.row_activated.connect(lambda envelope: self.letter.text.setFocus())
        self.summary = ElidedLabel(tone="muted")
        sides, foot = row(self.table, self.letter, spacing=12), row(*tools, self.summary)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        foot.setStretch(len(tools), 1)
        self._foot = foot
        self.setLayout(column(sides, foot))
        self.setFocusProxy(self.table)

    def add_tool(self, tool: QWidget) -> None:
        self._foot.insertWidget(self._foot.indexOf(self.summary), tool)

    def show_envelopes(self, envelopes: Sequence[Delivery]) -> None:
        self.table.set_rows(envelopes)
        self.summary.setText(_tally(envelopes))
        if self.table.current is None:
            self.table.select(lambda envelope: True)
        if current := self.table.current:
            self.letter.show_envelope(current)
