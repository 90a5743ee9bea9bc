"""The managers' messages to the GM, which stand on the Round screen until he ticks or answers them."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy

from gui.base.context import Context
from gui.widgets.buttons import button
from gui.widgets.cards import Card
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.inbox.text import moment_text
from model.inbox.todos import TodoLine, open_todos, tick_todo
from resources.i18n import _, plural

_MOST_ROWS_SHOWN = 3


class TodoList(Card):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context
        columns: list[Column[TodoLine]] = [
            Column(_("Club"), lambda todo: todo.club, link=lambda todo: ("club", todo.club_id)),
            Column(
                _("Message"),
                lambda todo: " ".join(todo.text.split()),
                tip=lambda todo: todo.text,
                stretch=True,
            ),
            Column(_("Date"), lambda todo: moment_text(todo.at), tone=lambda _todo: "muted"),
        ]
        self.table = Table(context, columns, name=_("Messages to you"), sortable=False)
        self.table.horizontalHeader().hide()
        self.table.row_activated.connect(self._answer)
        self.show_button = button(_("Show the mail"), self._with_current(self._show), role="quiet")
        self.answer_button = button(_("Answer…"), self._with_current(self._answer), role="quiet", icon="mail")
        self.tick_button = button(_("todo|Done"), self._with_current(self._tick), role="quiet", icon="check")
        tick_key = QShortcut(QKeySequence("Space"), self.table, context=Qt.ShortcutContext.WidgetShortcut)
        tick_key.activated.connect(self.tick_button.click)
        self.body.setContentsMargins(16, 6, 16, 10)
        self.body.setSpacing(4)
        self.add(row(self.title, None, self.show_button, self.answer_button, self.tick_button), self.table)
        self.title.show()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def refresh(self) -> None:
        todos = open_todos(self.context.league)
        self.title.setText(plural("{n} message to you", "{n} messages to you", len(todos)))
        self.table.set_rows(todos)
        if self.table.current is None:
            self.table.select(lambda _todo: True, column=1)
        height = self.table.verticalHeader().defaultSectionSize()
        self.table.setFixedHeight(min(len(todos), _MOST_ROWS_SHOWN) * height + 2 * self.table.frameWidth())
        self.setVisible(bool(todos))

    def _with_current(self, act: Callable[[TodoLine], None]) -> Callable[[], None]:
        def run() -> None:
            if todo := self.table.current:
                act(todo)

        return run

    def _show(self, todo: TodoLine) -> None:
        self.context.go("inbox", None, False, todo.message_id)

    def _answer(self, todo: TodoLine) -> None:
        from gui.shared.write_to_manager import answer_todo

        self.context.run(lambda: answer_todo(self.context, todo.id))

    def _tick(self, todo: TodoLine) -> None:
        self.context.run(lambda: tick_todo(self.context.league, todo.id))
