"""Cards, tinted notices, separators, and the placeholder for a screen that has nothing to show."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QSizePolicy, QVBoxLayout, QWidget

from gui.widgets.icons import pixmap
from gui.widgets.labels import heading, label, muted, restyle
from gui.widgets.layout import Part, add, row
from gui.widgets.theme import Tone, colours

_TONE_ICONS = {"good": "check", "warning": "warning", "danger": "warning"}


class Card(QFrame):
    def __init__(self, title: str = "", *parts: Part) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(16, 13, 16, 14)
        self.body.setSpacing(8)
        self.title = heading(title)
        self.title.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.body.addWidget(self.title)
        self.title.setVisible(bool(title))
        self.add(*parts)

    def add(self, *parts: Part) -> None:
        add(self.body, *parts)


class Notice(QFrame):
    """A message on a tinted background. It is hidden while it has no text."""

    def __init__(self, text: str = "", tone: Tone = "info") -> None:
        super().__init__()
        self.setProperty("role", "notice")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._icon = QLabel()
        self.label = label(wrap=True)
        self.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.body = QHBoxLayout(self)
        self.body.setContentsMargins(11, 8, 11, 8)
        self.body.setSpacing(9)
        self.body.addWidget(self._icon)
        self.body.addWidget(self.label, 1)
        self.set(text, tone)

    def text(self) -> str:
        return self.label.text()

    def set(self, text: str, tone: Tone = "info") -> None:
        self.label.setText(text)
        self._icon.setPixmap(pixmap(_TONE_ICONS.get(tone, "info"), 17, colours().tone(tone)))
        restyle(self, wash=tone)
        # Showing a widget that has no parent yet would open a window of its own.
        if not text or self.parentWidget() is not None:
            self.setVisible(bool(text))


class EmptyState(QWidget):
    """Says why there is nothing here, and offers the step that changes it."""

    def __init__(self, title: str, text: str = "", *buttons: QWidget, icon: str = "ball") -> None:
        super().__init__()
        picture = QLabel()
        picture.setPixmap(pixmap(icon, 46, colours().disabled))
        self.title, self.text = label(title, "heading", wrap=True), muted(text)
        layout = QVBoxLayout(self)
        layout.setSpacing(9)
        for line in (picture, self.title, self.text):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        add(layout, None, picture, self.title, self.text, row(None, *buttons, None), None)

    def set(self, title: str, text: str = "") -> None:
        self.title.setText(title)
        self.text.setText(text)


def separator() -> QFrame:
    """Make a thin horizontal line."""
    line = QFrame()
    line.setProperty("role", "rule")
    line.setFixedHeight(1)
    return line
