"""The page of the B-KICK screen that shows a match: the pitch, its controls and the side panel."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from engine.bkick.values import EventKind, Replay
from gui.base.context import Context
from gui.base.screen import DraftKeeper
from gui.screens.bkick.controls import Controls
from gui.screens.bkick.events import EventList
from gui.screens.bkick.maps import MapKind
from gui.screens.bkick.maps_panel import MapsPanel
from gui.screens.bkick.pitch import PitchView
from gui.screens.bkick.playback import Playback
from gui.screens.bkick.saving import MatchSaver
from gui.screens.bkick.setup import SetupPanel
from gui.screens.bkick.statistics_panel import MatchStatisticsPanel
from gui.screens.bkick.timeline import ReplayTimeline
from gui.widgets.cards import Notice
from gui.widgets.labels import plain_tip
from gui.widgets.layout import boxed, column, row, scrolled
from model.bkick.text import event_text
from resources.i18n import _


class ReplayViewer(QWidget, DraftKeeper):
    edits_values = True

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.playback = Playback(self)
        self.notice = Notice()
        self.pitch = PitchView(self.playback)
        self.timeline = ReplayTimeline(self.playback)
        self.saver = MatchSaver(context, self.playback, self.pitch)
        self.controls = Controls(self.playback, self.pitch, self.saver)
        self.setup = SetupPanel(context)
        self.events = EventList(self.playback)
        self.statistics = MatchStatisticsPanel(self.playback)
        self.maps = MapsPanel(self.playback, self.pitch)
        self.tabs = QTabWidget()
        self.tabs.addTab(scrolled(self.setup), _("Teams"))
        self.tabs.addTab(self.events, _("Events"))
        self.tabs.addTab(self.statistics, _("Statistics"))
        self.tabs.addTab(self.maps, _("bkick|Maps"))
        self.tabs.tabBarClicked.connect(self._focus_pitch)
        self.whole = QCheckBox(_("Show the whole match"))
        self.whole.setToolTip(plain_tip(_("Also shows the goals and events that you have not watched yet.")))
        self.whole.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        side_panel = boxed(column(self.tabs, self.whole))
        side_panel.setFixedWidth(296)

        switch = self.controls.add_switch(_("Show the whole match"), "A", False, self.whole.setChecked)
        self.whole.toggled.connect(switch.setChecked)
        self.whole.toggled.connect(self.playback.show_whole_match)
        self.controls.add_switch(_("Side panel"), "L", True, side_panel.setVisible)
        self.controls.add_command(_("Heat map"), "H", partial(self._toggle_map, MapKind.HEAT))
        self.controls.add_command(_("Passes and shots"), "M", partial(self._toggle_map, MapKind.KICKS))
        layout = column(self.notice, spacing=12)
        layout.addLayout(row(column(self.pitch, self.timeline, self.controls), side_panel, spacing=14), 1)
        self.setLayout(layout)
        self._enable(False)

    def show_replay(self, replay: Replay) -> None:
        first = not self.playback.last_step
        self.playback.load(replay)
        failures = [listed for listed in self.playback.match.events if listed.event.kind is EventKind.FAILURE]
        lines = [_("Step {step}: {text}", step=f.step, text=event_text(replay, f)) for f in failures[:2]]
        self.notice.set("\n".join(lines), "warning")
        if first:
            self._enable(True)
            self.tabs.setCurrentWidget(self.events)
            for watching in (self.pitch, self.timeline, self.events.view):
                watching.addActions(self.controls.commands)

    def draft(self) -> tuple[Any, ...]:
        switches = [each.isChecked() for each in self.controls.commands]
        chosen_map = next(kind for kind, choice in self.maps.kinds.items() if choice.isChecked())
        choices = (
            self.tabs.currentIndex(),
            self.events.filter.currentIndex(),
            self.maps.subject.currentIndex(),
        )
        return switches, chosen_map, choices

    def take_draft(self, draft: tuple[Any, ...]) -> None:
        switches, chosen_map, (tab, event_filter, subject) = draft
        for command, checked in zip(self.controls.commands, switches, strict=True):
            command.setChecked(checked)
        self.tabs.setCurrentIndex(tab)
        self.events.filter.setCurrentIndex(event_filter)
        self.maps.subject.setCurrentIndex(subject)
        self.maps.kinds[chosen_map].setChecked(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.playback.play(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.pitch.setFocus()
        else:
            super().keyPressEvent(event)

    def _toggle_map(self, kind: MapKind) -> None:
        self.maps.toggle(kind)
        self.tabs.setCurrentWidget(self.maps)
        self.pitch.setFocus()

    def _focus_pitch(self) -> None:
        """Gives the focus back to the pitch after a click on a tab, so that the viewer's keys still work."""
        if self.playback.last_step:
            self.pitch.setFocus()

    def _enable(self, on: bool) -> None:
        for widget in (self.pitch, self.timeline, self.controls, self.whole):
            widget.setEnabled(on)
        for page in (self.events, self.statistics, self.maps):
            self.tabs.setTabEnabled(self.tabs.indexOf(page), on)
