"""The dialog that adds a charity match to the open round."""

from PySide6.QtWidgets import QComboBox

from gui.base.context import Context
from gui.widgets.dialogs import FormDialog
from model.clubs.clubs import clubs
from model.competitions.charity import add_charity_match
from resources.i18n import _


def charity_match_dialog(context: Context) -> None:
    home, away = QComboBox(), QComboBox()
    for club in clubs(context.league):
        home.addItem(club.name, club.id)
        away.addItem(club.name, club.id)
    away.setCurrentIndex(1)
    dialog = FormDialog(
        context.window,
        _("Add charity match"),
        _("Add"),
        _("It counts in no table. Cards and injuries count as usual, and fair play earns popularity."),
        submit=lambda: add_charity_match(context.league, home.currentData(), away.currentData()),
    )
    dialog.add_field(_("side|Home"), home)
    dialog.add_field(_("side|Away"), away)
    home.setFocus()
    dialog.ask()
