"""Labels and badges that show their text literally, even if a name looks like markup."""

import html
from typing import Literal, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gui.widgets.theme import Tone

LabelRole = Literal["body", "title", "heading", "strong", "small", "figure"]


class Badge(NamedTuple):
    text: str
    tone: Tone = "muted"
    tip: str = ""


def plain_tip(text: str) -> str:
    """Escape text for `setToolTip`, which would otherwise treat some text as markup."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>' if text else ""


def escape_ampersands(text: str) -> str:
    """Escape text for a button, tab or menu, where a single `&` would mark a shortcut."""
    return text.replace("&", "&&")


def restyle(widget: QWidget, **properties: object) -> None:
    """Change properties that the style sheet looks at, such as `tone` and `role`."""
    if any(widget.property(name) != value for name, value in properties.items()):
        for name, value in properties.items():
            widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def label(text: str = "", role: LabelRole = "body", *, tone: Tone = "text", wrap: bool = False) -> QLabel:
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setWordWrap(wrap)
    result.setProperty("role", role)
    result.setProperty("tone", tone)
    return result


def heading(text: str = "") -> QLabel:
    return label(text, "heading")


def muted(text: str = "", *, wrap: bool = True) -> QLabel:
    return label(text, tone="muted", wrap=wrap)


class ElidedLabel(QLabel):
    """A one-line label that ends in an ellipsis when room is short, instead of widening the window."""

    def __init__(self, text: str = "", role: LabelRole = "body", tone: Tone = "text") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setProperty("tone", tone)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(QSize(30, 1000))

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        if self.fontMetrics().horizontalAdvance(self.text()) <= area.width():
            super().paintEvent(event)
            return
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
        with QPainter(self) as painter:
            painter.drawText(area, self.alignment(), text)


class BadgeLabel(QLabel):
    """A short text on a tinted, rounded background."""

    def __init__(self, text: str = "", tone: Tone = "muted", tip: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", "badge")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set(text, tone, tip)

    def set(self, text: str, tone: Tone = "muted", tip: str = "") -> None:
        self.setText(text)
        self.setToolTip(plain_tip(tip))
        restyle(self, tone=tone, wash=tone if text else "")


def shortcut_text(keys: str) -> str:
    """Return a shortcut as this operating system and language write it."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
