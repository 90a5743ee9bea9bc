"""The Reports screen, which chooses the round and saves, prints or sends its documents."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QTabWidget

from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.reports.documents import DocumentsPanel
from gui.screens.reports.options import ReportOptionsDialog
from gui.screens.reports.phrases import PhrasesPanel
from gui.screens.reports.texts import TextsPanel
from gui.shared.dialogs.deadline import DeadlineNotice
from gui.shared.dialogs.press import PressButton
from gui.shared.printing import ask_printer, print_bundles
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import Notice
from model.clubs.clubs import clubs
from model.league.calendar import RoundRef, rounds_so_far
from model.report_data.options import report_options
from model.report_data.round_snapshot import round_to_report
from reports.publish import report_warnings, save_round
from resources.i18n import _, plural


class ReportsScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Reports"))
        self.round: RoundRef | None = None
        self._wanted: int | None = None
        self.rounds = QComboBox()
        self.rounds.setAccessibleName(_("Round"))
        self.rounds.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.rounds.activated.connect(self._choose_round)
        self.options_button = button(_("report|Settings…"), lambda: ReportOptionsDialog(context).ask())
        self.post_button = button(_("Print for the post…"), self.print_post)
        self.save_button = button(
            _("Save all…"),
            self.save_all,
            icon="export",
            tip=_("The report in three formats, and every club sheet"),
        )
        self.send_button = primary_button(_("report|Send…"), self._send, icon="mail")
        self.header.add(
            self.rounds, self.options_button, self.post_button, self.save_button, self.send_button
        )
        self.documents, self.texts, self.phrases = (
            DocumentsPanel(context),
            TextsPanel(context),
            PhrasesPanel(context),
        )
        self.notice, self.deadline = Notice(), DeadlineNotice(context)
        self.review_button = button(_("Show the texts"), self._review, role="quiet")
        self.press_button = PressButton(context)
        self.notice.body.addWidget(self.press_button)
        self.notice.body.addWidget(self.review_button)
        self.notice.body.setContentsMargins(11, 3, 6, 3)
        self.tabs = QTabWidget()
        for panel, title in (
            (self.documents, _("Preview")),
            (self.texts, _("Editorial, press and stories")),
            (self.phrases, _("Phrases")),
        ):
            panel.body.setContentsMargins(0, 10, 0, 0)
            self.tabs.addTab(panel, title)
        self.tabs.tabBarClicked.connect(self._start_writing, Qt.ConnectionType.QueuedConnection)
        self.body.setSpacing(8)
        self.body.addWidget(self.notice)
        self.body.addWidget(self.deadline)
        self.body.addWidget(self.tabs, 1)
        self.setFocusProxy(self.documents)

    def enter(self, round_id: int | None = None) -> None:
        self._wanted = round_id

    def shut_down(self) -> None:
        self.texts.store_or_copy()

    def refresh(self) -> None:
        league = self.context.league
        rounds = rounds_so_far(league)
        now = next((each for each in rounds if each.id == self._wanted), None) or round_to_report(league)
        self.rounds.clear()
        for each in rounds:
            self.rounds.addItem(each.title if each.closed else _("{round} (open)", round=each.title), each.id)
        self.rounds.setCurrentIndex(self.rounds.findData(now.id))
        if now != self.round:
            self.texts.store()
            self.round = self.documents.round = self.texts.round = now
            self.documents.invalidate()
            self.texts.invalidate()
        with league.read():
            self._show_advice(now)

    def _show_advice(self, now: RoundRef) -> None:
        league = self.context.league
        by_post = sum(club.manager.by_post for club in clubs(league))
        self.post_button.setEnabled(bool(by_post))
        self.post_button.setToolTip(
            plural("For {n} manager who plays by post", "For {n} managers who play by post", by_post)
        )
        self.deadline.check(now.id)
        ends = report_warnings(league, now.id)
        draft = [] if now.closed else [_("The round is still open, so this is a draft.")]
        self.notice.set(" ".join(draft + ends), "warning" if ends else "info")
        self.review_button.setVisible(bool(ends))
        self.press_button.check(now.id)

    def _start_writing(self) -> None:
        """After a click on the tab with the texts, the GM can type at once."""
        if self.tabs.currentWidget() is self.texts:
            self.texts.text.setFocus()

    def _review(self) -> None:
        self.tabs.setCurrentWidget(self.texts)
        self.texts.show_loose_end()

    def _send(self) -> None:
        self.texts.store()
        self.context.go("mail", self.round.id if self.round and self.round.closed else None)

    def _choose_round(self) -> None:
        self._wanted = self.rounds.currentData()
        self.context.remember(self._wanted)
        self.invalidate()

    def save_all(self) -> None:
        self.texts.store()
        league, now = self.context.league, self.round
        if now and (
            folder := self.context.ask_folder(_("Choose a folder for the report and the club sheets"))
        ):
            self.context.run_long(
                _("Typesetting…"),
                lambda progress: save_round(league, now.id, folder, progress),
                then=lambda saved: self.context.toast(_("Saved in {folder}.", folder=saved)),
            )

    def print_post(self) -> None:
        from reports.mail.paper_post import print_for_post

        self.texts.store()
        league, now = self.context.league, self.round
        if now and (printer := ask_printer(self.context, now.title, report_options(league).paper)):
            self.context.run_long(
                _("Printing"),
                lambda progress: print_for_post(
                    league, now.id, lambda pdfs: print_bundles(printer, pdfs, progress)
                ),
                then=lambda warning: self.context.refuse(warning) if warning else None,
                done=_("Sent to the printer."),
            )
