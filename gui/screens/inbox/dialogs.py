"""The inbox's small dialogs."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QPlainTextEdit

from gui.base.context import Context
from gui.widgets.buttons import ENTER_KEYS, button
from gui.widgets.dialogs import FormDialog
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.clubs import clubs
from model.inbox import actions as inbox
from model.inbox.overview import NicknameLine, nicknames
from model.inbox.review import Review
from model.names import fold
from model.orders.name_matching import SquadNames
from model.orders.parser.lines import OrderLine
from model.orders.parser.notes import Edit, excerpt
from model.orders.parser.player_lists import choose_player
from resources.i18n import _


def text_box(name: str, text: str = "") -> QPlainTextEdit:
    box = QPlainTextEdit(text)
    box.setAccessibleName(name)
    box.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    box.setTabChangesFocus(True)
    return box


class _Search(QLineEdit):
    """Narrows a list to the names that hold the typed words. The arrow keys still move in the list."""

    def __init__(self, choices: QListWidget) -> None:
        super().__init__()
        self._choices = choices
        self.setPlaceholderText(_("Type a part of the name"))
        self.setAccessibleName(self.placeholderText())
        self.textChanged.connect(self._narrow)

    def _narrow(self, text: str) -> None:
        items = [self._choices.item(row) for row in range(self._choices.count())]
        for item in items:
            item.setHidden(not all(word in fold(item.text()) for word in fold(text).split()))
        self._choices.setCurrentRow(next((row for row, item in enumerate(items) if not item.isHidden()), -1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self._choices, event)
        else:
            super().keyPressEvent(event)


def _pick(context: Context, title: str, names: Sequence[str], chosen: Callable[[int], object]) -> None:
    choices = QListWidget()
    choices.setAccessibleName(title)
    choices.addItems(list(names))
    choices.setCurrentRow(0)
    choices.setMinimumHeight(320)
    search = _Search(choices)
    dialog = FormDialog(context.window, title, _("Choose"), submit=lambda: chosen(choices.currentRow()))
    dialog.body.addWidget(search)
    dialog.body.addWidget(choices)
    dialog.ok_button.setEnabled(bool(names))
    choices.currentRowChanged.connect(lambda row: dialog.ok_button.setEnabled(row >= 0))
    choices.itemDoubleClicked.connect(dialog.accept)
    search.setFocus()
    dialog.ask()


def pick_player(context: Context, review: Review, place: Edit) -> None:
    assert review.club is not None
    squad = review.club.squad
    names = SquadNames(squad, review.club.nicknames)
    fielded = {id_ for lineup in review.reading.order.lineups.values() for _row, id_ in lineup.players}
    players = sorted(squad, key=lambda player: player.id in fielded)
    _pick(
        context,
        _('Who is "{typed}"?', typed=excerpt(place.text)),
        [f"{player.name}  ({player.data})" for player in players],
        lambda row: inbox.accept_choice(
            context.league, review.id, choose_player(names, place, players[row].id)
        ),
    )


def pick_club(context: Context, review: Review) -> None:
    every = sorted(clubs(context.league), key=lambda club: fold(club.name))
    names = [club.name for club in every]
    _pick(
        context,
        _("Whose order is this?"),
        names,
        lambda row: inbox.assign_club(context.league, review.id, every[row].id),
    )


class _RetypeBox(QPlainTextEdit):
    """Enter is left to the dialog, and Shift+Enter begins a new line."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.insertPlainText("\n")
        else:
            event.ignore()


def retype_lines(context: Context, review: Review, lines: Sequence[OrderLine]) -> None:
    box = _RetypeBox("\n".join(line.text for line in lines))
    box.setTabChangesFocus(True)
    box.moveCursor(QTextCursor.MoveOperation.End)
    first, last = lines[0].number, lines[-1].number

    def submit() -> None:
        # Each line takes one typed line, and the last takes all that are left over.
        typed = [*box.toPlainText().split("\n", len(lines) - 1), *[""] * len(lines)]
        inbox.correct_lines(
            context.league,
            review.id,
            {line.number: text for line, text in zip(lines, typed, strict=False) if text != line.text},
        )

    dialog = FormDialog(
        context.window,
        _("Retype line {n}", n=first)
        if first == last
        else _("Retype lines {first} to {last}", first=first, last=last),
        _("Read it so"),
        _("The original is kept. Shift+Enter begins a new line."),
        submit=submit,
    )
    box.setAccessibleName(_("Read as"))
    dialog.body.addWidget(box, 1)
    dialog.resize(680, 320)
    box.setFocus()
    dialog.ask()


def type_order(context: Context, text: str) -> str | None:
    """Let the GM type an order that came by post or telephone. Returns None if he cancels."""
    box = text_box(_("The order"), text)
    dialog = FormDialog(context.window, _("Type an order"), _("Read it"))
    dialog.body.addWidget(box, 1)
    dialog.resize(760, 600)
    box.setFocus()
    return box.toPlainText() if dialog.ask() else None


def edit_nicknames(context: Context) -> None:
    columns: list[Column[NicknameLine]] = [
        Column(_("Club"), lambda line: line.club),
        Column(_("Nickname"), lambda line: line.typed),
        Column(_("Player"), lambda line: line.player),
    ]
    table = Table(context, columns, name=_("Nicknames"), empty=_("No nickname has been accepted yet."))
    table.setMinimumSize(560, 300)

    def fill() -> None:
        table.set_rows(nicknames(context.league))
        table.select(lambda line: True)
        forget.setEnabled(bool(table.rows))

    def forget_current() -> None:
        if line := table.current:
            context.run(lambda: inbox.forget_nickname(context.league, line.id))
            fill()

    forget = button(_("Forget nickname"), forget_current, icon="trash")
    dialog = FormDialog(context.window, _("Nicknames"), _("Close"))
    dialog.cancel_button.hide()
    dialog.body.addWidget(table)
    dialog.buttons.insertWidget(0, forget)
    fill()
    dialog.ask()
