"""The rolls made so far, the latest first."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from gui.shell.theme import colours
from model.wording.match_log import LogLine
from resources.i18n import _


class RecentRolls(QListWidget):
    """A list, since a table would cut the sentences short."""

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(True)
        # Qt measures wrapped text without an item's padding, and then cuts its last line short.
        self.setStyleSheet("QListView::item { padding: 0; }")
        self.setSpacing(4)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName(_("Latest rolls"))

    def set(self, lines: Sequence[LogLine]) -> None:
        self.clear()
        palette = colours()
        for line in reversed(lines):
            item = QListWidgetItem(f"{line.value_text} → {line.outcome}\n{line.text}", self)
            item.setForeground(palette.tone("text" if line.by_hand else "muted"))
        if not lines:
            QListWidgetItem(_("No die has been thrown yet."), self).setFlags(Qt.ItemFlag.NoItemFlags)
