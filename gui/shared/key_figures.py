"""A row of cards that each show a large number with a caption."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from gui.widgets.cards import Card
from gui.widgets.labels import ElidedLabel, label
from gui.widgets.layout import row


class KeyFigures(QWidget):
    def __init__(self, *titles: str) -> None:
        super().__init__()
        self.values = [label("–", "figure") for _title in titles]
        strip = row(spacing=10)
        for title, value in zip(titles, self.values, strict=True):
            card = Card("", value, ElidedLabel(title, tone="muted"))
            card.body.setSpacing(0)
            card.body.setContentsMargins(14, 8, 14, 10)
            strip.addWidget(card, 1)
        self.setLayout(strip)

    def set(self, numbers: Sequence[int]) -> None:
        for value, number in zip(self.values, numbers, strict=True):
            value.setText(str(number))
