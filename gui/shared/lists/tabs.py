"""Tabs whose panels are built when they are first looked at."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from gui.widgets.layout import boxed, column

T = TypeVar("T", bound=QWidget)


class LazyTabs(QTabWidget, Generic[T]):
    def __init__(self, makers: Mapping[str, Callable[[], T]]) -> None:
        super().__init__()
        self.built: dict[int, T] = {}
        self._makers = list(makers.values())
        self._places = [column() for _title in makers]
        for title, place in zip(makers, self._places, strict=True):
            self.addTab(boxed(place), title)
        self.currentChanged.connect(self.panel)

    def panel(self, index: int) -> T:
        if index not in self.built:
            self.built[index] = self._makers[index]()
            self._places[index].addWidget(self.built[index])
            self.built[index].show()
        return self.built[index]

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.panel(self.currentIndex())
