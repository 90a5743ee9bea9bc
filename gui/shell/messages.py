"""The two ways the window speaks: a toast that fades, and a refusal that stays until it is read."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QHBoxLayout, QWidget

from gui.widgets.buttons import icon_button
from gui.widgets.cards import Notice
from gui.widgets.labels import label
from resources.i18n import _


class Toast(QFrame):
    """Floats over the bottom of its parent, and lets clicks through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("toast")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._area = parent
        self.label = label(wrap=True)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(16, 10, 16, 10)
        layout.addWidget(self.label)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self.label.setText(text)
        width = min(self.label.fontMetrics().horizontalAdvance(text) + 38, self._area.width() * 2 // 3)
        height = self.heightForWidth(width)
        self.setGeometry((self._area.width() - width) // 2, self._area.height() - height - 22, width, height)
        self.show()
        self.raise_()
        self._timer.start(2500 + 35 * len(text))


class RefusalBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.notice = Notice()
        self.notice.body.addWidget(icon_button("close", _("Dismiss a message"), self.hide))
        layout = QHBoxLayout(self)
        layout.setContentsMargins(22, 10, 22, 0)
        layout.addWidget(self.notice)
        QShortcut(QKeySequence("Esc"), self).activated.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self.notice.set(text, "danger")
        self.show()
