"""Shows all that closing the round will change before the GM closes it, and what earlier closings changed."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QTabWidget

from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.closing.tables import ChangesList, accounts_table, by_club, differences_table
from gui.shared.form_fields import choice, refill
from gui.shared.key_figures import KeyFigures
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import EmptyState, Notice
from gui.widgets.layout import boxed, column
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from gui.widgets.table_panel import TablePanel
from model.clubs.causes import Cause
from model.clubs.clubs import club_names
from model.errors import Refusal
from model.inbox.todos import unticked_warning
from model.league.calendar import RoundRef, current_round, season_rounds
from model.rounds.close import close_round
from model.rounds.previews import ClosingSummary, closing_preview, past_closing
from resources.i18n import _, plural

_REASONS_SHOWN = 4


class ClosingScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Close round"))
        self._round_id: int | None = None
        self._shown: RoundRef | None = None
        self._clubs: dict[int | None, str] = {}
        self.rounds = choice(_("Round"))
        self.close_button = primary_button(_("Close round"), self._close, icon="check", tip="Ctrl+Enter")
        self.header.add(self.rounds, self.close_button)
        self.figures = KeyFigures(
            _("Bans"), _("Injuries"), _("Levels trained"), _("New talents"), _("Transfers"), "NMR"
        )
        self.notice = Notice()
        self.changes = ChangesList(context, self._clubs)
        self.differences = differences_table(context, self._clubs)
        self.accounts = accounts_table(context)
        self.warnings: Table[str] = Table(context, [Column(_("Warnings"), str)], name=_("Warnings"))
        self.tabs = QTabWidget()
        for page in (self.changes, TablePanel(self.differences), TablePanel(self.accounts), self.warnings):
            self.tabs.addTab(page, "")
        self._content = boxed(column(self.figures, self.notice, self.tabs, spacing=10))
        self.empty = EmptyState("", "", button(_("To the round"), partial(context.go, "round")), icon="round")
        self.body.addWidget(self._content, 1)
        self.body.addWidget(self.empty, 1)
        self.setFocusProxy(self.changes.table)
        self.shortcut("Ctrl+Return", self.close_button.click)
        self.rounds.activated.connect(lambda: context.go("closing", self.rounds.currentData()))

    def enter(self, round_id: int | None = None) -> None:
        self._round_id = round_id
        self._shown = None

    def refresh(self) -> None:
        league = self.context.league
        now = current_round(league)
        rounds = [each for each in season_rounds(league) if each.id <= now.id and not each.imported] or [now]
        chosen = next((each for each in rounds if each.id == self._round_id), now)
        refill(
            self.rounds, [(_("Round {n}", n=each.number), each.id) for each in reversed(rounds)], chosen.id
        )
        self.rounds.setVisible(len(rounds) > 1)
        self._clubs.update(club_names(league).items())
        self.close_button.setVisible(not chosen.closed)
        self.close_button.setEnabled(False)
        if chosen.closed:
            self.header.set(_("What closing changed"), chosen.title)
        else:
            self.header.set(_("What closing will change"), chosen.title)
        if chosen != self._shown:
            self._content.hide()
            self.empty.hide()

        def find_changes(_progress: object) -> ClosingSummary | Refusal:
            try:
                return past_closing(league, chosen.id) if chosen.closed else closing_preview(league)
            except Refusal as refusal:
                return refusal

        self.context.compute(self, find_changes, self._show)

    def _show(self, closing: ClosingSummary | Refusal) -> None:
        self._content.setVisible(isinstance(closing, ClosingSummary))
        self.empty.setVisible(isinstance(closing, Refusal))
        if isinstance(closing, Refusal):
            title, *reasons = closing.reasons
            if len(reasons) > _REASONS_SHOWN:
                reasons[_REASONS_SHOWN:] = [_("… and {n} more.", n=len(reasons) - _REASONS_SHOWN)]
            self.empty.set(title, "\n".join(reasons))
            self._shown = None
            return
        self._show_summary(closing)
        self._show_lists(closing)
        self.close_button.setEnabled(not closing.round.closed)
        if closing.round != self._shown:
            self.tabs.setCurrentIndex(int(closing.differences is not None))
            self.tabs.setFocus()
        self._shown = closing.round

    def _show_summary(self, closing: ClosingSummary) -> None:
        n = Counter(
            change.cause for change in closing.changes if change.public or change.cause == Cause.TRAINING
        )
        bans, transfers = n[Cause.BAN] + n[Cause.DOPING], n[Cause.SALE] + n[Cause.AUCTION]
        self.figures.set(
            [bans, n[Cause.INJURY], n[Cause.TRAINING], n[Cause.DISCOVERED], transfers, n[Cause.NMR]]
        )
        if len(closing.warnings) > 1:
            more = plural(
                "There is {n} more warning.", "There are {n} more warnings.", len(closing.warnings) - 1
            )
            self.notice.set(f"{closing.warnings[0]} {more}", "warning")
        elif closing.warnings:
            self.notice.set(closing.warnings[0], "warning")
        else:
            self.notice.set(_("This is the season's last round.") if closing.ends_play else "")

    def _show_lists(self, closing: ClosingSummary) -> None:
        self.changes.set_changes(closing.changes)
        self.differences.set_rows(by_club(closing.differences or (), self._clubs))
        self.accounts.set_rows(closing.accounts)
        self.warnings.set_rows(closing.warnings)
        tabs = (
            (_("Changes"), True),
            (
                _("Differences since reopening ({n})", n=len(closing.differences or ())),
                closing.differences is not None,
            ),
            (_("Accounts afterwards"), bool(closing.accounts)),
            (_("Warnings ({n})", n=len(closing.warnings)), len(closing.warnings) > 1),
        )
        for index, (title, shown) in enumerate(tabs):
            self.tabs.setTabText(index, title)
            self.tabs.setTabVisible(index, shown)

    def _confirm_despite_messages(self, round_id: int) -> bool:
        text = unticked_warning(self.context.league, round_id)
        return not text or self.context.confirm(
            _("Close the round now?"), text, _("Close round"), decline=_("Not yet")
        )

    def _close(self) -> None:
        if (shown := self._shown) and self._confirm_despite_messages(shown.id):
            league = self.context.league
            self.context.run_long(
                _("Close round"),
                lambda _progress: close_round(league, shown.id),
                then=lambda _closed: self.context.go("round"),
                done=_("Round {n} is closed.", n=shown.number),
                cancellable=False,
            )
