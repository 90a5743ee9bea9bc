"""The About box and the list of shortcuts."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from gui.shell.places import SECTIONS
from gui.widgets.dialogs import FormDialog
from gui.widgets.icons import pixmap
from gui.widgets.labels import label, muted
from gui.widgets.layout import column, row
from resources import VERSION
from resources.i18n import _

APP_NAME = "Hyper-United GM"


def native(keys: str) -> str:
    """A shortcut as this system and language write it."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def _information(parent: QWidget, title: str) -> FormDialog:
    dialog = FormDialog(parent, title, _("Close"))
    dialog.cancel_button.hide()
    return dialog


def show_about(parent: QWidget) -> None:
    dialog = _information(parent, f"{APP_NAME} {VERSION}")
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


def show_keys(parent: QWidget) -> None:
    dialog = _information(parent, _("Keyboard shortcuts"))
    places = [(section.keys, _(section.title)) for group in SECTIONS for section in group if section.keys]
    others = [
        ("F1", _("Help")),
        ("F5", _("Round: the next step")),
        ("Alt+Left", _("Back")),
        ("Alt+Right", _("Forward")),
        ("Ctrl+Z", _("Undo")),
        ("Ctrl+Y", _("Redo")),
        ("Ctrl+F", _("Find")),
        ("F6", _("Between the sidebar and the screen")),
        ("Return", _("In a table: follow the link")),
        ("Shift+F10", _("In a table: sort, copy, export")),
        ("PgDown", _("Line-ups: next club")),
        ("PgUp", _("Line-ups: previous club")),
        ("Ctrl+PgDown", _("Line-ups: the club's next match")),
        ("F8", _("Orders and line-ups: the next fault")),
        ("Ctrl+V", _("Round and Orders: paste an order")),
        ("Ctrl+Return", _("Review: close the round")),
        ("Ctrl+S", _("Reports: save the document")),
        ("Esc", _("Dismiss a message")),
    ]
    grid = QGridLayout()
    grid.setHorizontalSpacing(18)
    grid.setColumnMinimumWidth(2, 12)
    for first, entries in ((0, places), (3, others)):
        for line, (keys, meaning) in enumerate(entries):
            grid.addWidget(label(native(keys), tone="muted"), line, first)
            grid.addWidget(label(meaning), line, first + 1)
    dialog.body.addLayout(grid)
    dialog.ask()
