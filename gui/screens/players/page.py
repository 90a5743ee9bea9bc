"""The page of one player: his career, his level chart, his history and his matches."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QTabWidget

from engine.amateurs import is_amateur_player
from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.players.chart import LevelChart
from gui.screens.players.columns import event_columns, match_columns, season_columns
from gui.shared.lists.columns import player_status_badges
from gui.shared.lists.long_list import table_choice
from gui.widgets.buttons import button
from gui.widgets.cards import Card, EmptyState
from gui.widgets.dialogs import FormDialog
from gui.widgets.labels import BadgeLabel, ElidedLabel, label
from gui.widgets.layout import add, boxed, clear, column, row
from gui.widgets.links import LinkLabel
from gui.widgets.table import Table
from gui.widgets.table_panel import TablePanel
from model.clubs.squads import note_player
from model.clubs.traits import trait_remarks
from model.errors import Refusal
from model.history.player import PlayerHistory, player_history
from model.history.player_events import SUBJECTS, EventSubject, HistoryEvent, remove_note
from model.report_data.club_articles import article_giver
from model.tables.states import PlayerStatus
from reports.document import Audience
from resources.i18n import N_, _, plural

_AUDIENCES = {
    Audience.GM: N_("For the GM, with notes"),
    Audience.MANAGER: N_("For his manager"),
    Audience.PUBLIC: N_("For everybody, without secrets"),
}
_EVERYTHING = "everything"


class PlayerPage(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.player_id = 0
        self.history: PlayerHistory | None = None
        self._add_buttons()
        self._facts = row(spacing=7)
        self.chart = LevelChart()
        self.seasons = Table(context, season_columns(), name=_("Seasons"), key=lambda line: line.season)
        top = row(spacing=12)
        top.addWidget(self.seasons, 8)
        top.addWidget(Card("", self.chart), 5)
        self._top = boxed(top)
        self._top.setFixedHeight(self.seasons.verticalHeader().defaultSectionSize() * 7)
        self.matches = Table(
            context, match_columns(), empty=_("He has not played yet."), key=lambda line: line.fixture.id
        )
        self.events = Table(context, event_columns(), empty=_("Nothing of this kind."))
        self.events.row_selected.connect(self._offer_removal)
        subjects = [(_(title), subject.value) for subject, title in SUBJECTS.items()]
        every = [(_("Without routine"), ""), (_("Everything"), _EVERYTHING), *subjects]
        self.subject = table_choice(_("history|Subject"), self.events, self._show_events, *every)
        self.remove_button = button(_("Remove note"), self._remove_note, role="quiet", icon="trash")
        self.tabs = QTabWidget()
        self.tabs.addTab(TablePanel(self.events, self.subject, self.remove_button), _("player|History"))
        self.tabs.addTab(TablePanel(self.matches), _("Matches"))
        self._content = boxed(column(self._facts, self._top, self.tabs, spacing=10))
        finding = button(_("Find a player"), lambda: context.go("players"))
        self.missing = EmptyState(_("No such player"), "", finding, icon="player")
        self.body.addWidget(self._content, 1)
        self.body.addWidget(self.missing, 1)
        self.missing.hide()
        self.setFocusProxy(self.tabs)

    def _add_buttons(self) -> None:
        self.note_button = button(_("Add note…"), self._add_note, icon="plus")
        self.transfer_button = button(_("Transfer…"), self._transfer, icon="forward")
        self.return_button = button(_("Bring back"), self._bring_back, icon="undo")
        self.correct_button = button(_("Correct…"), self._correct, icon="edit")
        self.pdf_button = button("PDF", icon="report")
        self.pdf_menu = QMenu(self)
        self._pdfs = {
            audience: self.pdf_menu.addAction(_(title), partial(self._show_pdf, audience))
            for audience, title in _AUDIENCES.items()
        }
        self.pdf_button.setMenu(self.pdf_menu)
        self.header.add(
            self.note_button, self.transfer_button, self.return_button, self.correct_button, self.pdf_button
        )

    def enter(self, player_id: int) -> None:
        if player_id != self.player_id:
            self.subject.setCurrentIndex(0)
            for panel in self.tabs.findChildren(TablePanel):
                panel.search.clear()
                panel.table.scrollToTop()
        self.player_id = player_id

    def refresh(self) -> None:
        try:
            self.history = history = player_history(self.context.league, self.player_id)
        except Refusal as refusal:  # An undo can remove a player while his page is open.
            self.history = None
            amateur = _("He plays for an amateur side, whose players have no page.")
            self.missing.text.setText(amateur if is_amateur_player(self.player_id) else str(refusal))
        self.missing.setVisible(self.history is None)
        for part in (self.header, self._content):
            part.setVisible(self.history is not None)
        if self.history is None:
            return
        self.header.set(history.player.name)
        self.transfer_button.setVisible(history.club is not None)
        self.return_button.setVisible(history.status in (PlayerStatus.RETIRED, PlayerStatus.SOLD))
        self._pdfs[Audience.MANAGER].setVisible(history.club is not None)
        self._show_facts(history)
        self.chart.set_points(history.levels)
        self.seasons.set_rows(reversed(history.seasons))
        self.matches.set_rows(reversed(history.matches))
        self.tabs.setTabText(1, f"{_('Matches')} ({len(history.matches)})")
        for table, title in (
            (self.seasons, _("Seasons")),
            (self.matches, _("Matches")),
            (self.events, _("player|History")),
        ):
            table.name = f"{history.player.name}, {title}"
        self._show_events()

    def _show_facts(self, history: PlayerHistory) -> None:
        clear(self._facts)
        add(self._facts, label(history.player.data, "strong"))
        if history.club:
            self.club = LinkLabel(self.context, history.club.name, ("club", history.club.id))
            add(self._facts, self.club)
        add(
            self._facts,
            *(BadgeLabel(*badge) for badge in player_status_badges(history.player, history.status)),
        )
        if history.discipline and history.club:
            points = plural("{n} discipline point", "{n} discipline points", history.discipline)
            add(self._facts, BadgeLabel(points, "warning"))
        career = history.career
        figures = [
            *trait_remarks(history.player),
            plural("{n} match", "{n} matches", career.matches),
            plural("{n} goal", "{n} goals", career.goals),
            _("{yellow} yellow, {red} red", yellow=career.yellow, red=career.red),
        ]
        if any(history.earlier):
            figures.append(
                _("of which before this file: {matches} matches, {goals} goals", **history.earlier._asdict())
            )
        self.career = ElidedLabel(" · ".join(figures))
        add(self._facts, None, self.career)

    def _show_events(self) -> None:
        wanted = self.subject.currentData()

        def shown(each: HistoryEvent) -> bool:
            if wanted == EventSubject.NOTE:
                return bool(each.note)
            return wanted in (_EVERYTHING, each.subject) if wanted else not each.routine

        events = filter(shown, reversed(self.history.events if self.history else ()))
        with_articles = article_giver(self.context.league)
        self.events.set_rows(replace(each, text=with_articles(each.text)) for each in events)
        self._offer_removal(self.events.current)

    def _offer_removal(self, chosen: HistoryEvent | None) -> None:
        self.remove_button.setVisible(chosen is not None and chosen.subject == EventSubject.NOTE)

    def _remove_note(self) -> None:
        if chosen := self.events.current:
            self.context.run(
                lambda: remove_note(self.context.league, chosen.id), done=_("The note is removed.")
            )

    def _add_note(self) -> None:
        note = QLineEdit()
        dialog = FormDialog(
            self.context.window,
            _("A note on {name}", name=self.header.title.text()),
            _("Add"),
            _("It stays in his history, and only you see it."),
            submit=lambda: note_player(self.context.league, self.player_id, note.text()),
        )
        dialog.add_field(_("Note"), note)
        note.setFocus()
        if dialog.ask():
            self.tabs.setCurrentIndex(0)

    def _correct(self) -> None:
        from gui.shared.dialogs.player_dialog import PlayerDialog

        PlayerDialog(self.context, self.player_id).ask()

    def _transfer(self) -> None:
        from gui.shared.dialogs.joining_players import transfer_player_dialog

        transfer_player_dialog(self.context, self.player_id)

    def _bring_back(self) -> None:
        from gui.shared.dialogs.joining_players import reinstate_dialog

        reinstate_dialog(self.context, self.player_id)

    def _show_pdf(self, audience: Audience) -> None:
        from gui.shared.document_preview import show_document
        from reports.documents.player_history import player_history_document

        league, player_id = self.context.league, self.player_id
        show_document(self.context, lambda: player_history_document(league, player_id, audience))
