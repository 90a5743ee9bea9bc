"""The dialog that edits a club's name, its manager and its staff."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit

from gui.base.context import Context
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import row
from model.clubs.clubs import Contact, club, edit_club
from resources.i18n import _


class ClubDialog(FormDialog):
    def __init__(self, context: Context, club_id: int) -> None:
        view = club(context.league, club_id)
        super().__init__(context.window, view.name, _("Apply"))
        self._league, self._club_id = context.league, club_id
        self.name = QLineEdit(view.name)
        self.manager = QLineEdit(view.manager.name)
        self.email = QLineEdit(view.manager.email)
        self.deputy = QLineEdit(
            view.manager.deputy_email,
            placeholderText=_("Optional. His orders count, and he gets the mail too."),
        )
        self.by_post = QCheckBox(_("He gets his reports by post"))
        self.address = QPlainTextEdit(view.manager.address, tabChangesFocus=True)
        self.address.setFixedHeight(5 * self.fontMetrics().lineSpacing() + 8)
        self.doctor, self.masseur = QCheckBox(_("Doctor")), QCheckBox(_("Masseur"))
        self.by_post.setChecked(view.manager.by_post)
        self.doctor.setChecked(view.doctor)
        self.masseur.setChecked(view.masseur)
        self.add_field(_("Club"), self.name)
        self.add_field(_("Manager"), self.manager)
        self.add_field(_("E-mail"), self.email)
        self.add_field(_("Deputy's e-mail"), self.deputy)
        self.add_field("", self.by_post)
        self.add_field(_("Address"), self.address)
        self.add_field(_("Staff"), row(self.doctor, self.masseur, None, spacing=18))
        self.note = QLineEdit(placeholderText=_("Optional. The club's history keeps it."))
        self.add_field(_("Note"), self.note)
        self.name.setFocus()

    def submit(self) -> None:
        edit_club(
            self._league,
            self._club_id,
            name=self.name.text(),
            manager=Contact(
                self.manager.text(),
                self.email.text(),
                self.address.toPlainText(),
                self.by_post.isChecked(),
                self.deputy.text(),
            ),
            doctor=self.doctor.isChecked(),
            masseur=self.masseur.isChecked(),
            note=self.note.text(),
        )
