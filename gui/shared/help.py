"""The help dialog, which F1 opens at the topic of the current screen."""

import re
from typing import NamedTuple

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QListWidget, QTextBrowser, QWidget

from gui.base.context import Context
from gui.shared.shortcuts import show_shortcuts
from gui.widgets.buttons import button
from gui.widgets.dialogs import FormDialog
from gui.widgets.layout import row
from resources import resource_path
from resources.i18n import _, bundled_or_english, current_language


class HelpTopic(NamedTuple):
    places: tuple[str, ...]
    title: str
    markdown: str


def topics(language: str) -> list[HelpTopic]:
    """Read the help file. Each topic starts with an HTML comment that names its places, and then a heading."""
    path = resource_path("help", f"{bundled_or_english(language)}.md")
    text = path.read_text(encoding="utf-8")
    found = re.findall(r"<!-- (.+?) -->\n# (.+?)\n(.*?)(?=<!--|\Z)", text, re.DOTALL)
    return [HelpTopic(tuple(places.split()), title, f"## {title}\n{body}") for places, title, body in found]


class HelpDialog(FormDialog):
    def __init__(self, parent: QWidget, place: str) -> None:
        super().__init__(parent, _("Help"), _("Close"))
        self.cancel_button.hide()
        self.buttons.insertWidget(0, button(_("Keyboard shortcuts"), lambda: show_shortcuts(self)))
        every = topics(current_language())
        self.titles, self.page = QListWidget(), QTextBrowser()
        self.titles.setAccessibleName(_("Help"))
        self.titles.addItems([topic.title for topic in every])
        self.titles.setFixedWidth(self.titles.sizeHintForColumn(0) + 36)
        self.page.document().setDocumentMargin(14)
        self.titles.currentRowChanged.connect(lambda line: self.page.setMarkdown(every[line].markdown))
        self.titles.setCurrentRow(next(n for n, topic in enumerate(every) if place in topic.places))
        self.body.addLayout(row(self.titles, self.page, spacing=12), 1)
        self.resize(900, 580)
        self.titles.setFocus()


def show_help(context: Context) -> None:
    HelpDialog(context.window, context.visit.place).ask()


def offer_help(dialog: QDialog, place: str) -> None:
    """Make F1 work in a modal dialog, which the window's own shortcut does not reach."""
    QShortcut(QKeySequence("F1"), dialog).activated.connect(lambda: HelpDialog(dialog, place).ask())
