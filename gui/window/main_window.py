"""The main window: a sidebar, and one screen at a time."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QMargins, QSettings, Qt, QTemporaryDir, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QContextMenuEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeySequence,
    QMouseEvent,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget, QWidget

from gui.base.context import Context
from gui.base.places import PLACES
from gui.base.screen import Screen
from gui.widgets.dialogs import inform
from gui.widgets.icons import app_icon
from gui.widgets.layout import boxed, column, row
from gui.widgets.theme import apply_theme
from gui.window import file_commands
from gui.window.about import APP_NAME
from gui.window.file_commands import import_tables, is_document, is_table, open_document
from gui.window.kept_state import ScreenDrafts, ScreenView
from gui.window.menus import Menus
from gui.window.messages import RefusalBar, Toast
from gui.window.preferences import apply_language, chosen_language, chosen_theme, remember_league
from gui.window.screen_builder import ScreenBuilder
from gui.window.sidebar import Sidebar
from gui.window.virtual_files import DESCRIPTORS, save_virtual_files
from resources.i18n import _

_BAR_LINES = 4  # A refusal with more lines than this is shown in a dialog instead of the bar.
# The size of the window's frame is a guess, since Qt learns it only once the window is shown.
_FRAME = QMargins(8, 40, 8, 8)


class MainWindow(QMainWindow):
    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self.context = Context(self, settings, file_commands.open_league_file)
        self._screens: dict[str, Screen] = {}
        self._drafts: dict[str, ScreenDrafts] = {}  # These wait for their screens to be built again.
        self.builder = ScreenBuilder(self.context)
        self._section = ""
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.setMinimumSize(1024, 620)
        self.resize(1280, 720)
        geometry = settings.value("geometry")
        self._is_placed = isinstance(geometry, QByteArray) and self.restoreGeometry(geometry)
        self.context.league_replaced.connect(self._league_replaced)
        self.context.changed.connect(self._league_changed)
        self.context.moved.connect(self._show_visit)
        self.context.toasted.connect(self._toast)
        self.context.refused.connect(self._refuse)
        QShortcut(QKeySequence("F6"), self).activated.connect(self._switch_focus)
        QShortcut(QKeySequence("Shift+F10"), self).activated.connect(self._open_context_menu)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_preferences)
        self._rebuild()

    @property
    def current(self) -> Screen:
        screen = self._stack.currentWidget()
        assert isinstance(screen, Screen)
        return screen

    def show_on_desktop(self) -> None:
        """Show the window where it was last. The first time, maximise it if the display is too small for it."""
        room = self.screen().availableSize().shrunkBy(_FRAME)
        if not self._is_placed and room.boundedTo(self.size()) != self.size():
            self.resize(room.boundedTo(self.size()))
            self.showMaximized()
        else:
            self.show()

    def present(self, screen: Screen) -> None:
        if self._stack.indexOf(screen) < 0:
            self._stack.addWidget(screen)
        self._stack.setCurrentWidget(screen)

    def _follow_preferences(self) -> None:
        # The system may turn dark at any moment. A dialog or long work needs the screen that started it.
        if self.context.busy or QApplication.activeModalWidget():
            QTimer.singleShot(200, self, self._follow_preferences)
            return
        self._drafts |= {name: ScreenDrafts(screen) for name, screen in self._screens.items()}
        front = self._stack.currentWidget()  # There is none if the league could not be read.
        view = front and ScreenView(front)
        self._rebuild()
        self._central.show()  # A screen reads the league only when it is shown.
        if view and type(self._stack.currentWidget()) is type(front):
            view.restore(self.current)

    def _rebuild(self) -> None:
        """Build the window's contents again, so that no screen has to handle a new league, language or theme."""
        context = self.context
        self._drop_screens()
        apply_language(chosen_language(context.settings))
        apply_theme(chosen_theme(context.settings))
        self.menus = Menus(context)
        self.menus.preferences_changed.connect(self._follow_preferences, Qt.ConnectionType.QueuedConnection)
        self.setMenuBar(self.menus)
        self.sidebar = Sidebar(context, self.menus)
        self.refusal = RefusalBar()
        self._stack = QStackedWidget()
        # A screen that wants more room than there is must not push the window off the desktop.
        self._stack.setMinimumSize(1, 1)
        content = boxed(column(self.refusal, spacing=0))
        content_layout = content.layout()
        assert content_layout is not None
        content_layout.addWidget(self._stack)
        self.toast = Toast(content)
        self._central = boxed(row(self.sidebar, content, spacing=0))
        self.setCentralWidget(self._central)
        self.builder.begin(self._stack, self._screens)
        self._league_changed()
        self._show_visit()

    def _drop_screens(self) -> None:
        self.builder.discard()
        screens, self._screens = self._screens, {}
        for screen in screens.values():
            screen.shut_down()
            screen.hide()

    def _league_replaced(self) -> None:
        if self.context.has_league:
            remember_league(self.context.settings, self.context.league.path)
        self._drafts.clear()
        self._rebuild()

    def _league_changed(self) -> None:
        self.refusal.hide()
        with self.context.attempt():
            self.menus.refresh()
            if self.context.has_league:
                from model.league.calendar import current_round
                from model.league.settings import league_info

                league = self.context.league
                name = league_info(league).name
                self.sidebar.set_names(name, current_round(league).title)
                # Qt reads "[*]" in a title as its own placeholder, unless it is doubled.
                self.setWindowTitle(f"{name.replace('[*]', '[*][*]')} – {APP_NAME}")
            else:
                self.sidebar.set_names(APP_NAME, _("No league is open"))
                self.setWindowTitle(APP_NAME)

    def _show_visit(self) -> None:
        context, visit = self.context, self.context.visit
        place = PLACES[visit.place]
        self.refusal.hide()
        self._section = place.section or self._section
        self.sidebar.highlight(self._section)
        with context.attempt():
            self.menus.refresh()
            if place.needs_league and not context.has_league:
                context.back()
                context.refuse(_("Open a league first."))
                return
            if place.screen not in self._screens:
                self._screens[place.screen] = self.builder.take(place)
                if drafts := self._drafts.pop(place.screen, None):
                    drafts.restore(self._screens[place.screen])
            screen = self._screens[place.screen]
            screen.enter(*visit.arguments)
            screen.invalidate()
            if context.visit.place == visit.place:
                # Otherwise the screen has already sent the GM to another place.
                self.present(screen)
                self._focus_screen()

    def _focus_screen(self) -> None:
        """Focus the screen's focus proxy, or else the widget that last had the focus, or else the screen itself."""
        screen = self.current
        wanted = screen.focusProxy() or screen.focusWidget()
        if wanted is None or not wanted.isVisibleTo(screen) or not wanted.isEnabled():
            wanted = screen
        wanted.setFocus()

    def _switch_focus(self) -> None:
        focused = QApplication.focusWidget()
        if focused is not None and self.sidebar.isAncestorOf(focused):
            self._focus_screen()
        elif entry := self.sidebar.buttons.get(self._section):
            entry.setFocus(Qt.FocusReason.TabFocusReason)

    def _open_context_menu(self) -> None:
        """Open the context menu on Shift+F10. Qt does this only on Windows, and many keyboards have no Menu key."""
        if (focused := QApplication.focusWidget()) is not None:
            middle = focused.rect().center()
            reason = QContextMenuEvent.Reason.Keyboard
            QApplication.sendEvent(focused, QContextMenuEvent(reason, middle, focused.mapToGlobal(middle)))

    def _toast(self, text: str) -> None:
        self.toast.say(text)

    def _refuse(self, text: str) -> None:
        front: QWidget | None = QApplication.activeModalWidget()
        if front is not None or text.count("\n") >= _BAR_LINES:
            inform(front or self, _("That did not work"), text)
        else:
            self.refusal.say(text)

    def drop_files(self, paths: list[Path]) -> None:
        if document := next(filter(is_document, paths), None):
            open_document(self.context, document)
            return
        is_order = self._section == "inbox" and all(
            path.suffix.lower() in (".xlsx", ".ods") for path in paths
        )
        if all(map(is_table, paths)) and not is_order:
            import_tables(self.context, paths)
            return
        takes_files = type(self.current).drop_files is not Screen.drop_files
        if self.context.has_league and not takes_files:
            self.context.go("inbox")
        self.current.drop_files(paths)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        dragged = event.mimeData()
        has_files = dragged.hasFormat(DESCRIPTORS) or any(url.isLocalFile() for url in dragged.urls())
        if has_files and not self.context.busy:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        dropped = event.mimeData()
        paths = [Path(url.toLocalFile()) for url in dropped.urls() if url.isLocalFile()]
        if not paths and dropped.hasFormat(DESCRIPTORS):
            self._dropped = QTemporaryDir()  # It is deleted at the next such drop, or with the window.
            with self.context.attempt():
                paths = save_virtual_files(dropped, Path(self._dropped.path()))
        if paths:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # The files are handled later, because the file manager is blocked until this method returns.
            QTimer.singleShot(0, self, lambda: self.drop_files(paths))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.BackButton:
            self.context.back()
        elif event.button() == Qt.MouseButton.ForwardButton:
            self.context.forward()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.context.settings.setValue("geometry", self.saveGeometry())
        self.context.settings.sync()
        self._drop_screens()
        self.context.stop_work()
        if self.context.has_league:
            self.context.league.close()
        super().closeEvent(event)
