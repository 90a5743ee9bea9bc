"""A club's ledger, which is shown on the club's page and in the office."""

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.dialogs.accounts import booking_dialog, counters_dialog
from gui.shared.form_fields import choice
from gui.widgets.buttons import button
from gui.widgets.layout import row
from gui.widgets.seasons import SeasonChoice
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.books import Account
from model.ledger.accounts import LedgerLine, ledger
from model.ledger.text import ACCOUNTS, amount_text, number_text
from resources.i18n import _


def _in_units(line: LedgerLine, amount: int) -> float:
    return amount / 2 if line.account == Account.HALF_WP else amount


class LedgerPanel(Panel):
    """Lists the bookings of one account in one season, the newest first."""

    def __init__(self, context: Context, club_id: int | None = None) -> None:
        super().__init__(context)
        self.club_id = club_id
        self.account = choice(_("Account"), [(_(title), key.value) for key, title in ACCOUNTS.items()])
        self.season = SeasonChoice(self.invalidate)
        self.book_button = button(_("Book…"), self._book, icon="plus")
        self.correct_button = button(_("Correct…"), self._correct)
        columns: list[Column[LedgerLine]] = [
            Column(_("Round"), lambda line: line.round),
            Column(
                _("ledger|Entry"),
                lambda line: line.note or line.title,
                tip=lambda line: line.title,
                stretch=True,
            ),
            Column(
                _("Player"),
                lambda line: line.player,
                link=lambda line: ("player", line.player_id),
                stretch=True,
            ),
            Column(
                _("Amount"),
                lambda line: _in_units(line, line.amount),
                text=lambda line: number_text(line.account, line.amount, signed=True),
                tone=lambda line: "danger" if line.amount < 0 else "good",
            ),
            Column(
                _("ledger|Balance"),
                lambda line: _in_units(line, line.balance),
                text=lambda line: amount_text(line.account, line.balance),
                bold=True,
            ),
        ]
        self.table = Table(context, columns, name=_("Ledger"), empty=_("Nothing was booked in this season."))
        export = button(_("Export"), self.table.export, role="quiet", icon="export")
        self.body.addLayout(
            row(self.account, self.season, None, export, self.correct_button, self.book_button)
        )
        self.body.addWidget(self.table, 1)
        self.account.currentIndexChanged.connect(self.invalidate)

    def show_club(self, club_id: int) -> None:
        self.club_id = club_id
        self.invalidate()

    def refresh(self) -> None:
        league = self.context.league
        season = self.season.season(league)
        lines = ledger(league, self.club_id, season) if self.club_id else []
        self.table.set_rows(line for line in reversed(lines) if line.account == self.account.currentData())
        self.book_button.setEnabled(self.club_id is not None)
        self.correct_button.setEnabled(self.club_id is not None)

    def _correct(self) -> None:
        with self.context.attempt():
            counters_dialog(self.context, self.club_id or 0)

    def _book(self) -> None:
        with self.context.attempt():
            booking_dialog(self.context, self.club_id or 0)
