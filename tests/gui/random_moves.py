"""Chooses the next click or key of a random walk. What has been tried least is chosen most often."""

from collections import Counter
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from gui.widgets.dialogs import FormDialog

KEYS = ("Tab", "Shift+Tab", "Return", "Space", "Esc", "Del", "Backspace", "Up", "Down", "Left", "Right", "Home",
        "End", "PgDown", "F2", "Ctrl+C", "Ctrl+V", "1", "3", "E")  # fmt: skip
NUMBERS = ("0", "1", "2", "3", "5", "12", "100", "-1", "1,5", "99999999999999999999")
TEXTS = (*NUMBERS, "", " ", "a", "er", "Müller", "8 7 7", "<b>&x", "{club}", "{{ 1 +", "%s'\"", "=1/0", "Zoë ⚽",
         "gm@example.invalid", "T: Meier", "long " * 30)  # fmt: skip
HANDLERS = {"mousePressEvent", "mouseReleaseEvent", "keyPressEvent"}
QUIT = QKeySequence("Ctrl+Q")
LEFT, NO_MODIFIER = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def _name(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__} {text or widget.accessibleName()}".strip()


def _holds_path(widget):
    """Such a field is left alone, so that the walk writes only into its own folder."""
    return isinstance(widget, QLineEdit) and Path(widget.text()).is_absolute()


class RandomMoves:
    def __init__(self, window, random, folder):
        self.window, self.random, self.folder = window, random, folder
        self._tried, self._steps_at = Counter(), Counter()
        self._has_sorted = False

    def front(self):
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def choose(self):
        """Return the description of a move, and the function that makes it."""
        front, random, place = self.front(), self.random, self.window.context.visit.place
        self._steps_at[place] += 1
        if isinstance(front, QFileDialog):
            return self._answer_file_dialog(front)
        if isinstance(front, QMenu):
            return self._least_tried("menu", [*self._menu_moves(front), self._key("Esc")])
        if front is QApplication.activePopupWidget():
            keys = [*random.choices(("Down", "Down", "Up", "PgDown", "Home"), k=2), "Return"]
            return f"choose with {keys}", lambda: [self._press(key) for key in keys]
        if not front.isActiveWindow():
            front.activateWindow()
            QApplication.processEvents()
        # Links lead to the same few screens from everywhere, so the walk leaves those sooner.
        if random.random() < 8 * (self._steps_at[place] / (self._steps_at.total() + 50) - 0.08):
            if front is not self.window:
                return self._key("Esc")
            return self._least_tried("sidebar", self._moves_in(front.sidebar))
        chance = random.random()
        if chance < 0.12 and not _holds_path(QApplication.focusWidget()):
            return self._key(random.choice(KEYS))
        if isinstance(front, QDialog):
            if chance < 0.18:
                return self._key("Esc")
            if chance < 0.33 and isinstance(front, FormDialog):
                return f"click {_name(front.ok_button)}", partial(self._click, front.ok_button)
            return self._least_tried(front.windowTitle(), self._moves_in(front))
        if chance < 0.14 or (self._has_sorted and chance < 0.5):
            self._has_sorted, times = False, random.randint(2, 8)
            return f"undo and redo {times} steps", partial(self._undo_and_redo, times)
        if chance < 0.17:
            return self._key(random.choice(("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")))
        if chance < 0.19:
            return self._least_tried("menu", self._menu_moves(front.menuBar()))
        if chance < 0.23:
            return self._least_tried("keys", map(self._key, self._shortcuts()))
        if chance < 0.28:
            return self._least_tried("sidebar", self._moves_in(front.sidebar))
        return self._least_tried(place, self._moves_in(front.current))

    def _least_tried(self, where, moves):
        """Moves of one name, such as those of the fields in a long list, share their chance."""
        by_name = {}
        for name, move in moves:
            by_name.setdefault(name, []).append(move)
        if not by_name:
            return self._key("Alt+Left")
        weights = [(1 + self._tried[where, name]) ** -2 for name in by_name]
        [name] = self.random.choices(list(by_name), weights)
        self._tried[where, name] += 1
        return name, self.random.choice(by_name[name])

    def _shortcuts(self):
        keys = [each.key() for each in self.window.findChildren(QShortcut) if each.parent().isVisible()]
        keys += [each.shortcut() for each in self.window.findChildren(QAction) if each.isEnabled()]
        return sorted({key.toString() for key in keys if not key.isEmpty() and key != QUIT})

    def _menu_moves(self, menu):
        for action in menu.actions():
            if action.isEnabled() and action.isVisible() and action.text() and action.shortcut() != QUIT:
                point = menu.actionGeometry(action).center()
                yield f"menu {action.text()}", partial(self._click, menu, point)

    def _moves_in(self, part):
        for widget in part.findChildren(QWidget):
            if widget.isVisible() and widget.isEnabled() and widget.window() is part.window():
                yield from self._moves_of(widget)

    def _moves_of(self, widget):
        random, name = self.random, _name(widget)
        if isinstance(widget, QTabBar):
            for tab in filter(widget.isTabVisible, range(widget.count())):
                yield f"tab {widget.tabText(tab)}", partial(self._click, widget, widget.tabRect(tab).center())
        elif isinstance(widget, QHeaderView):
            yield f"sort {_name(widget.parent())}", partial(self._sort, widget, self._point_in(widget))
        elif isinstance(widget, QAbstractItemView):
            yield from self._mouse_moves(name, widget.viewport(), self._point_in_rows(widget))
            yield f"type in {name}", partial(self._type_in_cell, widget, random.choice(NUMBERS))
        elif isinstance(widget, QAbstractSpinBox):
            yield f"number in {name}", partial(self._type, widget, random.choice(NUMBERS))
        elif isinstance(widget, QLineEdit | QPlainTextEdit):
            if not (_holds_path(widget) or isinstance(widget.parent(), QAbstractSpinBox)):
                yield f"text in {name}", partial(self._type, widget, random.choice(TEXTS))
        elif isinstance(widget, QAbstractButton | QComboBox):
            yield f"click {name}", partial(self._click, widget)
        elif type(widget).__module__.startswith("gui.") and HANDLERS & vars(type(widget)).keys():
            yield from self._mouse_moves(type(widget).__name__, widget, self._point_in(widget))

    def _mouse_moves(self, name, widget, point):
        yield f"click {name}", partial(self._click, widget, point)
        yield f"double click {name}", partial(self._click, widget, point, QTest.mouseDClick)
        yield f"right click {name}", partial(self._click, widget, point, button=Qt.MouseButton.RightButton)

    def _point_in(self, widget):
        return QPoint(self.random.randint(0, widget.width()), self.random.randint(0, widget.height()))

    def _point_in_rows(self, view):
        point = self._point_in(view.viewport())
        if not view.indexAt(point).isValid():
            point.setY(point.y() % 60)
        return point

    def _click(self, widget, point=None, how=QTest.mouseClick, button=LEFT):
        """The click goes to the window, so it hits whatever lies on top, as a user's does."""
        point = point or QPoint(min(10, widget.width() // 2), widget.height() // 2)
        area = widget
        while area := area.parentWidget():
            if isinstance(area, QScrollArea) and area.widget().isAncestorOf(widget):
                inner = widget.mapTo(area.widget(), point)
                area.ensureVisible(inner.x(), inner.y())
        top = widget.window()
        how(top.windowHandle(), button, NO_MODIFIER, widget.mapTo(top, point))

    def _sort(self, header, point):
        self._has_sorted = True
        self._click(header, point)

    def _undo_and_redo(self, times):
        """This pulls what the screen shows out from under it."""
        for keys in ["Ctrl+Z"] * times + ["Ctrl+Y"] * times:
            if self.front() is self.window:
                self._press(keys)
                QApplication.processEvents()

    def _key(self, keys):
        return f"key {keys}", partial(self._press, keys)

    def _press(self, keys):
        QTest.keySequence(self.front().windowHandle(), QKeySequence(keys))

    def _type(self, field, text):
        field.setFocus()
        self._press("Ctrl+A")
        if text.isascii() and 0 < len(text) < 8:
            for letter in text:
                QTest.keyClick(self.front().windowHandle(), letter)
        else:
            QApplication.clipboard().setText(text)
            self._press("Ctrl+V" if text else "Del")
        if isValid(field) and field.hasFocus() and self.random.random() < 0.5:
            self._press(self.random.choice(("Return", "Tab")))

    def _type_in_cell(self, view, text):
        view.setFocus()
        for key in ("Down", "Right", *text[:3].replace(",", "."), "Return"):
            if not (isValid(view) and view.isVisible() and view.window() is self.front()):
                break
            self._press(key)

    def _answer_file_dialog(self, dialog):
        """Choose a file of the walk's own folder, often one of the wrong kind."""
        files = sorted(path for path in self.folder.iterdir() if path.is_file() and path.name[0] != ".")
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            self._tried["saved"] += 1
            path = self.folder / f"saved-{self._tried['saved']}.{dialog.defaultSuffix() or 'txt'}"
        elif dialog.fileMode() == QFileDialog.FileMode.Directory:
            (path := self.folder / "chosen").mkdir(exist_ok=True)
        else:
            path = self.random.choice(files)

        def answer():
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()
            if dialog.isVisible():
                dialog.reject()

        return ("cancel", dialog.reject) if self.random.random() < 0.2 else (f"choose {path.name}", answer)
