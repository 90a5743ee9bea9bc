"""The window's two kinds of message: a toast that disappears by itself, and a refusal that stays."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QFrame, QHBoxLayout, QWidget

from gui.widgets.buttons import icon_button
from gui.widgets.cards import Notice
from gui.widgets.labels import label
from resources.i18n import _


class Toast(QFrame):
    """A message at the bottom of its parent. It moves up to keep buttons in view, and lets clicks through."""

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
        # The position is checked again and again, because the screen beneath often changes after the toast appears.
        self._position_timer = QTimer(self, interval=150)
        self._position_timer.timeout.connect(self._move_clear_of_buttons)
        self.hide()

    def say(self, text: str) -> None:
        self.label.setText(text)
        width = min(self.label.fontMetrics().horizontalAdvance(text) + 38, self._area.width() * 2 // 3)
        height = self.heightForWidth(width)
        self.setGeometry((self._area.width() - width) // 2, self._area.height() - height - 22, width, height)
        self.show()
        self.raise_()
        self._timer.start(2500 + 35 * len(text))
        self._position_timer.start()
        QTimer.singleShot(0, self, self._move_clear_of_buttons)

    def hideEvent(self, event: QHideEvent) -> None:
        self._position_timer.stop()

    def _move_clear_of_buttons(self) -> None:
        area, place = self._area, self.geometry()
        controls = [*area.findChildren(QAbstractButton), *area.findChildren(Notice)]
        taken = [
            QRect(each.mapTo(area, QPoint()), each.size())
            for each in controls
            if each.isVisible() and each.window() is area.window()
        ]
        for rect in sorted(taken, key=QRect.bottom, reverse=True):
            if rect.intersects(place):
                place.moveBottom(rect.top() - 12)
        if place.top() > area.height() // 2:
            self.move(place.topLeft())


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
