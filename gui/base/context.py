"""What every screen is given: the league, the way to other screens, and the way to run actions."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget
from shiboken6 import isValid

from gui.base.jobs import Job, ProgressCallback, Worker
from gui.base.progress import ProgressDialog
from gui.widgets import dialogs
from model.errors import Cancelled, Refusal
from model.files import file_error_text
from resources.i18n import _

if TYPE_CHECKING:
    from model.store.league_file import League

T = TypeVar("T")


class Visit(NamedTuple):
    place: str
    arguments: tuple[Any, ...] = ()


class Context(QObject):
    changed = Signal()  # The league was written to. This is always emitted on the GUI thread.
    league_replaced = Signal()  # Another league was opened, or the league was closed.
    moved = Signal()
    toasted = Signal(str)
    refused = Signal(str)
    _written = Signal()

    def __init__(self, window: QWidget, settings: QSettings, opener: Callable[[Context, Path], None]) -> None:
        super().__init__(window)
        self.window = window
        self.settings = settings
        self._opener = opener
        self._league: League | None = None
        self._visits = [Visit("start")]
        self._visit_index = 0
        self._long_worker = Worker(self)
        self._background_worker = Worker(self)
        self._latest_jobs: dict[int, Job] = {}
        self._written.connect(self.changed, Qt.ConnectionType.AutoConnection)

    # The open league

    @property
    def has_league(self) -> bool:
        return self._league is not None

    @property
    def league(self) -> League:
        if self._league is None:
            raise Refusal(_("Open a league first."))
        return self._league

    def open_league(self, path: Path) -> None:
        """Open a league file in this window. If it is refused, the present league stays."""
        if self.has_league and self.league.path.resolve() == path.resolve():
            self.go("round")
            return
        self.run(lambda: self._opener(self, path))

    def set_league(self, league: League | None) -> None:
        """Take over an open league, and close the previous one."""
        previous = self._league
        self.stop_work()
        self._league = league
        if league is not None:
            league.subscribe(self._emit_written)
        self._visits, self._visit_index = [Visit("start" if league is None else "round")], 0
        self.league_replaced.emit()
        if previous is not None and previous is not league:
            previous.close()

    def _emit_written(self, *details: object) -> None:
        if isValid(self):
            self._written.emit()

    # Moving between places

    @property
    def visit(self) -> Visit:
        return self._visits[self._visit_index]

    @property
    def can_go_back(self) -> bool:
        return self._visit_index > 0

    @property
    def can_go_forward(self) -> bool:
        return self._visit_index + 1 < len(self._visits)

    def go(self, place: str, *arguments: Any) -> None:
        """Show a place of `gui.base.places`. Its screen's `enter` gets the arguments."""
        if Visit(place, arguments) != self.visit:
            self._visit_index += 1
            self._visits[self._visit_index :] = [Visit(place, arguments)]
        self.moved.emit()

    def remember(self, *arguments: Any) -> None:
        """Note what the present screen shows now, so that Back returns to it."""
        self._visits[self._visit_index] = Visit(self.visit.place, arguments)

    def back(self) -> None:
        if self.can_go_back:
            self._visit_index -= 1
            self.moved.emit()

    def forward(self) -> None:
        if self.can_go_forward:
            self._visit_index += 1
            self.moved.emit()

    # Running actions

    @property
    def busy(self) -> bool:
        return bool(self._long_worker.jobs)

    @property
    def idle(self) -> bool:
        return not any(worker.jobs for worker in self.findChildren(Worker))

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If the block is refused, cancelled or meets a file error, leave it and tell the GM."""
        try:
            yield
        except Refusal as refusal:
            self.refuse(str(refusal))
        except OSError as error:
            self.refuse(file_error_text(error))
        except Cancelled:
            self.toast(_("Cancelled."))

    def run(
        self, work: Callable[[], T], *, then: Callable[[T], object] | None = None, done: str = ""
    ) -> None:
        """Do quick work on the GUI thread. If it succeeds, show `done` as a toast and pass the result to `then`."""
        if self.busy:
            self.toast(_("One moment, the last step is still running."))
            return
        with self.attempt():
            result = work()
            if done:
                self.toast(done)
            if then is not None:
                then(result)

    def run_long(
        self,
        title: str,
        work: Callable[[ProgressCallback], T],
        *,
        then: Callable[[T], object] | None = None,
        done: str = "",
        cancellable: bool = True,
    ) -> None:
        """Like `run`, but off the GUI thread and with a progress dialog. It is ignored while other long work runs."""
        if self.busy:
            return

        def finished(outcome: Future[T]) -> None:
            if isValid(dialog):
                dialog.finish()
            self.run(outcome.result, then=then, done=done)

        dialog = ProgressDialog(
            self._dialog_parent(), title, self._long_worker.start(work, finished), cancellable
        )

    def compute(
        self, owner: QObject, work: Callable[[ProgressCallback], T], then: Callable[[T], object]
    ) -> None:
        """Compute something in the background, without a dialog.

        If the same owner starts another job, the earlier one is cancelled and its result is dropped.
        """

        def finished(outcome: Future[T]) -> None:
            if self._latest_jobs.get(id(owner)) is job:
                del self._latest_jobs[id(owner)]
                if isValid(owner):
                    with self.attempt():
                        then(outcome.result())

        if earlier := self._latest_jobs.get(id(owner)):
            earlier.cancel()
        job = self._latest_jobs[id(owner)] = self._background_worker.start(
            work, finished, after_painting=True
        )

    def stop_work(self) -> None:
        for worker in self.findChildren(Worker):
            worker.abandon()
        self._latest_jobs.clear()
        for dialog in self.window.findChildren(ProgressDialog):
            dialog.finish()

    # Messages and questions for the GM

    def toast(self, text: str) -> None:
        self.toasted.emit(text)

    def refuse(self, text: str) -> None:
        self.refused.emit(text)

    def confirm(self, title: str, text: str, verb: str, *, danger: bool = False, decline: str = "") -> bool:
        return dialogs.confirm(self._dialog_parent(), title, text, verb, danger=danger, decline=decline)

    def ask_note(self, title: str, text: str, verb: str) -> str | None:
        """Ask for a note for the journal. The note is never empty; None means that the GM cancelled."""
        return dialogs.ask_note(self._dialog_parent(), title, text, verb)

    def ask_open_paths(self, title: str, patterns: str = "") -> list[Path]:
        names = QFileDialog.getOpenFileNames(self._dialog_parent(), title, str(self._folder()), patterns)[0]
        return [path for name in names if (path := self._remember_folder(name))]

    def ask_open_path(self, title: str, patterns: str = "") -> Path | None:
        return self._remember_folder(
            QFileDialog.getOpenFileName(self._dialog_parent(), title, str(self._folder()), patterns)[0]
        )

    def ask_save_path(self, title: str, name: str, patterns: str = "") -> Path | None:
        """Ask where to save a file. `name` is suggested, and its suffix is added to a name typed without one."""
        name = "".join("-" if letter in '/\\:*?"<>|' else letter for letter in name)
        dialog = QFileDialog(self._dialog_parent(), title, str(self._save_folder() / name), patterns)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix.lstrip("."))
        chosen = dialog.selectedFiles()[0] if dialog.exec() else ""
        dialog.deleteLater()
        return self._remember_folder(chosen, "save_folder")

    def ask_folder(self, title: str) -> Path | None:
        return self._remember_folder(
            QFileDialog.getExistingDirectory(self._dialog_parent(), title, str(self._folder()))
        )

    def _folder(self) -> Path:
        return Path(str(self.settings.value("folder", str(Path.home()))))

    def _save_folder(self) -> Path:
        """Saving remembers its own folder, so that a report does not land among the mails that were read last."""
        fallback = self.league.path.parent if self.has_league else self._folder()
        return Path(str(self.settings.value("save_folder", str(fallback))))

    def _remember_folder(self, name: str, remembered_as: str = "folder") -> Path | None:
        if not name:
            return None
        path = Path(name)
        self.settings.setValue(remembered_as, str(path if path.is_dir() else path.parent))
        return path

    def _dialog_parent(self) -> QWidget:
        return QApplication.activeModalWidget() or self.window
