"""Bans, injuries, talents and the transfer market, as far as the public may know."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from model.clubs.books import Account
from model.clubs.causes import Cause
from model.clubs.traits import notation_key, trait_remarks
from model.ledger.changes import Change, ChangeTopic
from model.ledger.text import amount_text
from model.market.lots import lots_on_offer, published_lots
from model.names import fold
from model.report_data.auction_results import second_bids
from model.report_data.deals import DEAL_CAUSES, done_deals
from model.report_data.story_phrases import story_grammar
from reports.document import Block, Columns, Prose, ReportColumn, ReportTable, table
from reports.documents.round_report.deals import round_deals
from reports.documents.round_report.facts import RoundFacts
from resources.i18n import N_, _, current_language

# The public reads these texts in place of lines that name a level, or a price that reveals one.
_TEXT_WITHOUT_FIGURES: dict[str, str] = {
    Cause.DISCOVERED: N_("news|Discovered"),
    Cause.SALE: N_("news|Sold out of the league"),
    Cause.TRANSFER: N_("news|Joins by private transfer"),
}
_PRINTED_IN_FULL = (
    Cause.AUCTION, Cause.BLOCKED, Cause.RETIRED, Cause.PROMOTED, Cause.RELEGATED, Cause.JOINED,
    Cause.LEFT, Cause.DOPING,
)  # fmt: skip


def public_text(change: Change, open_league: bool) -> str:
    """The text that the public may read about a change. It is empty unless the cause is listed above."""
    if not change.public:
        return ""
    if change.cause in _TEXT_WITHOUT_FIGURES and not open_league:
        return _(_TEXT_WITHOUT_FIGURES[change.cause])
    return change.text if change.cause in _TEXT_WITHOUT_FIGURES or change.cause in _PRINTED_IN_FULL else ""


def _sorted_by_club(facts: RoundFacts, changes: Iterable[Change]) -> list[tuple[str, Change]]:
    named = ((facts.club_names.get(change.club_id or 0, ""), change) for change in changes)
    return sorted(named, key=lambda pair: fold(pair[0]))


def absences(facts: RoundFacts) -> Iterator[Block]:
    tables = []
    for title, field, causes in (
        (_("news|Banned"), "banned", (Cause.BAN, Cause.DOPING)),
        (_("news|Injured"), "injured", (Cause.INJURY,)),
    ):
        fresh = {change.player_id: change.cause for change in facts.changes if change.cause in causes}
        marks: dict[str | None, str] = {None: "", Cause.DOPING: f" ({_('news|doping')}) •"}
        rows = [
            (
                member.player.name + marks.get(fresh.get(member.player.id), " •"),
                facts.club_names[member.club_id],
                matches,
            )
            for member in facts.players.values()
            if member.club_id and (matches := getattr(member.player, field))
        ]
        if rows:
            columns = (
                ReportColumn(_("Player"), grow=True),
                ReportColumn(_("Club"), grow=True),
                ReportColumn(_("Matches"), "right"),
            )
            note = _("• new in this round") if fresh else ""
            tables.append(table(columns, sorted(rows, key=lambda row: fold(row[1])), title, note))
    if tables:
        yield Columns(tuple(tables))


def _names_by_club(facts: RoundFacts, cause: Cause, title: str) -> Iterator[ReportTable]:
    names: dict[str, list[str]] = {}
    for club, change in _sorted_by_club(facts, (change for change in facts.changes if change.cause == cause)):
        names.setdefault(club, []).append(change.player)
    if names:
        rows = ((club, ", ".join(players)) for club, players in names.items())
        yield table((ReportColumn(strong=True), ReportColumn(grow=True)), rows, title)


def arrivals_and_departures(facts: RoundFacts) -> Iterator[Block]:
    tables = (
        *_names_by_club(facts, Cause.DISCOVERED, _("New talents")),
        *_names_by_club(facts, Cause.RETIRED, _("Hanging up their boots")),
    )
    if tables:
        yield Columns(tables)
    moves = [
        c
        for c in facts.changes
        if c.topic == ChangeTopic.SEASON and c.player_id is None and public_text(c, False)
    ]
    if moves:
        rows = ((club, change.text) for club, change in _sorted_by_club(facts, moves))
        yield table((ReportColumn(strong=True), ReportColumn(grow=True)), rows, _("End of season"))


def market(facts: RoundFacts) -> Iterator[Block]:
    second = second_bids(facts.league, facts.round.id)
    deals = sorted(done_deals(facts.league, [facts.round.id]), key=lambda deal: fold(deal.player))
    yield from round_deals(facts, deals, second)
    others = (c for c in facts.changes if c.topic == ChangeTopic.TRANSFERS and c.cause not in DEAL_CAUSES)
    rows = [
        (change.player, club, facts.with_articles(text) + _second_bid_text(change, second))
        for club, change in _sorted_by_club(facts, others)
        if (text := public_text(change, facts.options.open_league))
    ]
    if rows:
        columns = (ReportColumn(_("Player"), strong=True), ReportColumn(_("Club")), ReportColumn(grow=True))
        yield table(columns, rows, _("Also on the market"))
    if unsold := [change.player for change in facts.changes if change.cause in (Cause.UNSOLD, Cause.STAYS)]:
        names = story_grammar(current_language()).join_names(unsold)
        yield Prose(_("No club was found for {players}.", players=names))
    yield from lots_table(facts)
    if facts.round.number == facts.rules.last_trading_round - 1:
        yield Prose(_("The next round has this season's last auction."))
    elif facts.round.number == facts.rules.last_trading_round:
        yield Prose(_("That was this season's last auction. Players can still be sold out of the league."))


def _second_bid_text(change: Change, second: Mapping[int, int]) -> str:
    if change.cause != Cause.BLOCKED or change.player_id not in second:
        return ""
    return " " + _("(second bid {price})", price=amount_text(Account.CASH, second[change.player_id or 0]))


def lots_table(facts: RoundFacts) -> Iterator[ReportTable]:
    lots = lots_on_offer(facts.league) if facts.is_latest else published_lots(facts.league, facts.round.id)
    rows = []
    notes = [_("Bids are sealed, and due with the next order.")]
    notes += [notation_key()] * any(lot.appearances or lot.player.is_special for lot in lots)
    for lot in lots:
        if member := facts.players.get(lot.player.id):
            price = amount_text(Account.CASH, lot.minimum) if lot.minimum else "–"
            if remarks := trait_remarks(member.player):
                notes.append(f"{member.player.name}: {', '.join(remarks).rstrip('.')}.")
            rows.append(
                (
                    lot.number,
                    member.player.name,
                    replace(lot, player=member.player).data,
                    lot.seller or _("lot|new"),
                    price,
                )
            )
    if rows:
        columns = (
            ReportColumn(_("auction|Lot"), "right", strong=True),
            ReportColumn(_("Player"), grow=True, strong=True),
            ReportColumn(_("Rows, age, level")),
            ReportColumn(_("Offered by"), grow=True),
            ReportColumn(_("Lowest price"), "right"),
        )
        yield table(columns, rows, _("Up for auction"), " ".join(notes))


def squads_and_cash(facts: RoundFacts) -> Iterator[Block]:
    """Every club's squad and cash, in an open league only."""
    if not facts.options.open_league:
        return
    columns = (ReportColumn(grow=True, strong=True), ReportColumn(align="right"), ReportColumn(grow=True))
    for division in facts.tables:
        rows = []
        for line in sorted(division.lines, key=lambda line: fold(line.club.name)):
            cash = amount_text(Account.CASH, facts.balances[line.club.id, Account.CASH])
            squad = ", ".join(f"{m.player.name} ({m.player.data})" for m in facts.squads[line.club.id])
            rows.append((line.club.name, cash if facts.rules.money != "off" else "", squad))
        yield table(columns, rows, division.name)
