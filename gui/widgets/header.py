"""The header at the top of a screen."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.widgets.labels import ElidedLabel
from gui.widgets.layout import add, column, row


class Header(QWidget):
    """A title, a subtitle, and the screen's own controls on the right. It takes no room while it is empty."""

    def __init__(self, title: str = "", subtitle: str = "") -> None:
        super().__init__()
        self.title = ElidedLabel(role="title")
        self.subtitle = ElidedLabel(tone="muted")
        self._row = row()
        self._row.addLayout(column(self.title, self.subtitle, spacing=1), 1)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set(title, subtitle)

    def set(self, title: str, subtitle: str = "") -> None:
        for line, text in ((self.title, title), (self.subtitle, subtitle)):
            line.setText(text)
            line.setVisible(bool(text))

    def lead_with(self, widget: QWidget) -> None:
        self._row.insertWidget(0, widget)

    def add(self, *widgets: QWidget) -> None:
        add(self._row, *widgets)
