"""The inbox: take orders in, then answer one question after another until none is left."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QComboBox, QLayout, QMenu, QStackedWidget, QTabWidget

from gui.base.context import Context
from gui.base.screen import Screen
from gui.screens.inbox import dialogs
from gui.screens.inbox.entries import InboxEntry, entries_of, summary
from gui.screens.inbox.lineup_panel import LineupPanel
from gui.screens.inbox.manager_text_view import ManagerTextView
from gui.screens.inbox.message_view import MessageView
from gui.screens.inbox.prompt_bar import MOST_ANSWERS
from gui.shared.dialogs.deadline import edit_deadline
from gui.shared.dialogs.set_aside import SetAsideDialog
from gui.shared.mail.fetching import fetch_button
from gui.widgets.buttons import button, primary_button
from gui.widgets.cards import EmptyState
from gui.widgets.layout import boxed, column, row
from gui.widgets.links import LinkLabel
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.inbox.forms import order_form, receipt
from model.inbox.mail_files import UnpackedMails, unpack_files, unpack_text
from model.inbox.overview import (
    ClubOrders,
    OrderStatus,
    order_overview,
    round_of_message,
    rounds_with_messages,
)
from model.inbox.review import review
from model.inbox.unrelated import Intake, set_aside_text, sort_and_receive
from model.league.calendar import current_round
from model.store.league_file import Progress
from resources.i18n import _, plural

_MOST_REFUSALS_SHOWN = 6


class InboxScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Orders"))
        self._wanted_club: int | None = None
        self._wanted_message: int | None = None
        self._was_just_entered = False
        self._round_id: int | None = None  # None means the current round.
        self._is_open = False
        self._entries: list[InboxEntry] = []
        self._build_header()
        self._side = boxed(self._build_list())
        self._side.setFixedWidth(284)
        self.lineup: LineupPanel | None = None  # It is built when it is first opened.
        self._columns = row(self._side, self._build_pages(), spacing=12)
        self._columns.setStretch(1, 4)
        self.body.addLayout(self._columns, 1)
        self.shortcut("F7", self._switch_to_editor)
        self.setFocusProxy(self.table)
        self.shortcut("Ctrl+V", self.paste)
        self.shortcut("F8", self.go_to_next)
        for index in range(MOST_ANSWERS):
            self.shortcut(str(index + 1), partial(self.message.bar.answer, index)).setAutoRepeat(False)

    def _build_header(self) -> None:
        self.paste_button = button(_("Paste"), self.paste, icon="copy", tip=_("Read the clipboard (Ctrl+V)"))
        self.files_button = button(_("Read files…"), self._choose_files, icon="open")
        self.more = QMenu(self)
        self.more.addAction(_("Read a folder…"), self._choose_folder)
        self.more.addAction(_("Type an order…"), self._type_order)
        self.more.addSeparator()
        self.more.addAction(_("Deadline…"), lambda: self.context.run(lambda: edit_deadline(self.context)))
        self.more.addAction(_("Nicknames…"), lambda: dialogs.edit_nicknames(self.context))
        self.more.addAction(_("Unrelated mail…"), lambda: SetAsideDialog(self.context).ask())
        self.more.addAction(_("Copy the list of missing clubs"), self._copy_missing)
        self.more_button = button(_("More"))
        self.more_button.setMenu(self.more)
        self.fetch_button = fetch_button(self.context)
        self.header.add(self.fetch_button, self.paste_button, self.files_button, self.more_button)

    def _build_list(self) -> QLayout:
        self.rounds = QComboBox()
        self.rounds.setAccessibleName(_("Round"))
        self.rounds.activated.connect(self._choose_round)
        self.filter = QComboBox()
        self.filter.setAccessibleName(_("Which orders"))
        self.filter.addItems([_("All clubs"), _("Orders that need you"), _("Clubs that are missing")])
        self.filter.currentIndexChanged.connect(lambda: self._fill_list(None))
        columns: list[Column[InboxEntry]] = [
            Column(_("Club"), lambda entry: entry.name, tip=lambda entry: entry.tip, stretch=True),
            Column(
                "", lambda entry: entry.badge.text, text=lambda entry: "", badges=lambda entry: [entry.badge]
            ),
        ]
        self.table = Table(
            self.context,
            columns,
            name=_("Orders"),
            empty=_("Nobody."),
            stripe=lambda e: e.stripe,
            sortable=False,
        )
        self.table.horizontalHeader().hide()
        self.table.row_selected.connect(self._show_entry)
        self.table.row_activated.connect(
            lambda entry: self.tabs.setFocus() if not entry.message else self.message.setFocus()
        )
        self.next_button = button(_("Next to settle (F8)"), self.go_to_next, icon="forward")
        self.done_button = primary_button(_("On with the round"), lambda: self.context.go("round"))
        self.receipts_button = button(_("Receipts…"), partial(self.context.go, "mail", None, "receipt"))
        self.reminders_button = button(_("Reminders…"), partial(self.context.go, "mail", None, "reminder"))
        self.receipts_button.setToolTip(_("Mail each manager his order as it was understood"))
        self.reminders_button.setToolTip(_("Mail those who have sent no order"))
        mail_buttons = row(self.receipts_button, self.reminders_button, spacing=6)
        return column(
            self.rounds, self.filter, self.table, mail_buttons, self.next_button, self.done_button, spacing=6
        )

    def _build_pages(self) -> QTabWidget:
        self.message = MessageView(self.context)
        self.message.settled.connect(self._after_settling)
        self.message.editor_wanted.connect(self._switch_to_editor)
        self.message.lines.line_selected.connect(self._follow_line)
        self.type_button = button(_("Type an order…"), self._type_order, icon="edit")
        self.lineups_button = button(_("Line-ups"), self._go_to_lineups, icon="pitch")
        self.nothing = EmptyState("", "", self.type_button, self.lineups_button, icon="inbox")
        self.first_page = QStackedWidget()
        self.first_page.addWidget(self.message)
        self.first_page.addWidget(self.nothing)
        self.receipt = ManagerTextView(
            self.context, _("Receipt"), _("The order as understood, for the manager.")
        )
        self.form = ManagerTextView(
            self.context, _("Order form"), _("For the manager to change and send back.")
        )
        self.tabs = QTabWidget()
        for page, title in (
            (self.first_page, _("Line by line")),
            (self.receipt, self.receipt.title),
            (self.form, self.form.title),
        ):
            page.setContentsMargins(0, 8, 0, 0)
            self.tabs.addTab(page, title)
        self.club_link = LinkLabel(self.context)
        self.club_link.setMaximumWidth(280)
        self.tabs.setCornerWidget(self.club_link)
        self.tabs.currentChanged.connect(self._show_entry)
        return self.tabs

    def enter(self, club_id: int | None = None, paste: bool = False, message_id: int | None = None) -> None:
        self._wanted_club, self._wanted_message = club_id, message_id
        self._was_just_entered = True
        self._round_id = None if message_id is None else round_of_message(self.context.league, message_id)
        if paste:
            self.context.remember(club_id)  # This keeps Back from pasting again.
            self.paste()

    def refresh(self) -> None:
        with self.context.league.read():
            self._show_round()

    def _show_round(self) -> None:
        league = self.context.league
        rounds = rounds_with_messages(league)
        if self._round_id not in {each.id for each in rounds}:
            self._round_id = None
        overview = order_overview(league, self._round_id)
        self._is_open = not overview.round.closed and overview.round.id == current_round(league).id
        self.rounds.clear()
        for each in rounds:
            self.rounds.addItem(each.title, each.id)
        self.rounds.setCurrentIndex(self.rounds.findData(overview.round.id))
        self.rounds.setVisible(len(rounds) > 1)
        self.header.set(_("Orders"), summary(overview))
        for control in (self.fetch_button, self.paste_button, self.files_button, self.more_button):
            control.setEnabled(self._is_open)
        self.receipts_button.setEnabled(self._is_open)
        self.reminders_button.setEnabled(self._is_open and bool(overview.with_status(OrderStatus.MISSING)))
        self.next_button.setVisible(self._is_open and bool(overview.open_messages))
        self.done_button.setVisible(self._is_open and not overview.open_messages)
        self._entries = entries_of(overview)
        self._fill_list(self.table.current)

    def _fill_list(self, selected: InboxEntry | None) -> None:
        """Fill the list. The entry `selected` stays in it even if it no longer matches the filter."""
        wanted: list[Callable[[InboxEntry], bool]] = [
            lambda e: True,
            lambda e: e.needs_gm,
            lambda e: e.is_missing,
        ]
        shown = wanted[self.filter.currentIndex()]
        stays = selected.id if selected else None
        listed = [entry for entry in self._entries if shown(entry) or entry.id == stays]
        if listed != self.table.rows:
            self.table.set_rows(listed)
        if self._was_just_entered and not any(
            entry.needs_gm and entry.id == stays for entry in self._entries
        ):
            self.table.select(lambda entry: entry.needs_gm)
        self._was_just_entered = False
        if (club_id := self._wanted_club) is not None:
            self.table.select(lambda entry: entry.club is not None and entry.club.club_id == club_id)
            self._wanted_club = None
        if (message_id := self._wanted_message) is not None:
            self.table.select(lambda entry: entry.id == ("message", message_id))
            self._wanted_message = None
        for fallback in (lambda e: e.needs_gm, lambda e: e.message is not None, lambda e: True):
            if self.table.current is None:
                self.table.select(fallback)
        self._show_entry()

    def _show_entry(self) -> None:
        entry, league = self.table.current, self.context.league
        club = entry.club if entry else None
        has_message = entry is not None and entry.message is not None
        self.tabs.setTabEnabled(1, club is not None and (self._is_open or has_message))
        self.tabs.setTabEnabled(2, club is not None and self._is_open)
        self.club_link.set(club.name if club else "", ("club", club.club_id if club else None))
        with self.context.attempt(), league.read():
            # The review is the slowest part, and the open round's receipt and form can do without it.
            is_needed = self.tabs.currentWidget() is self.first_page or self._open_editor or not self._is_open
            shown = review(league, entry.message.id) if entry and entry.message and is_needed else None
            self.first_page.setCurrentWidget(self.message if shown else self.nothing)
            if shown:
                self.message.show_review(shown)
            else:
                self._show_empty_page(club)
            if club and self.tabs.currentWidget() is self.receipt:
                past = shown.printed if shown else ""
                self.receipt.show_text(
                    club.club_id, club.name, receipt(league, club.club_id) if self._is_open else past
                )
            elif club and self.tabs.currentWidget() is self.form:
                self.form.show_text(club.club_id, club.name, order_form(league, club.club_id))
            if self._open_editor and shown and shown.is_open:
                self._open_editor.show_club(club.club_id if club else None)
                self._follow_line()
            else:
                self._close_editor()

    @property
    def _open_editor(self) -> LineupPanel | None:
        return self.lineup if self.lineup and not self.lineup.isHidden() else None

    def _switch_to_editor(self) -> None:
        """Open the editor in place of the list. While it is open, move between it and the mail."""
        entry = self.table.current
        if self.lineup and self.lineup.isAncestorOf(self.window().focusWidget()):
            self.message.setFocus()
        elif self._open_editor:
            self._open_editor.start_typing(self.message.current_row)
        elif self._is_open and entry and entry.club and entry.message:
            panel = self.lineup or self._build_editor()
            self._side.hide()
            panel.show()
            self.tabs.setCurrentIndex(0)
            self.message.set_narrow(True)
            self.message.setFocus()
            self._show_entry()
            panel.start_typing(self.message.current_row)

    def _build_editor(self) -> LineupPanel:
        self.lineup = LineupPanel(self.context)
        self.lineup.finished.connect(self._finish_by_hand)
        self.lineup.closed.connect(self._close_editor)
        self._columns.addWidget(self.lineup, 5)
        return self.lineup

    def _close_editor(self) -> None:
        if editor := self._open_editor:
            editor.hide()
            self._side.show()
            self.message.set_narrow(False)
            self.message.setFocus()

    def _follow_line(self) -> None:
        """Show the match that the selected line is about, unless the GM is at work in the editor."""
        if (editor := self._open_editor) and self.window().focusWidget() is self.message.lines:
            editor.show_match(self.message.current_slot)

    def _finish_by_hand(self) -> None:
        self._close_editor()
        if self.message.leave.isEnabled():
            self.message.leave.trigger()
        else:
            self.go_to_next()

    def _show_empty_page(self, club: ClubOrders | None) -> None:
        how = _("Paste an order with Ctrl+V, or drop mails, documents or a whole mailbox here.")
        if club is None:
            title = _("Nobody is left on this list.")
        elif club.standing:
            title = club.standing
        elif club.status == OrderStatus.MISSING:
            title = _("No order from {club}", club=club.name)
        elif club.status == OrderStatus.FREE:
            title = _("{club} has no match in this round, and owes no order.", club=club.name)
        else:
            title = _("The order of {club} was entered by hand.", club=club.name)
        self.nothing.set(title, how if self._is_open else "")
        self.type_button.setVisible(self._is_open)
        self.lineups_button.setVisible(self._is_open and club is not None)

    def _choose_round(self) -> None:
        self._round_id = self.rounds.currentData()
        self.invalidate()

    def _go_to_lineups(self) -> None:
        if (entry := self.table.current) and entry.club:
            self.context.go("lineups", entry.club.club_id)

    def _go_to(self, entry: InboxEntry) -> None:
        if entry not in self.table.rows:
            self.filter.setCurrentIndex(0)
        self.table.select(lambda row: row.id == entry.id)
        self.tabs.setCurrentIndex(0)
        self._show_entry()
        self.message.setFocus()

    def go_to_next(self) -> bool:
        """Go to the next message that needs the GM, starting over at the end of the list.

        Returns False if there is none.
        """
        start = self._entries.index(self.table.current) + 1 if self.table.current else 0
        found = next((e for e in (*self._entries[start:], *self._entries[:start]) if e.needs_gm), None)
        if found:
            self._go_to(found)
        return found is not None

    def _after_settling(self) -> None:
        if not self.go_to_next():
            self.context.toast(_("Every order that has come in is settled."))
            self._close_editor()
            self.done_button.setFocus()

    def _copy_missing(self) -> None:
        names = dict.fromkeys(entry.club.name for entry in self._entries if entry.club and entry.is_missing)
        QApplication.clipboard().setText("\n".join(names))
        self.context.toast(_("Copied."))

    # Taking orders in

    def paste(self) -> None:
        content = QApplication.clipboard().mimeData()
        if content is not None and (
            files := [Path(u.toLocalFile()) for u in content.urls() if u.isLocalFile()]
        ):
            self.drop_files(files)
        elif (text := QApplication.clipboard().text()).strip():
            self._import_mails(partial(unpack_text, text, _("Pasted text")))
        else:
            self.context.refuse(_("The clipboard holds no text. Copy an order first."))

    def drop_files(self, paths: list[Path]) -> None:
        self._import_mails(partial(unpack_files, paths))

    def _choose_files(self) -> None:
        if paths := self.context.ask_open_paths(
            _("Read orders"),
            _("Orders (*.txt *.eml *.emlx *.msg *.mbox *.docx *.odt *.xlsx *.ods *.pdf);;All files (*)"),
        ):
            self.drop_files(paths)

    def _choose_folder(self) -> None:
        if folder := self.context.ask_folder(_("Read orders")):
            self.drop_files([folder])

    def _type_order(self) -> None:
        entry = self.table.current
        with self.context.attempt():
            form = order_form(self.context.league, entry.club.club_id) if entry and entry.club else ""
            if (text := dialogs.type_order(self.context, form)) is not None:
                self._import_mails(partial(unpack_text, text, _("Typed by the GM")))

    def _import_mails(self, unpack: Callable[[], UnpackedMails]) -> None:
        league = self.context.league

        def work(progress: Progress) -> tuple[UnpackedMails, Intake]:
            unpacked = unpack()
            return unpacked, sort_and_receive(league, unpacked.mails, progress) if unpacked.mails else Intake(
                [], 0
            )

        self.context.run_long(_("Reading orders"), work, then=lambda outcome: self._arrived(*outcome))

    def _arrived(self, unpacked: UnpackedMails, intake: Intake) -> None:
        words = []
        if arrivals := intake.arrivals:
            self._round_id = None
            self.refresh()
            ids = {arrival.message_id for arrival in arrivals}
            mine = [entry for entry in self._entries if entry.message and entry.message.id in ids]
            self._go_to(next((entry for entry in mine if entry.needs_gm), mine[0]))
            new = sum(arrival.is_new for arrival in arrivals)
            words = [plural("{n} order read.", "{n} orders read.", new)] if new else []
            if known := len(arrivals) - new:
                words.append(plural("{n} was in the inbox already.", "{n} were in the inbox already.", known))
        if intake.set_aside:
            words.append(set_aside_text(intake.set_aside))
        if words:
            self.context.toast(" ".join(words))
        if refused := unpacked.refused:
            more = len(refused) - _MOST_REFUSALS_SHOWN
            rest = [_("(and {n} more)", n=more)] if more > 0 else []
            self.context.refuse("\n".join([*refused[:_MOST_REFUSALS_SHOWN], *rest]))
