"""The form dialog, and the small dialogs built on it that confirm, inform or ask for a note."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QLineEdit, QVBoxLayout, QWidget

from gui.widgets.buttons import button
from gui.widgets.cards import Notice
from gui.widgets.labels import label
from gui.widgets.layout import row
from gui.widgets.theme import Tone
from model.errors import Refusal
from model.files import file_error_text
from resources.i18n import _


class FormDialog(QDialog):
    """A dialog with a title, fields, and a button that says what it does.

    The button calls `submit`. A refusal is shown in the dialog, which stays open and keeps what was typed.
    """

    def __init__(
        self,
        parent: QWidget | None,
        title: str,
        verb: str,
        text: str = "",
        *,
        submit: Callable[[], object] | None = None,
        danger: bool = False,
    ) -> None:
        super().__init__(parent)
        self._submit = submit
        self.setWindowTitle(title)
        self.form = QFormLayout()
        self.form.setHorizontalSpacing(14)
        self.form.setVerticalSpacing(8)
        self.form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self.body = QVBoxLayout()
        self.body.addLayout(self.form)
        self.text = label(text, wrap=True)
        self.notice = Notice()
        self.cancel_button = button(_("Cancel"), self.reject)
        self.ok_button = button(verb, self.accept, role="danger" if danger else "primary")
        self.buttons = row(None, self.cancel_button, self.ok_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(22, 20, 22, 18)
        layout.setSpacing(12)
        layout.addStrut(440)
        layout.addWidget(label(title, "heading", wrap=True))
        layout.addWidget(self.text)
        layout.addLayout(self.body, 1)
        layout.addWidget(self.notice)
        layout.addLayout(self.buttons)
        self.text.setVisible(bool(text))
        self.ok_button.setDefault(True)

    def add_field(self, name: str, field: QWidget | QLayout) -> None:
        title = label(name, tone="muted")
        title.setMinimumHeight(min(field.sizeHint().height(), self.fontMetrics().height() + 17))
        self.form.addRow(title, field)
        if isinstance(field, QWidget):
            field.setAccessibleName(name)

    def show_notice(self, text: str, tone: Tone = "info") -> None:
        """Show a notice below the fields, and grow so that it does not squeeze them."""
        self.notice.set(text, tone)
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def submit(self) -> None:
        """Do what the dialog is for."""
        if self._submit is not None:
            self._submit()

    def accept(self) -> None:
        try:
            self.submit()
        except Refusal as refusal:
            self.show_notice(str(refusal), "danger")
        except OSError as error:
            self.show_notice(file_error_text(error), "danger")
        else:
            super().accept()

    def ask(self) -> bool:
        """Show the dialog until it is answered. Its fields can be read until control returns to Qt."""
        # The buttons were created before the fields, but Tab must reach them after the fields.
        last = self.previousInFocusChain()
        if last is not None and last not in (self.ok_button, self.cancel_button):
            QWidget.setTabOrder(last, self.cancel_button)
            QWidget.setTabOrder(self.cancel_button, self.ok_button)
        accepted = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return accepted


def confirm(
    parent: QWidget | None, title: str, text: str, verb: str, *, danger: bool = False, decline: str = ""
) -> bool:
    """`decline` names the other button where "Cancel" could be misread."""
    dialog = FormDialog(parent, title, verb, text, danger=danger)
    if decline:
        dialog.cancel_button.setText(decline)
    (dialog.cancel_button if danger else dialog.ok_button).setFocus()
    return dialog.ask()


def inform(parent: QWidget | None, title: str, text: str) -> None:
    dialog = FormDialog(parent, title, _("Close"), text)
    dialog.cancel_button.hide()
    dialog.ask()


def ask_note(parent: QWidget | None, title: str, text: str, verb: str) -> str | None:
    dialog = FormDialog(parent, title, verb, text)
    note = QLineEdit(placeholderText=_("Why? The note goes into the journal."))
    dialog.add_field(_("Note"), note)
    dialog.ok_button.setEnabled(False)
    note.textChanged.connect(lambda typed: dialog.ok_button.setEnabled(bool(typed.strip())))
    note.setFocus()
    return note.text().strip() if dialog.ask() else None
