"""The dialog that lists the keyboard shortcuts."""

from PySide6.QtWidgets import QGridLayout, QWidget

from gui.base.places import SECTIONS
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import label, shortcut_text
from resources.i18n import _


def show_shortcuts(parent: QWidget) -> None:
    dialog = FormDialog(parent, _("Keyboard shortcuts"), _("Close"))
    dialog.cancel_button.hide()
    places = [(section.keys, _(section.title)) for group in SECTIONS for section in group if section.keys]
    others = [
        ("F1", _("Help")),
        ("F5", _("Round: the next step")),
        ("F9", _("Fetch mail")),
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
        ("Ctrl+K", _("Line-ups: the club's conditions")),
        ("F8", _("Orders and line-ups: the next fault")),
        ("F2", _("Orders: retype the line")),
        ("F3", _("Orders: put the line on the to-do list")),
        ("F4", _("Orders: ask the manager")),
        ("F7", _("Orders: between the mail and the editor")),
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
            grid.addWidget(label(shortcut_text(keys), tone="muted"), line, first)
            grid.addWidget(label(meaning), line, first + 1)
    dialog.body.addLayout(grid)
    dialog.ask()
