"""Shows the next question for the GM, with an answer on each number key and the four keys for any line."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from gui.screens.inbox.prompts import Answer, Prompt
from gui.widgets.buttons import ButtonRole, button
from gui.widgets.cards import Notice
from gui.widgets.layout import boxed, clear, column, row

MOST_ANSWERS = 9
_LONGEST_LABEL = 34
_SHORT_LABEL = 20


class PromptBar(QWidget):
    def __init__(self, on_answer: Callable[[Answer], None], line_commands: Sequence[QAction]) -> None:
        super().__init__()
        self._on_answer = on_answer
        self._answers: tuple[Answer, ...] = ()
        self.is_narrow = False
        self.notice = Notice()
        self.buttons: list[QPushButton] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        self.line_keys = boxed(row(*map(_key_button, line_commands), spacing=0))
        self.setLayout(column(self.notice, self._grid, self.line_keys, spacing=6))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)

    def show_prompt(self, prompt: Prompt | None) -> None:
        clear(self._grid)
        self._answers = prompt.answers[:MOST_ANSWERS] if prompt else ()
        self.buttons = []
        are_short = all(len(answer.label) <= _SHORT_LABEL for answer in self._answers)
        across = (1 if self.is_narrow else 3) + are_short
        longest = _LONGEST_LABEL + 20 * (self.is_narrow or len(self._answers) < across)
        for index, answer in enumerate(self._answers):
            is_long = len(answer.label) > longest
            label = answer.label[:longest] + "…" * is_long
            role: ButtonRole = "primary" if answer.is_recommended else "plain"
            tip = answer.label if is_long else ""
            self.buttons.append(
                button(f"{index + 1}   {label}", partial(self.answer, index), role=role, tip=tip)
            )
            self._grid.addWidget(self.buttons[-1], *divmod(index, across))
        self.notice.set(prompt.text if prompt else "", prompt.tone if prompt else "info")

    def answer(self, index: int) -> None:
        if self.isVisible() and index < len(self._answers):
            self._on_answer(self._answers[index])


def _key_button(command: QAction) -> QPushButton:
    keys = command.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    result = button(f"{keys}  {command.iconText()}", command.trigger, role="quiet", tip=command.text())
    result.setStyleSheet("padding-left: 2px; padding-right: 2px")
    command.enabledChanged.connect(result.setEnabled)
    return result
