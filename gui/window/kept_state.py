"""Carries over what the GM has typed or chosen when the screens are built again for another language or theme.

A widget is recognised in the new screen by its path, which is made of the classes and places of its ancestors.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QCheckBox,
    QComboBox,
    QHeaderView,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from gui.base.screen import DraftKeeper
from gui.widgets.table_panel import SearchField

WidgetPath = tuple[tuple[type, int], ...]
Setter = Callable[[Any], object]


def _widgets(top: QWidget, path: WidgetPath = ()) -> Iterator[tuple[WidgetPath, QWidget]]:
    yield path, top
    seen = Counter[type]()
    for child in top.children():
        if isinstance(child, QWidget) and not child.isWindow():
            # A stack moves the page that it shows to the end of its children.
            place = top.indexOf(child) if isinstance(top, QStackedWidget) else seen[type(child)]
            seen[type(child)] += 1
            yield from _widgets(child, (*path, (type(child), place)))


class ScreenDrafts:
    """What the widgets of a screen hold that is not in the league."""

    def __init__(self, screen: QWidget) -> None:
        self._drafts = {
            path: each.draft() for path, each in _widgets(screen) if isinstance(each, DraftKeeper)
        }

    def restore(self, screen: QWidget) -> None:
        for path, widget in list(_widgets(screen)):
            if isinstance(widget, DraftKeeper) and path in self._drafts:
                widget.take_draft(self._drafts[path])


class ScreenView:
    """How the screen in front is being looked at: its tabs, choices, filters, sorting, rows and focus."""

    def __init__(self, screen: QWidget) -> None:
        shown = [(path, widget) for path, widget in _widgets(screen) if widget.isVisibleTo(screen)]
        # A row's number means something only once its table is shown, filled, filtered and sorted.
        shown.sort(key=lambda each: (not isinstance(each[1], QTabBar), _has_rows(each[1])))
        self._setters = [(path, setter) for path, widget in shown for setter in _setters_of(widget)]
        self._setters += [
            (path, QWidget.setFocus) for path, widget in shown if widget is screen.focusWidget()
        ]
        self._scrolled = {
            path: widget.verticalScrollBar().value()
            for path, widget in shown
            if isinstance(widget, QAbstractScrollArea)
        }

    def restore(self, screen: QWidget) -> None:
        for _time in range(2):  # One choice can build or fill the widget of an earlier one.
            widgets = dict(_widgets(screen))
            for path, setter in self._setters:
                if path in widgets and widgets[path].isVisibleTo(screen):
                    setter(widgets[path])
        QTimer.singleShot(0, screen, partial(self._scroll, screen))  # By then the screen is laid out.

    def _scroll(self, screen: QWidget) -> None:
        for path, widget in _widgets(screen):
            if isinstance(widget, QAbstractScrollArea) and path in self._scrolled:
                widget.verticalScrollBar().setValue(self._scrolled[path])


def _setters_of(widget: QWidget) -> Iterator[Setter]:
    """Yield functions that make a new widget show what this one shows."""
    if isinstance(widget, QTabBar):
        yield partial(_choose_tab, widget.currentIndex())
    elif isinstance(widget, SearchField):
        yield partial(_search, widget.text())
    elif isinstance(widget, QHeaderView):
        column, order = widget.sortIndicatorSection(), widget.sortIndicatorOrder()
        if widget.isSortIndicatorShown():
            yield lambda header: header.setSortIndicator(column, order)
    elif isinstance(widget, QAbstractItemView):
        if (index := widget.currentIndex()).isValid():
            yield partial(_choose_cell, index.row(), index.column())
    elif isinstance(widget, QComboBox) and not _is_edited_value(widget):
        yield partial(_choose_entry, widget.currentIndex())
    elif isinstance(widget, QCheckBox) and not _is_edited_value(widget):
        checked = widget.isChecked()
        yield lambda box: box.setChecked(checked)


def _has_rows(widget: QWidget) -> bool:
    return isinstance(widget, QAbstractItemView) and not isinstance(widget, QHeaderView)


def _is_edited_value(field: QWidget) -> bool:
    parent = field.parentWidget()
    return parent is not None and (getattr(parent, "edits_values", False) or _is_edited_value(parent))


def _choose_tab(index: int, tabs: QTabBar) -> None:
    tabs.setCurrentIndex(index)


def _search(text: str, field: SearchField) -> None:
    field.setText(text)


def _choose_cell(row: int, column: int, view: QAbstractItemView) -> None:
    if (index := view.model().index(row, column)).isValid():
        view.setCurrentIndex(index)


def _choose_entry(index: int, choice: QComboBox) -> None:
    if index != choice.currentIndex() and 0 <= index < choice.count():
        choice.setCurrentIndex(index)
        choice.activated.emit(index)
