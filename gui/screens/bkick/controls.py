"""The bar under the pitch. Every command is in a menu or on a button, and has a key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale, QPointF, Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QComboBox, QLineEdit, QMenu, QSpinBox, QToolButton, QWidget

from gui.screens.bkick.overlays import OVERLAYS
from gui.screens.bkick.pitch import ZOOM_NOTCH, PitchView
from gui.screens.bkick.playback import SPEEDS, Playback
from gui.screens.bkick.saving import MatchSaver
from gui.widgets.buttons import button, icon_button
from gui.widgets.icons import icon
from gui.widgets.layout import row
from resources.i18n import _, current_language

_JUMP_STEPS = 50
_PAN_PIXELS = 60
_WIDTH_FOR_ALL = 660


class Controls(QWidget):
    """`commands` work while the focus is in a widget that has been given them with `addActions`."""

    def __init__(self, playback: Playback, pitch: PitchView, saver: MatchSaver) -> None:
        super().__init__()
        self._playback, self._pitch = playback, pitch
        self.commands: list[QAction] = []
        self.backwards = self._button(
            "replay-reverse", _("Play backwards"), "Backspace", playback.toggle_backwards
        )
        self.play = self._button("play", _("Play or pause"), "Space", playback.toggle)
        transport = (
            self._button("replay-goal-back", _("Previous goal"), "PgUp", playback.previous_goal),
            self._button("replay-step-back", _("One step back"), "Left", partial(playback.single_step, -1)),
            self.backwards,
            self.play,
            self._button("replay-step-on", _("One step on"), "Right", partial(playback.single_step, 1)),
            self._button("replay-goal-on", _("Next goal"), "PgDown", playback.next_goal),
        )
        self.speed = QComboBox()
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.setAccessibleName(_("Speed"))
        self.speed.addItems([QLocale(current_language()).toString(speed) + "×" for speed in SPEEDS])
        self.speed.activated.connect(lambda index: playback.set_speed(SPEEDS[index]))
        self.step = QSpinBox()
        self.step.setAccessibleName(_("Go to step"))
        self.step.setToolTip(_("Go to step"))
        self.step.setKeyboardTracking(False)
        self.step.valueChanged.connect(playback.seek)
        if (field := self.step.findChild(QLineEdit)) is not None:
            field.returnPressed.connect(pitch.setFocus)
        self.follow = self._button(
            "replay-follow", _("Follow the ball or the chosen player"), "F", self._follow
        )
        self.follow.setCheckable(True)
        pitch.following_changed.connect(self.follow.setChecked)
        camera = (
            self._button("minus", _("Zoom out"), "-", partial(pitch.zoom_by, 1 / ZOOM_NOTCH)),
            self._button("plus", _("Zoom in"), "+", partial(pitch.zoom_by, ZOOM_NOTCH)),
            self.follow,
            self._picture_button(saver),
        )
        self._hidden_when_narrow = (self.step, *camera[:2])
        self.menu = QMenu(self)
        self._fill_menu()
        show = button(_("verb|Show"))
        show.setMenu(self.menu)
        self.setLayout(
            row(row(*transport, spacing=2), self.speed, self.step, None, row(*camera, spacing=2), show)
        )
        playback.switched.connect(self._show_state)
        playback.stepped.connect(self._show_step)
        self._show_state()
        self._show_step()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget in self._hidden_when_narrow:
            widget.setVisible(self.width() >= _WIDTH_FOR_ALL)

    def _command(self, title: str, keys: str, slot: Callable[[], object] | None = None) -> QAction:
        action = QAction(title, self)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        if slot is not None:
            action.triggered.connect(lambda: slot())
        self.commands.append(action)
        return action

    def _button(self, picture: str, title: str, keys: str, slot: Callable[[], object]) -> QToolButton:
        key = self._command(title, keys, slot).shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        result = icon_button(picture, f"{title} ({key})", slot)
        # A click gives the focus back to the pitch. A button that was reached with Tab keeps it.
        result.clicked.connect(lambda: result.hasFocus() or self._pitch.setFocus())
        return result

    def _picture_button(self, saver: MatchSaver) -> QToolButton:
        playback = self._playback
        self.picture_menu = QMenu(self)
        for title, keys, slot in (
            (_("Save this frame as a picture"), "S", saver.save_frame),
            (_("Save the nearest goal as an animated picture"), "G", saver.save_goal),
            (_("Save the marked stretch as an animated picture"), "Shift+G", saver.save_stretch),
        ):
            self.picture_menu.addAction(self._command(title, keys, slot))
        self.picture_menu.addSeparator()
        for title, keys, mark in (
            (_("Mark the start of a stretch"), "I", playback.mark_start),
            (_("Mark the end of the stretch"), "O", playback.mark_end),
            (_("Remove the marks"), "U", lambda: playback.mark(None, None)),
        ):
            self.picture_menu.addAction(self._command(title, keys, mark))
        self.picture_menu.aboutToHide.connect(self._pitch.setFocus)
        result = icon_button("replay-picture", _("Save a picture"))
        result.clicked.connect(
            lambda: self.picture_menu.popup(result.mapToGlobal(result.rect().bottomLeft()))
        )
        return result

    def add_command(self, title: str, keys: str, slot: Callable[[], object]) -> None:
        self.menu.insertAction(self._after_switches, self._command(title, keys, slot))

    def add_switch(self, title: str, keys: str, on: bool, slot: Callable[[bool], object]) -> QAction:
        action = self._command(title, keys)
        action.setCheckable(True)
        action.setChecked(on)
        action.toggled.connect(slot)
        self.menu.insertAction(self._after_switches, action)
        return action

    def _fill_menu(self) -> None:
        playback, pitch = self._playback, self._pitch
        self._after_switches = self.menu.addSeparator()
        for overlay, (title, key) in OVERLAYS.items():
            self.add_switch(_(title), key, overlay in pitch.overlays, partial(pitch.show_overlay, overlay))
        self.menu.insertSeparator(self._after_switches)
        self.add_switch(_("Swap ends"), "X", False, pitch.swap_ends)
        for title, keys, slot in (
            (_("The whole pitch"), "0", pitch.show_whole_pitch),
            (_("Choose the next player"), "P", pitch.choose_next_player),
            (_("Faster"), ".", partial(playback.change_speed, 1)),
            (_("Slower"), ",", partial(playback.change_speed, -1)),
            (
                _("{n} steps back", n=_JUMP_STEPS),
                "Shift+Left",
                lambda: playback.seek(playback.step - _JUMP_STEPS),
            ),
            (
                _("{n} steps on", n=_JUMP_STEPS),
                "Shift+Right",
                lambda: playback.seek(playback.step + _JUMP_STEPS),
            ),
            (_("To the kick-off"), "Home", partial(playback.seek, 0)),
            (_("To the final whistle"), "End", lambda: playback.seek(playback.last_step)),
        ):
            self.menu.addAction(self._command(title, keys, slot))
        for key, x, y in (("Left", -1, 0), ("Right", 1, 0), ("Up", 0, -1), ("Down", 0, 1)):
            self._command("", f"Ctrl+{key}", partial(pitch.pan, QPointF(x, y) * _PAN_PIXELS))
        self._command("", "=", partial(pitch.zoom_by, ZOOM_NOTCH))  # "+" needs Shift on English keyboards
        self.menu.aboutToHide.connect(pitch.setFocus)

    def _follow(self) -> None:
        self._pitch.follow(not self._pitch.following)

    def _show_state(self) -> None:
        direction = self._playback.direction
        self.play.setIcon(icon("pause" if direction else "play"))
        self.backwards.setIcon(icon("pause" if direction < 0 else "replay-reverse"))
        self.speed.setCurrentIndex(SPEEDS.index(self._playback.speed))

    def _show_step(self) -> None:
        if self.step.hasFocus() and self._playback.direction:
            return
        self.step.blockSignals(True)
        self.step.setMaximum(self._playback.last_step)
        self.step.setValue(self._playback.step)
        self.step.blockSignals(False)
