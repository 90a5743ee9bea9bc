"""The list of a round's press items, in which one key approves an item or leaves it out."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPlainTextEdit

from gui.base.context import Context
from gui.widgets.buttons import Button, button
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import Badge
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.report_data.press import PressItem, PressStatus, approve_waiting_press, decide_press, press_items
from resources.i18n import _


def press_badge(item: PressItem) -> Badge:
    return {
        PressStatus.WAITING: Badge(_("press|waiting"), "warning"),
        PressStatus.APPROVED: Badge(_("press|approved"), "good"),
        PressStatus.REJECTED: Badge(_("press|left out")),
    }[item.status]


class PressDialog(FormDialog):
    """It closes by itself once no item waits."""

    def __init__(self, context: Context, round_id: int) -> None:
        text = _("Enter approves an item, and Delete leaves it out. Ctrl+Enter approves all that wait.")
        super().__init__(context.window, _("Press items"), _("Approve all"), text)
        self.context, self._round_id = context, round_id
        columns: list[Column[PressItem]] = [
            Column(_("Club"), lambda item: item.club),
            Column(_("report|Text"), lambda item: " ".join(item.text[:300].split()), stretch=True),
            Column("", lambda item: None, badges=lambda item: [press_badge(item)]),
        ]
        self.table = Table(context, columns, name=_("Press items"), key=lambda item: item.club_id)
        self.table.setMinimumSize(820, 240)
        self.words = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.words.setAccessibleName(_("report|Text"))
        self.table.row_selected.connect(self._show_text)
        self.table.row_activated.connect(lambda: self._decide(approved=True))
        self.body.addWidget(self.table, 3)
        self.body.addWidget(self.words, 2)
        approve = button(_("Approve"), lambda: self._decide(approved=True), icon="check")
        self.buttons.insertLayout(
            0, row(approve, button(_("Leave out"), lambda: self._decide(approved=False)))
        )
        self.cancel_button.setText(_("Close"))
        self.ok_button.setDefault(False)
        for keys in ("Delete", "Backspace"):
            QShortcut(QKeySequence(keys), self).activated.connect(lambda: self._decide(approved=False))
        QShortcut(QKeySequence("Ctrl+Return"), self).activated.connect(self.accept)
        self._show_next()
        self.table.setFocus()

    def submit(self) -> None:
        approve_waiting_press(self.context.league, self._round_id)

    def _show_next(self) -> bool:
        """Select the first item that waits, and return whether there is one."""
        self.table.set_rows(press_items(self.context.league, self._round_id))
        self.table.select(lambda item: item.status == PressStatus.WAITING)
        self._show_text()
        return any(item.status == PressStatus.WAITING for item in self.table.rows)

    def _show_text(self) -> None:
        item = self.table.current
        self.words.setPlainText(f"{item.headline}\n\n{item.text}".strip() if item else "")

    def _decide(self, *, approved: bool) -> None:
        with self.context.attempt():
            if item := self.table.current:
                decide_press(self.context.league, self._round_id, item.club_id, approved)
                if not self._show_next():
                    self.accept()


class PressButton(Button):
    """Opens the list. It is shown only while a press item of the round waits."""

    def __init__(self, context: Context) -> None:
        super().__init__(_("Approve press items…"))
        self._context, self._round_id = context, 0
        self.clicked.connect(lambda: context.run(lambda: PressDialog(context, self._round_id).ask()))

    def check(self, round_id: int | None) -> None:
        items = press_items(self._context.league, round_id) if round_id else []
        self._round_id = round_id or 0
        self.setVisible(any(item.status == PressStatus.WAITING for item in items))
