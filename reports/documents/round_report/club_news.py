"""Bans, injuries, talents and the transfer market, as far as the public may know."""

from collections.abc import Iterable, Iterator

from model.clubs.books import Account
from model.clubs.causes import Cause
from model.ledger.accounts import amount_text
from model.ledger.changes import Change, ChangeTopic
from model.market.lots import lots_on_offer, published_lots
from model.names import fold
from reports.document import Block, Column, Columns, Prose, Table, table
from reports.documents.round_report.facts import RoundFacts
from resources.i18n import N_, _

# What the public reads in place of a line that names a level, or a price from which one follows.
_DISCREET: dict[str, str] = {
    Cause.DISCOVERED: N_("news|Discovered"),
    Cause.SALE: N_("news|Sold out of the league"),
    Cause.TRANSFER: N_("news|Joins by private transfer"),
}
_AS_WORDED = (
    Cause.AUCTION, Cause.RETIRED, Cause.PROMOTED, Cause.RELEGATED, Cause.JOINED, Cause.LEFT, Cause.DOPING,
)  # fmt: skip


def public_text(change: Change, open_league: bool) -> str:
    """Empty for all that is not known to be harmless."""
    if not change.public:
        return ""
    if change.cause in _DISCREET and not open_league:
        return _(_DISCREET[change.cause])
    return change.text if change.cause in _DISCREET or change.cause in _AS_WORDED else ""


def _in_order(facts: RoundFacts, changes: Iterable[Change]) -> list[tuple[str, Change]]:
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
                Column(_("Player"), grow=True),
                Column(_("Club"), grow=True),
                Column(_("Matches"), "right"),
            )
            note = _("• new in this round") if fresh else ""
            tables.append(table(columns, sorted(rows, key=lambda row: fold(row[1])), title, note))
    if tables:
        yield Columns(tuple(tables))


def _names_by_club(facts: RoundFacts, cause: Cause, title: str) -> Iterator[Table]:
    names: dict[str, list[str]] = {}
    for club, change in _in_order(facts, (change for change in facts.changes if change.cause == cause)):
        names.setdefault(club, []).append(change.player)
    if names:
        rows = ((club, ", ".join(players)) for club, players in names.items())
        yield table((Column(strong=True), Column(grow=True)), rows, title)


def comings_and_goings(facts: RoundFacts) -> Iterator[Block]:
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
        rows = ((club, change.text) for club, change in _in_order(facts, moves))
        yield table((Column(strong=True), Column(grow=True)), rows, _("End of season"))


def market(facts: RoundFacts) -> Iterator[Block]:
    deals = (change for change in facts.changes if change.topic == ChangeTopic.TRANSFERS)
    rows = [
        (change.player, club, text)
        for club, change in _in_order(facts, deals)
        if (text := public_text(change, facts.options.open_league))
    ]
    if rows:
        columns = (Column(_("Player"), strong=True), Column(_("Club")), Column(grow=True))
        yield table(columns, rows, _("Done deals"))
    if unsold := [change.player for change in facts.changes if change.cause == Cause.UNSOLD]:
        yield Prose(_("No club was found for {players}.", players=", ".join(unsold)))
    yield from lots_table(facts)


def lots_table(facts: RoundFacts) -> Iterator[Table]:
    lots = lots_on_offer(facts.league) if facts.is_latest else published_lots(facts.league, facts.round.id)
    rows = []
    for lot in lots:
        if member := facts.players.get(lot.player.id):
            price = amount_text(Account.CASH, lot.minimum) if lot.minimum else "–"
            rows.append(
                (lot.number, member.player.name, member.player.data, lot.seller or _("lot|new"), price)
            )
    if rows:
        columns = (
            Column(_("auction|Lot"), "right", strong=True),
            Column(_("Player"), grow=True, strong=True),
            Column(_("Rows, age, level")),
            Column(_("Offered by"), grow=True),
            Column(_("Lowest price"), "right"),
        )
        yield table(columns, rows, _("Up for auction"), _("Bids are sealed, and due with the next order."))


def open_books(facts: RoundFacts) -> Iterator[Block]:
    """Every club's squad and cash, in an open league only."""
    if not facts.options.open_league:
        return
    columns = (Column(grow=True, strong=True), Column(align="right"), Column(grow=True))
    for division in facts.tables:
        rows = []
        for line in sorted(division.lines, key=lambda line: fold(line.club.name)):
            cash = amount_text(Account.CASH, facts.balances[line.club.id, Account.CASH])
            squad = ", ".join(f"{m.player.name} ({m.player.data})" for m in facts.squads[line.club.id])
            rows.append((line.club.name, cash if facts.rules.money != "off" else "", squad))
        yield table(columns, rows, division.name)
