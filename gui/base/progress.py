"""The dialog that covers the window while long work runs."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QVBoxLayout, QWidget

from gui.base.jobs import Job
from gui.widgets.buttons import button
from gui.widgets.labels import label
from gui.widgets.layout import row
from resources.i18n import _

# The dialog is updated at this interval. Work that ends before the first update never shows it.
TICK_MS = 200
_INPUT = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.Close)


class ProgressDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, job: Job, cancellable: bool) -> None:
        super().__init__(parent)
        self._job = job
        self.setWindowTitle(title)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self.setMinimumWidth(420)
        self.bar = QProgressBar()
        self._count = label(tone="muted")
        self.cancel_button = button(_("Cancel"), self.reject)
        self.cancel_button.setEnabled(cancellable)
        self.cancel_button.setAutoDefault(False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(22, 20, 22, 18)
        layout.setSpacing(14)
        layout.addWidget(label(title, "heading", wrap=True))
        layout.addWidget(self.bar)
        layout.addLayout(row(self._count, None, self.cancel_button))
        self._timer = QTimer(self, interval=TICK_MS)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        if isinstance(parent, QDialog):
            parent.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A dialog that waits for the work must not be closed in the moment before this one covers it."""
        if watched.isWindowType() and event.type() in _INPUT and self._timer.isActive():
            event.ignore()
            return True
        return super().eventFilter(watched, event)

    def reject(self) -> None:
        """Ask the work to stop. The dialog stays open until the work has stopped."""
        if self.cancel_button.isEnabled():
            self._job.cancel()
            self.cancel_button.setEnabled(False)

    def finish(self) -> None:
        self._timer.stop()
        self.hide()
        self.deleteLater()

    def _tick(self) -> None:
        done, total = self._job.done, self._job.total
        self.bar.setRange(0, total)
        self.bar.setValue(done)
        if self._job.cancelled.is_set():
            self._count.setText(_("Stopping…"))
        elif total:
            self._count.setText(f"{done} / {total}")
        self.show()
