"""The About box."""

from PySide6.QtWidgets import QLabel, QWidget

from gui.widgets.dialogs import FormDialog
from gui.widgets.icons import pixmap
from gui.widgets.labels import label, muted
from gui.widgets.layout import column, row
from resources import VERSION
from resources.i18n import _

APP_NAME = "Hyper-United GM"


def show_about(parent: QWidget) -> None:
    dialog = FormDialog(parent, f"{APP_NAME} {VERSION}", _("Close"))
    dialog.cancel_button.hide()
    logo = QLabel()
    logo.setPixmap(pixmap("app", 72))
    lines = (
        _("The game master's desk for a football league played by mail."),
        _("United is a game by Alan Parr. Hyper-United is the variant by Michel Johann and Ralph Werthmann."),
        _("Its rules are known to us through Michael Schröpl's description in United-Forum 5."),
        _("B-KICK is a game of the University of Bayreuth."),
    )
    small_print = muted(_("Built with Qt for Python (LGPL). The licences of the fonts come with them."))
    text = column(*(label(line, wrap=True) for line in lines), small_print, spacing=10)
    text_row = row(column(logo, None), spacing=18)
    text_row.addLayout(text, 1)
    dialog.body.addLayout(text_row)
    dialog.setMinimumWidth(560)
    dialog.ask()
