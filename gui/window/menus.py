"""The menu bar and its shortcuts."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu, QMenuBar

from gui.base.context import Context
from gui.base.places import PLACES, SECTIONS
from gui.shared.help import show_help
from gui.shared.shortcuts import show_shortcuts
from gui.widgets.labels import escape_ampersands
from gui.widgets.theme import ThemeChoice
from gui.window import file_commands
from gui.window.about import show_about
from gui.window.preferences import chosen_language, chosen_theme, recent_leagues
from resources.i18n import _, languages

Key = QKeySequence.StandardKey


class Menus(QMenuBar):
    preferences_changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._file_menu(self.addMenu(_("&File")))
        edit = self.addMenu(_("&Edit"))
        self.undo = self._add(edit, "", self._undo, Key.Undo)
        self.redo = self._add(edit, "", self._redo, "Ctrl+Y", "Ctrl+Shift+Z")
        edit.addSeparator()
        self._add(edit, _("Find"), self._find, Key.Find, league=True)
        self._add(
            edit, _("League settings…"), partial(file_commands.edit_league_settings, context), league=True
        )
        self._go_menu(self.addMenu(_("&Go")))
        view = self.addMenu(_("&View"))
        self._choices(view, "language", languages(), chosen_language(context.settings))
        view.addSeparator()
        themes = {
            ThemeChoice.SYSTEM.value: _("Light or dark as the system"),
            ThemeChoice.LIGHT.value: _("Light"),
            ThemeChoice.DARK.value: _("Dark"),
        }
        self._choices(view, "theme", themes, chosen_theme(context.settings))
        self._help_menu(self.addMenu(_("&Help")))

    def refresh(self) -> None:
        context = self._context
        self.back.setEnabled(context.can_go_back)
        self.forward.setEnabled(context.can_go_forward)
        undo = redo = None
        if context.has_league:
            with context.league.read():
                undo, redo = context.league.undo_name(), context.league.redo_name()
        self.undo.setText(_("Undo: {step}", step=undo) if undo else _("Undo"))
        self.redo.setText(_("Redo: {step}", step=redo) if redo else _("Redo"))
        self.undo.setEnabled(bool(undo))
        self.redo.setEnabled(bool(redo))

    def _file_menu(self, menu: QMenu) -> None:
        context = self._context
        self._add(menu, _("New league…"), partial(file_commands.new_league, context), Key.New)
        self._add(menu, _("Open…"), partial(file_commands.choose_league, context), Key.Open)
        recent = menu.addMenu(_("Recent leagues"))
        for path in recent_leagues(context.settings):
            self._add(recent, escape_ampersands(str(path)), partial(context.open_league, path))
        recent.setEnabled(not recent.isEmpty())
        self._add(menu, _("Try the sample league"), partial(file_commands.try_sample, context))
        menu.addSeparator()
        self._add(menu, _("Import tables…"), partial(file_commands.import_tables, context), league=True)
        self._add(menu, _("Export tables…"), partial(file_commands.export_tables, context), league=True)
        menu.addSeparator()
        self._add(menu, _("Backups…"), partial(file_commands.manage_backups, context), league=True)
        self._add(
            menu, _("Check the league file"), partial(file_commands.check_league_file, context), league=True
        )
        menu.addSeparator()
        self._add(menu, _("Close the league"), partial(context.set_league, None), "Ctrl+W", league=True)
        self._add(menu, _("Quit"), context.window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _go_menu(self, menu: QMenu) -> None:
        context = self._context
        self.back = self._add(menu, _("Back"), context.back, Key.Back)
        self.forward = self._add(menu, _("Forward"), context.forward, Key.Forward)
        for group in SECTIONS:
            menu.addSeparator()
            for section in group:
                if section.keys:
                    go, needs = partial(context.go, section.place), PLACES[section.place].needs_league
                    self._add(menu, _(section.title), go, section.keys, league=needs)
        menu.addSeparator()
        self._add(menu, _("Mail"), partial(context.go, "mail"), league=True)
        self._add(menu, _("Journal"), partial(context.go, "journal"), "Ctrl+J", league=True)

    def _help_menu(self, menu: QMenu) -> None:
        window = self._context.window
        self._add(menu, _("Help"), partial(show_help, self._context), "F1")
        self._add(menu, _("Keyboard shortcuts"), partial(show_shortcuts, window))
        about = self._add(menu, _("About Hyper-United GM"), partial(show_about, window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _add(
        self, menu: QMenu, text: str, slot: Callable[[], object], *keys: str | Key, league: bool = False
    ) -> QAction:
        action = menu.addAction(text)
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setEnabled(self._context.has_league or not league)
        action.triggered.connect(lambda: self._context.busy or slot())
        return action

    def _choices(self, menu: QMenu, key: str, titles: dict[str, str], chosen: str) -> None:
        group = QActionGroup(menu)
        for value, title in titles.items():
            action = self._add(menu, title, partial(self._prefer, key, value))
            action.setCheckable(True)
            action.setChecked(value == chosen)
            group.addAction(action)

    def _prefer(self, key: str, value: str) -> None:
        self._context.settings.setValue(key, value)
        self.preferences_changed.emit()

    def _undo(self) -> None:
        context = self._context
        context.run(context.league.undo, then=lambda step: context.toast(_("Undone: {step}", step=step)))

    def _redo(self) -> None:
        context = self._context
        context.run(context.league.redo, then=lambda step: context.toast(_("Redone: {step}", step=step)))

    def _find(self) -> None:
        """Focus the screen's search field. If it has none, go to the search for a player."""
        if not self._focus_search():
            self._context.go("players")
            self._focus_search()

    def _focus_search(self) -> bool:
        for field in self._context.window.findChildren(QLineEdit, "search"):
            if field.isVisible():
                field.setFocus()
                field.selectAll()
                return True
        return False
