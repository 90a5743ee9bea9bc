"""The B-KICK screen. It needs no league, and writes to none."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QTabWidget

from engine.bkick.values import EventKind, Replay
from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.bkick.controls import Controls
from gui.screens.bkick.events import EventList
from gui.screens.bkick.pitch import PitchView
from gui.screens.bkick.playback import Playback
from gui.screens.bkick.setup import SetupPanel
from gui.screens.bkick.statistics_panel import MatchStatisticsPanel
from gui.screens.bkick.timeline import ReplayTimeline
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import Notice
from gui.widgets.layout import column, row, scrolled
from model.bkick.matches import TEAM_NAMES, play_bkick
from model.bkick.replay_file import SUFFIX, read_replay, write_replay
from model.bkick.text import event_text, listed_events
from model.files import write_whole
from resources.i18n import _


class BkickScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.header.set(_("B-KICK"), _("Football for programs: seven a side, with boards all round."))
        self.playback = Playback(self)
        self.new_button = primary_button(_("New match"), self.play_new_match, icon="ball", tip="F5")
        self.open_button = button(_("Open a replay…"), self._open, icon="open")
        self.save_button = button(_("Save the replay…"), self._save, icon="export")
        self.header.add(self.open_button, self.save_button, self.new_button)
        self.shortcut("F5", self.play_new_match)

        self.notice = Notice()
        self.pitch = PitchView(self.playback)
        self.timeline = ReplayTimeline(self.playback)
        self.controls = Controls(self.playback, self.pitch, self._save_picture)
        self.setup = SetupPanel(context)
        self.events = EventList(self.playback)
        self.statistics = MatchStatisticsPanel(self.playback)
        self.tabs = QTabWidget()
        self.tabs.setFixedWidth(286)
        self.tabs.addTab(scrolled(self.setup), _("Teams"))
        self.tabs.addTab(self.events, _("Events"))
        self.tabs.addTab(self.statistics, _("Statistics"))
        self.tabs.tabBarClicked.connect(self._focus_pitch)
        self.controls.add_switch(_("Side panel"), "L", True, self.tabs.setVisible)
        self.body.addWidget(self.notice)
        self.body.addLayout(row(column(self.pitch, self.timeline, self.controls), self.tabs, spacing=14), 1)
        self._enable_viewer(False)

    def enter(self, *arguments: Any, **named: Any) -> None:
        """With a replay or the path of one, shows it."""
        match arguments:
            case (Path() as path,):
                self.open_replay(path)
            case (Replay() as replay,) if replay is not self.playback.replay:
                self.show_replay(replay)
            case _ if self.playback.last_step:
                self.context.remember(self.playback.replay)

    def drop_files(self, paths: list[Path]) -> None:
        self.open_replay(paths[0])

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.play(0)

    def shut_down(self) -> None:
        self.playback.play(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.pitch.setFocus()
        else:
            super().keyPressEvent(event)

    def _focus_pitch(self) -> None:
        """Gives the focus back to the pitch after a click on a tab, so that the viewer's keys still work."""
        if self.playback.last_step:
            self.pitch.setFocus()

    def play_new_match(self) -> None:
        with self.context.attempt():
            match = self.setup.next_match()
            self.playback.play(0)
            title = _("Playing the match")
            self.context.run_long(title, lambda progress: play_bkick(*match, progress), then=self.show_replay)

    def open_replay(self, path: Path) -> None:
        title = _("Reading the replay")
        self.context.run_long(
            title, lambda progress: read_replay(path), then=self.show_replay, cancellable=False
        )

    def show_replay(self, replay: Replay) -> None:
        first = not self.playback.last_step
        self.playback.load(replay)
        # The screen is built anew for another language or theme, and then gets the replay back.
        if self.context.visit.place == "bkick":
            self.context.remember(replay)
        home, away = (side.team.title() if side.team in TEAM_NAMES else side.team for side in replay.sides)
        teams = _("{home} against {away}, seed {seed}", home=home, away=away, seed=replay.seed)
        self.header.set(_("B-KICK"), teams)
        failures = [moment for moment in listed_events(replay) if moment.event.kind is EventKind.FAILURE][:2]
        lines = [_("Step {step}: {text}", step=m.step, text=event_text(replay, m)) for m in failures]
        self.notice.set("\n".join(lines), "warning")
        if first:
            self._enable_viewer(True)
            self.tabs.setCurrentWidget(self.events)
        self.pitch.setFocus()

    def _enable_viewer(self, on: bool) -> None:
        for widget in (self.save_button, self.pitch, self.timeline, self.controls):
            widget.setEnabled(on)
        for page in (self.events, self.statistics):
            self.tabs.setTabEnabled(self.tabs.indexOf(page), on)
        self.setFocusProxy(self.pitch if on else self.new_button)
        if on:
            for watching in (self.pitch, self.timeline, self.events.view):
                watching.addActions(self.controls.commands)

    def _file_name(self) -> str:
        return " - ".join(side.name[:40] for side in self.playback.replay.sides)

    def _patterns(self) -> str:
        return _("B-KICK replays") + f" (*{SUFFIX})"

    def _open(self) -> None:
        if path := self.context.ask_open_path(
            _("Open a replay"), f"{self._patterns()};;{_('All files')} (*)"
        ):
            self.open_replay(path)

    def _save(self) -> None:
        replay = self.playback.replay
        if path := self.context.ask_save_path(
            _("Save the replay"), self._file_name() + SUFFIX, self._patterns()
        ):
            title, done = _("Save the replay"), _("Saved as {name}.", name=path.name)
            self.context.run_long(
                title, lambda progress: write_replay(replay, path), done=done, cancellable=False
            )

    def _save_picture(self) -> None:
        self.playback.play(0)
        picture, name = self.pitch.picture(), f"{self._file_name()} {self.playback.step}.png"
        if path := self.context.ask_save_path(_("Save this frame as a picture"), name, "PNG (*.png)"):
            with self.context.attempt():
                png = QBuffer()
                picture.save(png, "PNG")  # type: ignore[call-overload]
                write_whole(path, bytes(png.data().data()))
                self.context.toast(_("Saved as {name}.", name=path.name))
