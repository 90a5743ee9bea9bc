"""The office's tab with the accounts of all clubs."""

from gui.base.context import Context
from gui.base.screen import Panel
from gui.shared.account_columns import amount_column, club_column
from gui.shared.ledger import LedgerPanel
from gui.widgets.layout import row
from gui.widgets.table import Table
from gui.widgets.table_model import Column
from model.clubs.books import Account
from model.office.overview import ClubOffice, club_offices
from resources.i18n import _


class AccountsTab(Panel):
    """Shows every club's balances beside the ledger of the selected club."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        columns: list[Column[ClubOffice]] = [
            club_column(lambda office: office, linked=False),
            amount_column(Account.CASH, lambda office: office.cash),
            amount_column(Account.HALF_WP, lambda office: office.half_wp),
            amount_column(Account.POPULARITY, lambda office: office.popularity),
            Column("NMR", lambda office: office.nmr, explanation=_("Rounds without an order this season")),
        ]
        self.clubs = Table(context, columns, name=_("Accounts"), key=lambda office: office.club.id)
        self.ledger = LedgerPanel(context)
        self.clubs.row_selected.connect(lambda office: self.ledger.show_club(office.club.id))
        self.clubs.row_activated.connect(lambda office: context.go("club", office.club.id))
        sides = row(spacing=14)
        sides.addWidget(self.clubs, 4)
        sides.addWidget(self.ledger, 5)
        self.body.addLayout(sides)

    def refresh(self) -> None:
        self.clubs.set_rows(club_offices(self.context.league))
        self.clubs.select(lambda office: self.clubs.current in (None, office))
        if self.clubs.current and self.clubs.current.club.id != self.ledger.club_id:
            self.ledger.show_club(self.clubs.current.club.id)
