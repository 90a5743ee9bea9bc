"""The card for the next roll. It says what the roll decides, and takes the number that the GM has thrown."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from engine.match.rolls import Roll
from gui.widgets.buttons import ENTER_KEYS, button, primary_button
from gui.widgets.cards import Card
from gui.widgets.labels import ElidedLabel, escape_ampersands, label, restyle
from gui.widgets.layout import row
from model.desk.odd_dice import throwing_hint
from model.desk.position import DeskMove
from model.matches.roll_text import RollDescriber
from resources.i18n import _

_KEYS: dict[int, DeskMove] = {
    Qt.Key.Key_C: DeskMove.CHANCE,
    Qt.Key.Key_P: DeskMove.PHASE,
    Qt.Key.Key_E: DeskMove.END,
    Qt.Key.Key_Home: DeskMove.START,
    Qt.Key.Key_Backspace: DeskMove.BACK,
}


class DieField(QLineEdit):
    """The field for the thrown number. While it is empty, single keys move the match forward or back."""

    submitted = Signal()
    moved = Signal(DeskMove)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & (
            Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
        )
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            if not event.isAutoRepeat():
                self.submitted.emit()
        elif event.key() in _KEYS and plain and not self.text():
            if not event.isAutoRepeat():
                self.moved.emit(_KEYS[event.key()])
        elif event.key() == Qt.Key.Key_Escape:
            self.clear()
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        # A line edit normally takes the Undo key. While the field is empty, the key must undo the last roll
        # instead.
        if event.type() == QEvent.Type.ShortcutOverride and not self.text():
            return False
        return super().event(event)


class RollCard(Card):
    typed = Signal(int)
    rolled = Signal()  # The GM wants the program to roll or, at the end of the match, wants to finish.
    withdrawn = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("current", True)
        self.section = ElidedLabel(tone="muted")
        self.question = label(role="heading", wrap=True)
        self.question.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.hint = label(role="small", tone="muted", wrap=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.field = DieField()
        self.field.setFixedWidth(110)
        self.field.setMaxLength(6)
        self.field.setAccessibleName(_("The number on your die"))
        self.field.submitted.connect(self._submit)
        self.field.textChanged.connect(self._label_button)
        self.roll_button = primary_button("", self._submit, icon="dice", tip=_("Enter or Space"))
        self.withdraw_button = button(_("Let the program roll"), self.withdrawn.emit, role="quiet")
        self._idle_text = self._hint_text = ""
        self.add(
            self.section, self.question, None, row(self.field, self.roll_button, self.withdraw_button, None)
        )
        self.add(self.hint)
        # The heights are fixed, so that the field does not move when a sentence needs a second line.
        self.hint.setFixedHeight(3 * self.fontMetrics().height())
        self.setFixedHeight(15 * self.fontMetrics().height())
        self.setFocusProxy(self.field)

    def show_roll(self, roll: Roll, words: RollDescriber, *, replay: bool, wanted: bool) -> None:
        """Show the next roll. `wanted` says whether it is of a kind that the GM throws himself."""
        if replay:
            hint, verb = _("This match has been played. You see its rolls as they fell."), _("Show the roll")
        elif roll.by_hand:
            hint = _(
                "You threw {value} here. Another number in its place enters the journal.", value=roll.value
            )
            verb = _("Keep {value}", value=roll.value)
        elif not wanted:
            hint = _(
                'You leave this kind of roll to the program; "Your dice" has the choice. A number still counts.'
            )
            verb = _("On to my next roll")
        else:
            hint = throwing_hint(roll.sides) or _("Type the number on your die, or let the program roll.")
            verb = _("Roll a W{sides}", sides=roll.sides)
        self._show(words.section(roll), words.question(roll), hint, verb)
        self.field.setPlaceholderText(f"W{roll.sides}" if replay else f"1–{roll.sides}")
        self.field.setReadOnly(replay)
        self.withdraw_button.setVisible(roll.by_hand and not replay)

    def show_end(self, result: str, *, replay: bool) -> None:
        hint = "" if replay else _("The result counts once you enter it. Until then you can step back.")
        self._show(_("Full time"), result, hint, _("To the match page") if replay else _("Enter the result"))
        self.field.setPlaceholderText("–")
        self.field.setReadOnly(True)
        self.withdraw_button.hide()

    def refuse(self, text: str) -> None:
        self.hint.setText(text)
        restyle(self.hint, tone="danger")
        self.field.selectAll()

    def _show(self, section: str, question: str, hint: str, verb: str) -> None:
        self.section.setText(section)
        self.question.setText(question)
        self.field.setAccessibleDescription(question)
        self._idle_text, self._hint_text = verb, hint
        self.field.clear()
        self._label_button()

    def _label_button(self) -> None:
        self.roll_button.setText(
            escape_ampersands(_("Take my number") if self.field.text() else self._idle_text)
        )
        self.hint.setText(self._hint_text)
        restyle(self.hint, tone="muted")

    def _submit(self) -> None:
        text = self.field.text().strip()
        self.field.setFocus()
        if not text:
            self.rolled.emit()
        elif text.isdecimal():
            self.typed.emit(int(text))
        else:
            self.refuse(_('"{text}" is no number that a die can show.', text=text))
