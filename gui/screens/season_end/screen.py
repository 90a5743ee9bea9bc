"""The end of a season in four steps. Nothing is written until the last, and one undo takes it all back."""

from functools import partial

from PySide6.QtWidgets import QTabWidget

from gui.base.context import Context
from gui.base.screen import DraftKeeper, Screen
from gui.screens.season_end.ageing import AgeingStep
from gui.screens.season_end.clubs import NextClubsStep
from gui.screens.season_end.new_season import NewSeasonStep
from gui.screens.season_end.titles import TitlesStep
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import EmptyState
from model.errors import Refusal
from model.league.calendar import current_round
from model.mail_log.fetched import count_waiting
from model.mail_log.take_in import take_in
from model.rounds.next_season import SeasonPlan, proposed_plan
from model.rounds.previews import NewSeason, ageing_preview, season_preview
from model.rounds.season_end import end_season
from resources.i18n import _


class SeasonEndScreen(Screen, DraftKeeper):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("End of season"))
        self._season = 0
        self.titles, self.clubs = TitlesStep(context), NextClubsStep(context)
        self.ageing, self.new_season = AgeingStep(context), NewSeasonStep(context)
        self.steps = QTabWidget()
        steps = {
            _("Titles and moves"): self.titles,
            _("Clubs and divisions"): self.clubs,
            _("Ageing"): self.ageing,
            _("The new season"): self.new_season,
        }
        for number, (title, step) in enumerate(steps.items(), 1):
            self.steps.addTab(step, f"{number}  {title}")
        self.back_button = button(
            _("Back"), lambda: self.steps.setCurrentIndex(self.steps.currentIndex() - 1)
        )
        self.next_button = primary_button("", self._go_on, tip="Ctrl+Enter")
        self.header.add(self.back_button, self.next_button)
        self.empty = EmptyState("", "", button(_("To the round"), partial(context.go, "round")), icon="cup")
        self.body.addWidget(self.steps, 1)
        self.body.addWidget(self.empty, 1)
        self.setFocusProxy(self.steps)
        self.shortcut("Ctrl+Return", self.next_button.click)
        self.steps.currentChanged.connect(self._show_step)
        self.clubs.edited.connect(self._show_step)

    def draft(self) -> tuple[int, SeasonPlan, SeasonPlan]:
        return self._season, self.clubs.plan, self.clubs.proposed

    def take_draft(self, draft: tuple[int, SeasonPlan, SeasonPlan]) -> None:
        self._season, self.clubs.plan, self.clubs.proposed = draft

    def refresh(self) -> None:
        now = current_round(self.context.league)
        self.header.set(
            _("End of season {n}", n=now.season),
            _("Nothing changes until the last step.") if now.closed else "",
        )
        for part in (self.steps, self.back_button, self.next_button):
            part.setVisible(now.closed)
        self.next_button.setEnabled(now.closed)
        self.empty.setVisible(not now.closed)
        if not now.closed:
            self.empty.set(
                _("The season is still being played"),
                _("The season cannot end while round {n} is open.", n=now.number),
            )
            return
        if now.season != self._season:
            self._season = now.season
            self.clubs.forget()
        self.clubs.propose(proposed_plan(self.context.league))
        self._show_step()

    def _show_step(self) -> None:
        league, plan, step = self.context.league, self.clubs.plan, self.steps.currentWidget()
        is_last = step is self.new_season
        self.back_button.setEnabled(step is not self.titles)
        self.next_button.setText(_("End season") if is_last else _("Next"))
        self.next_button.setEnabled(not is_last)
        if step is self.ageing:
            staying = {club.club_id for club in plan.clubs if club.division is not None}
            self.ageing.set_players([each for each in ageing_preview(league) if each.club_id in staying])

        def make_preview(_progress: object) -> NewSeason | Refusal:
            try:
                return season_preview(league, plan)
            except Refusal as refusal:
                return refusal

        if is_last:
            self.context.compute(self, make_preview, self._show_preview)

    def _show_preview(self, season: NewSeason | Refusal) -> None:
        self.new_season.set_season(season)
        if self.steps.currentWidget() is self.new_season:
            self.next_button.setEnabled(isinstance(season, NewSeason))

    def _go_on(self) -> None:
        if self.steps.currentWidget() is not self.new_season:
            self.steps.setCurrentIndex(self.steps.currentIndex() + 1)
            return
        league, plan = self.context.league, self.clubs.plan
        note = self._note_on_overrides()
        if note is not None:
            self.context.run_long(
                _("End season"),
                lambda _progress: end_season(league, plan, note),
                then=self._ended,
                cancellable=False,
            )

    def _note_on_overrides(self) -> str | None:
        """Ask for a note if the plan overrules the results. Return "" if none is needed, and None on Cancel."""
        names = [club.name for club, _division, _due in self.clubs.plan.overrides(self.clubs.proposed)]
        if not names:
            return ""
        text = _("On another level than the results call for: {clubs}.", clubs=", ".join(names))
        return self.context.ask_note(_("End season"), text, _("End season"))

    def _ended(self, number: int) -> None:
        self.context.toast(_("Season {n} has begun.", n=number))
        self.context.go("round")
        self.steps.setCurrentIndex(0)
        if count_waiting(league := self.context.league):  # These orders were fetched while no round was open.
            self.context.run_long(_("Fetching mail"), lambda progress: take_in(league, progress))
