"""The home screen, which shows how far the round has come and what to do next."""

from datetime import UTC, datetime
from functools import partial

from gui.base.context import Context
from gui.base.jobs import ProgressCallback
from gui.base.screen import Screen
from gui.screens.round.advice import advice_for, deadline_title, warnings_before_evaluating
from gui.screens.round.matches import RoundMatches
from gui.screens.round.steps import StepBar
from gui.screens.round.todo_list import TodoList
from gui.shared.dialogs.corrections import reopen_round
from gui.shared.dialogs.press import PressButton
from gui.shared.mail.fetching import fetch_button
from gui.shared.mail.notices import MailNotices
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import Card, Notice
from gui.widgets.labels import heading, muted
from gui.widgets.layout import column, row
from model.closing.entered_values import values_entered_by_gm
from model.inbox.todos import unticked_warning
from model.league.calendar import current_round
from model.league.settings import current_rules, league_info
from model.matches.evaluate import evaluate_round
from model.matches.play_order import ready_fixtures
from model.rounds.checklist import PUBLISHING_STEPS, Checklist, RoundStep, checklist, tick
from resources.i18n import _, plural

PLACE_OF = {
    RoundStep.ORDERS: "inbox",
    RoundStep.LINEUPS: "lineups",
    RoundStep.REVIEW: "closing",
    RoundStep.REPORT: "reports",
    RoundStep.SEND: "mail",
    RoundStep.END_SEASON: "season-end",
}


class RoundScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Round"))
        self.round_state = Checklist(None, None, frozenset())
        self.reopen = button(
            _("Reopen last round…"), lambda: reopen_round(context), role="quiet", icon="undo"
        )
        self.deadline = button("", lambda: context.run(self._edit_deadline), role="quiet", icon="clock")
        self.header.add(
            self.deadline,
            self.reopen,
            button(_("Journal"), lambda: context.go("journal"), role="quiet", icon="report"),
            fetch_button(context),
        )
        self.steps = StepBar(self.go_to_step)
        self.headline, self.advice = heading(), muted()
        self.grid = button(_("Entry grid"), lambda: context.go("office", "grid"), icon="edit")
        self.skip = button("", self._skip)
        self.next = primary_button("", lambda: self.go_to_step(self.round_state.next_step), tip="F5")
        words = column(self.headline, self.advice, spacing=2)
        line = row(words, self.grid, self.skip, self.next)
        line.setStretch(0, 1)
        self.matches = RoundMatches(context)
        self.body.addWidget(self.steps)
        self.loose_ends = Notice()
        self.body.addWidget(Card("", line))
        self.body.addWidget(self.loose_ends)
        self.press_button, self.mail = PressButton(context), MailNotices(context)
        self.loose_ends.body.addWidget(self.press_button)
        self.loose_ends.body.setContentsMargins(11, 3, 6, 3)
        self.body.addWidget(self.mail)
        self.todos = TodoList(context)
        self.body.addWidget(self.todos)
        self.body.addWidget(self.matches, 1)
        self.setFocusProxy(self.next)
        self.shortcut("F5", self.next.click)
        self.shortcut("Ctrl+V", self._paste)

    def refresh(self) -> None:
        league = self.context.league
        with league.read():
            round_state = self.round_state = checklist(league)
            now, name = current_round(league), league_info(league).name
            self.matches.show_round_state(round_state)
            self.todos.refresh()
            self.mail.show_round_state(round_state)
            rules = current_rules(league)
        self.grid.setVisible(
            round_state.round is not None and (rules.cards == "entered" or bool(values_entered_by_gm(rules)))
        )
        title = _("Round {n}", n=now.number) if round_state.round else _("End of season {n}", n=now.season)
        self.header.set(title, " · ".join([name, _("Season {n}", n=now.season)]))
        self.reopen.setVisible(round_state.reported is not None)
        self.steps.show_round_state(round_state)
        advice = advice_for(round_state)
        self.headline.setText(advice.headline)
        self.advice.setText(advice.text)
        self.next.setText(advice.verb)
        self.skip.setText(_("Mark as done") if self._is_publishing else _("Evaluate anyway"))
        self.skip.setVisible(
            round_state.next_step in (RoundStep.ORDERS, RoundStep.LINEUPS, *PUBLISHING_STEPS)
        )
        self.deadline.setVisible(round_state.round is not None)
        self.deadline.setText(deadline_title(now.deadline, datetime.now(UTC)))
        self._look_for_loose_ends()

    def _look_for_loose_ends(self) -> None:
        """Look for texts that need a decision. This runs in the background, because it reads the whole round."""
        league, reported = self.context.league, self.round_state.reported

        def find(progress: ProgressCallback) -> list[str]:
            from reports.publish import report_warnings

            return report_warnings(league, reported.id) if reported else []

        self._show_loose_ends([])
        if self._is_publishing:
            self.context.compute(self, find, self._show_loose_ends)

    @property
    def _is_publishing(self) -> bool:
        return self.round_state.next_step in PUBLISHING_STEPS

    def _show_loose_ends(self, ends: list[str]) -> None:
        self.loose_ends.set(" ".join(ends) if self._is_publishing else "", "warning")
        self.press_button.check(self.round_state.reported.id if ends and self.round_state.reported else None)

    def _edit_deadline(self) -> None:
        from gui.shared.dialogs.deadline import edit_deadline

        edit_deadline(self.context)

    def _paste(self) -> None:
        self.context.go("inbox", None, True)

    def go_to_step(self, step: RoundStep) -> None:
        if self.round_state.round is None and step not in PUBLISHING_STEPS:
            step = RoundStep.END_SEASON
        if step == RoundStep.EVALUATE:
            self._evaluate()
        elif step == RoundStep.WEBSITE:
            from gui.screens.round.website import update_website

            update_website(self.context)
        elif step == RoundStep.LINEUPS and self.round_state.faulty:
            fixture_id, club_id = self.round_state.faulty[0]
            self.context.go("lineups", club_id, fixture_id)
        else:
            self.context.go(PLACE_OF[step])

    def _skip(self) -> None:
        step, reported = self.round_state.next_step, self.round_state.reported
        self.next.setFocus()
        if self._is_publishing and reported:
            self.context.run(lambda: tick(self.context.league, reported.id, step))
        else:
            self._evaluate()

    def _evaluate(self) -> None:
        unplayed = self.round_state.unplayed
        ready = ready_fixtures(self.context.league, unplayed[0].round_id) if unplayed else []
        if not unplayed:
            self.context.toast(_("All matches are played"))
        elif all(fixture.on_desk for fixture in ready):
            self.context.go("desk", ready[0].id)
        elif self._confirm_warnings():
            self.context.run_long(
                _("Evaluate round"),
                partial(evaluate_round, self.context.league),
                then=self._announce_evaluated,
            )

    def _confirm_warnings(self) -> bool:
        warnings = warnings_before_evaluating(self.round_state)
        if (now := self.round_state.round) and (unticked := unticked_warning(self.context.league, now.id)):
            warnings.append(unticked)
        return not warnings or self.context.confirm(
            _("Evaluate the round now?"), " ".join(warnings), _("Evaluate round"), decline=_("Not yet")
        )

    def _announce_evaluated(self, matches: int) -> None:
        self.context.toast(plural("{n} match evaluated.", "{n} matches evaluated.", matches))
