"""The table of transfers, as far as the public may know them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from model.clubs.books import Account
from model.clubs.causes import Cause
from model.ledger.text import amount_text
from model.names import fold
from model.report_data.deals import DoneDeal
from reports.document import ReportColumn, ReportTable, table
from reports.documents.round_report.facts import RoundFacts
from resources.i18n import _


def is_public(facts: RoundFacts, deal: DoneDeal) -> bool:
    """Whether everyone may know the player's figures and his price."""
    return deal.cause == Cause.AUCTION or facts.options.open_league


def round_deals(
    facts: RoundFacts, deals: Sequence[DoneDeal], second_bids: Mapping[int, int]
) -> Iterator[ReportTable]:
    """Sales out of the league are many, and their figures are secret. So they get one line for each club."""
    in_full = [deal for deal in deals if deal.buyer or is_public(facts, deal)]
    yield from deals_table(facts, in_full, _("Done deals"), second_bids)
    sold: dict[str, list[str]] = {}
    for deal in deals:
        if deal.seller and deal not in in_full:
            sold.setdefault(facts.club_names[deal.seller], []).append(deal.player)
    if sold:
        rows = ((club, ", ".join(sold[club])) for club in sorted(sold, key=fold))
        yield table(
            (ReportColumn(strong=True), ReportColumn(grow=True)), rows, _("news|Sold out of the league")
        )


def deals_table(
    facts: RoundFacts, deals: Iterable[DoneDeal], title: str, second_bids: Mapping[int, int] | None = None
) -> Iterator[ReportTable]:
    """`second_bids` has the second highest bid by player id, where the rules publish it."""
    rows, withheld = [], False
    for deal in deals:
        public = is_public(facts, deal)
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
