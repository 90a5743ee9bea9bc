"""The table of transfers, as far as the public may know them."""

from collections.abc import Iterable, Iterator, Mapping

from model.clubs.books import Account
from model.clubs.causes import Cause
from model.ledger.text import amount_text
from model.report_data.deals import DoneDeal
from reports.document import ReportColumn, ReportTable, table
from reports.documents.round_report.facts import RoundFacts
from resources.i18n import _


def deals_table(
    facts: RoundFacts, deals: Iterable[DoneDeal], title: str, second_bids: Mapping[int, int] | None = None
) -> Iterator[ReportTable]:
    """`second_bids` has the second highest bid by player id, where the rules publish it."""
    rows, withheld = [], False
    for deal in deals:
        public = deal.cause == Cause.AUCTION or facts.options.open_league
        withheld |= not public
        second = (second_bids or {}).get(deal.player_id) if deal.cause == Cause.AUCTION else None
        rows.append(
            (
                deal.player,
                deal.data if public else "–",
                facts.club_names[deal.seller] if deal.seller else _("lot|new"),
                facts.club_names[deal.buyer] if deal.buyer else _("deal|out of the league"),
                amount_text(Account.CASH, deal.price) if public else "–",
                *([amount_text(Account.CASH, second) if second is not None else "–"] if second_bids else ()),
            )
        )
    if rows:
        columns = (
            ReportColumn(_("Player"), grow=True, strong=True),
            ReportColumn(_("Rows, age, level")),
            ReportColumn(_("deal|From"), grow=True),
            ReportColumn(_("deal|To"), grow=True),
            ReportColumn(_("Price"), "right"),
            *[ReportColumn(_("Second bid"), "right")] * bool(second_bids),
        )
        note = _("Outside the auction, a player's figures and his price stay secret.") if withheld else ""
        yield table(columns, rows, title, note)
