"""The B-KICK screen, with a page for a match and one for a tournament. It needs no league, and writes to none."""

from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtWidgets import QStackedWidget, QTabBar

from engine.bkick.values import Replay
from gui.base.context import Context
from gui.base.screen import DraftKeeper, Screen
from gui.screens.bkick.saving import replay_patterns
from gui.screens.bkick.tournament.page import TournamentPage
from gui.screens.bkick.viewer import ReplayViewer
from gui.widgets.buttons import button, primary_button
from gui.widgets.layout import boxed, row
from model.bkick.matches import TEAM_NAMES, play_bkick
from model.bkick.replay_file import read_replay
from model.bkick.tournament_folder import RESULTS_FILE, TournamentResults
from model.bkick.tournament_text import summary_text
from resources.i18n import _

MATCH_PAGE, TOURNAMENT_PAGE = 0, 1


class _ShownState(NamedTuple):
    """What the screen gets back after Back, or when it is built anew for another language or theme."""

    page: int
    replay: Replay | None
    results: TournamentResults | None


class BkickScreen(Screen, DraftKeeper):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.viewer = ReplayViewer(context)
        self.tournament = TournamentPage(context, self.viewer.setup)
        self.tournament.results_changed.connect(lambda: self._show_page(TOURNAMENT_PAGE))
        self.tournament.match_chosen.connect(self.open_replay)
        self.pages = QTabBar()
        self.pages.addTab(_("Match"))
        self.pages.addTab(_("Tournament"))
        self.pages.currentChanged.connect(self._show_page)
        self.new_button = primary_button(_("New match"), self.play_new_match, icon="ball", tip="F5")
        self.open_button = button(_("Open…"), self._open, icon="open", tip=_("Open a replay"))
        self.save_button = button(
            _("Save…"), self.viewer.saver.save_replay, icon="export", tip=_("Save the replay")
        )
        self._buttons = QStackedWidget()
        self._buttons.addWidget(boxed(row(None, self.open_button, self.save_button, self.new_button)))
        self._buttons.addWidget(boxed(row(None, *self.tournament.buttons)))
        self.header.add(self.pages, self._buttons)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.viewer)
        self._stack.addWidget(self.tournament)
        self.body.addWidget(self._stack, 1)
        self.shortcut("F5", self._start_new)
        self.shortcut("F6", lambda: self._show_page(1 - self.pages.currentIndex()))
        self._arrange()

    def enter(self, *arguments: Any, **named: Any) -> None:
        """With a replay or the path of one, shows it."""
        match arguments:
            case (Path() as path,):
                self.drop_files([path])
            case (Replay() as replay,):
                self.show_replay(replay)
            case (_ShownState(page, replay, results),):
                if replay and replay is not self._replay:
                    self.viewer.show_replay(replay)
                if results and results is not self.tournament.results:
                    self.tournament.show_results(results)
                self._show_page(page)
            case _:
                self._remember()

    def draft(self) -> _ShownState:
        return _ShownState(self.pages.currentIndex(), self._replay, self.tournament.results)

    def take_draft(self, draft: _ShownState) -> None:
        self.enter(draft)

    def drop_files(self, paths: list[Path]) -> None:
        if paths[0].is_dir() or paths[0].name == RESULTS_FILE:
            self.tournament.open_folder(paths[0] if paths[0].is_dir() else paths[0].parent)
        else:
            self.open_replay(paths[0])

    def shut_down(self) -> None:
        self.viewer.playback.play(0)

    def play_new_match(self) -> None:
        with self.context.attempt():
            match = self.viewer.setup.next_match()
            self.viewer.playback.play(0)
            title = _("Playing the match")
            self.context.run_long(title, lambda progress: play_bkick(*match, progress), then=self.show_replay)

    def open_replay(self, path: Path) -> None:
        title = _("Reading the replay")
        self.context.run_long(
            title, lambda progress: read_replay(path), then=self.show_replay, cancellable=False
        )

    def show_replay(self, replay: Replay) -> None:
        if self.pages.currentIndex() == TOURNAMENT_PAGE and self.isVisible():
            # This is a visit of its own, so that Back returns to the tournament.
            self.context.go("bkick", _ShownState(MATCH_PAGE, replay, self.tournament.results))
            return
        if replay is not self._replay:
            self.viewer.show_replay(replay)
        self._show_page(MATCH_PAGE)

    @property
    def _replay(self) -> Replay | None:
        return self.viewer.playback.replay if self.viewer.playback.last_step else None

    def _start_new(self) -> None:
        if self.pages.currentIndex() == MATCH_PAGE:
            self.play_new_match()
        else:
            self.tournament.start_new()

    def _show_page(self, page: int) -> None:
        chosen_by_key = self.pages.hasFocus()
        self.pages.setCurrentIndex(page)
        self._arrange()
        self._remember()
        if not chosen_by_key:
            self.setFocus()

    def _arrange(self) -> None:
        page, replay, results = self.pages.currentIndex(), self._replay, self.tournament.results
        self._stack.setCurrentIndex(page)
        self._buttons.setCurrentIndex(page)
        self.save_button.setEnabled(replay is not None)
        subtitle = _("Football for programs: seven a side, with boards all round.")
        if page == TOURNAMENT_PAGE:
            self.setFocusProxy(self.tournament.first_control())
            subtitle = summary_text(results) if results else subtitle
        else:
            self.setFocusProxy(self.viewer.pitch if replay else self.new_button)
            subtitle = _teams_text(replay) if replay else subtitle
        self.header.set(_("B-KICK"), subtitle)

    def _remember(self) -> None:
        if self.context.visit.place == "bkick":
            self.context.remember(self.draft())

    def _open(self) -> None:
        patterns = f"{replay_patterns()};;{_('All files')} (*)"
        if path := self.context.ask_open_path(_("Open a replay"), patterns):
            self.open_replay(path)


def _teams_text(replay: Replay) -> str:
    home, away = (side.team.title() if side.team in TEAM_NAMES else side.team for side in replay.sides)
    return _("{home} against {away}, seed {seed}", home=home, away=away, seed=replay.seed)
