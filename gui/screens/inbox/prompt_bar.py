"""Shows the next question for the GM, with an answer on each number key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from gui.screens.inbox.prompts import Answer, Prompt
from gui.widgets.buttons import ButtonRole, button
from gui.widgets.cards import Notice
from gui.widgets.layout import clear, column

MOST_ANSWERS = 9
_LONGEST_LABEL = 34


class PromptBar(QWidget):
    def __init__(self, on_answer: Callable[[Answer], None]) -> None:
        super().__init__()
        self._on_answer = on_answer
        self._answers: tuple[Answer, ...] = ()
        self.notice = Notice()
        self.buttons: list[QPushButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self.setLayout(column(self.notice, self._grid, spacing=6))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def show_prompt(self, prompt: Prompt | None) -> None:
        clear(self._grid)
        self._answers = prompt.answers[:MOST_ANSWERS] if prompt else ()
        self.buttons = []
        across = 4 if all(len(answer.label) < 21 for answer in self._answers) else 3
        for index, answer in enumerate(self._answers):
            label = (
                answer.label if len(answer.label) <= _LONGEST_LABEL else answer.label[:_LONGEST_LABEL] + "…"
            )
            role: ButtonRole = "plain" if index else "primary"
            self.buttons.append(button(f"{index + 1}   {label}", partial(self.answer, index), role=role))
            self._grid.addWidget(self.buttons[-1], *divmod(index, across))
        if prompt:
            self.notice.set(prompt.text, prompt.tone)
        self.setVisible(prompt is not None)

    def answer(self, index: int) -> None:
        if self.isVisible() and index < len(self._answers):
            self._on_answer(self._answers[index])
