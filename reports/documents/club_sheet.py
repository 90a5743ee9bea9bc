"""A manager's private sheet: squad, changes, ledger, line-ups as played, the lots, and the next order form."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from engine.club.money import sale_value
from engine.match.setup import MatchKind
from engine.players import Row, home_rows
from model.clubs.books import Account
from model.clubs.causes import Cause
from model.clubs.clubs import amateur_parents
from model.clubs.traits import notation_key, trait_remarks
from model.competitions.amateurs import amateur_values
from model.competitions.text import occasion_to_come, row_values_text
from model.errors import Refusal
from model.inbox.forms import order_form
from model.league.settings import league_info
from model.ledger.text import amount_text, booking_title, number_text
from model.office.squad_warnings import squad_warnings
from model.report_data.round_snapshot import SquadMember, round_to_report
from model.store.league_file import League
from reports import document as d
from reports.documents.club_summary import absence_texts, club_summary
from reports.documents.played_lineups import played_lineups
from reports.documents.round_report.club_news import lots_table
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.report import deadline_notice
from reports.page_setup import new_document, reading_for_report
from resources.i18n import _, plural


def club_sheet(league: League, club_id: int, round_id: int | None = None) -> d.Document:
    with reading_for_report(league):
        return build_club_sheet(RoundFacts(league, round_id or round_to_report(league).id), club_id)


def build_club_sheet(facts: RoundFacts, club_id: int, *, with_form: bool = True) -> d.Document:
    if club_id not in facts.clubs:
        raise Refusal(_("This entry no longer exists."))
    form = list(_form(facts, club_id)) if with_form else []
    blocks = [
        d.Facts(tuple(_summary(facts, club_id))),
        *(deadline_notice(facts) if facts.round.closed else ()),
        d.Heading(_("Squad"), bookmark=True),
        _squad(facts, club_id),
        *_changes_and_ledger(facts, club_id),
        *played_lineups(facts, club_id),
        *_lots(facts),
        *([d.Heading(_("Order form"), bookmark=True), *form] if form else ()),
    ]
    return _for_manager(facts, club_id, _("Club sheet"), facts.round.title, blocks)


def build_order_form(facts: RoundFacts, club_id: int) -> d.Document | None:
    """The order form alone, to send back by post."""
    form, now = list(_form(facts, club_id)), facts.open_round
    return _for_manager(facts, club_id, _("Order form"), now.title, form) if form and now else None


def _for_manager(facts: RoundFacts, club_id: int, kind: str, issue: str, blocks: list[d.Block]) -> d.Document:
    name = facts.club_names[club_id]
    kicker = f"{league_info(facts.league).name} · {kind}"
    return new_document(
        facts.league, name, issue, d.Audience.MANAGER, blocks, kicker=kicker, club=(club_id, name)
    )


def _lots(facts: RoundFacts) -> Iterator[d.Block]:
    for table in lots_table(facts) if facts.is_current else ():
        yield d.Heading(table.title, bookmark=True)
        yield replace(table, title="")


def _form(facts: RoundFacts, club_id: int) -> Iterator[d.Block]:
    """The order form, which only the newest sheet has.

    Before the first round, the open round's sheet has it.
    """
    if facts.open_round and facts.is_current and facts.clubs[club_id].active:
        yield d.Verbatim(textwrap.dedent(order_form(facts.league, club_id, with_lists=False)))


def _summary(facts: RoundFacts, club_id: int) -> Iterator[tuple[str, str]]:
    manager = facts.clubs[club_id].manager
    if manager.name:
        yield (
            _("Manager"),
            ", ".join([manager.name, *(manager.address.splitlines() if manager.by_post else [])]),
        )
    coming = [
        f"{occasion_to_come(f)}: {f.pairing}"
        for f in facts.next_fixtures
        if club_id in (f.home.id, f.away.id)
    ]
    for label, lines in (
        *club_summary(facts, club_id),
        (_("Coming up"), coming),
        (_("Amateurs"), _amateurs(facts, club_id)),
    ):
        yield from (("" if index else label, line) for index, line in enumerate(lines))


def _amateurs(facts: RoundFacts, club_id: int) -> list[str]:
    """The row values and the next matches of the club's amateur sides, if one of them plays in the next round."""
    sides = {side for side, club in amateur_parents(facts.league).items() if club == club_id}
    coming = [
        f"{occasion_to_come(f)}: {f.pairing}" for f in facts.next_fixtures if sides & {f.home.id, f.away.id}
    ]
    if not coming:
        return []
    return [row_values_text(amateur_values(facts.league, club_id, facts.round.id)), *coming]


def _squad(facts: RoundFacts, club_id: int) -> d.ReportTable:
    matches: Counter[int] = Counter()
    goals: Counter[int] = Counter()
    for tally in facts.tallies:
        if tally.club_id == club_id and tally.kind != MatchKind.CHARITY:
            matches[tally.player_id] += tally.matches
            goals[tally.player_id] += tally.goals
    members = sorted(
        facts.squads[club_id],
        key=lambda m: (list(Row).index(Row(home_rows(m.player.rows)[0])), -m.player.level),
    )
    has_money = facts.rules.money != "off"
    counted = (
        _("sheet|Trained"),
        _("Matches"),
        _("table|Goals"),
        _("block|Yellow") if facts.rules.yellow_bans else _("sheet|DP"),
        *[_("sheet|Value")] * has_money,
    )
    columns = (
        d.ReportColumn(_("Rows")),
        d.ReportColumn(_("Player"), strong=True),
        d.ReportColumn(grow=True),
        d.ReportColumn(_("Age"), "center"),
        d.ReportColumn(_("Level"), "right", strong=True),
        *(d.ReportColumn(title, "right") for title in counted),
    )
    rows = (
        (
            *(m.player.rows, m.player.name, ", ".join(_remarks(m)), m.player.age_text, m.player.level),
            f"+{m.trained}" if m.trained else "",
            *(count or "" for count in (matches[m.player.id], goals[m.player.id], _cards(m, facts))),
            *[number_text(Account.CASH, sale_value(m.player, m.discipline, facts.rules))] * has_money,
        )
        for m in members
    )
    notes = [_("Training, matches, goals and discipline points (DP) are this season's.")]
    if facts.rules.yellow_bans:
        notes = [_("Training, matches, goals and yellow cards (league + cup) are this season's.")]
    notes += [notation_key()] * any(m.player.is_special for m in members)
    notes += [_("The value is what a sale out of the league pays, in kKj.")] * has_money
    return d.table(
        columns, rows, note=" ".join(notes + squad_warnings([m.player for m in members], facts.rules))
    )


def _cards(member: SquadMember, facts: RoundFacts) -> int | str:
    if not facts.rules.yellow_bans:
        return member.discipline
    return f"{member.yellows_league} + {member.yellows_cup}" if member.yellows_cup else member.yellows_league


def _remarks(member: SquadMember) -> Iterator[str]:
    player = member.player
    yield from filter(None, (player.marks, *trait_remarks(player)))
    yield from absence_texts(player)
    if player.is_new_talent and member.talent_matches:
        yield plural("{n} appearance as a talent", "{n} appearances as a talent", member.talent_matches)
    if player.hoeness:
        yield _("takes no penalties")


def _changes_and_ledger(facts: RoundFacts, club_id: int) -> Iterator[d.Block]:
    own = [change for change in facts.changes if change.club_id == club_id and not change.is_booking]
    changes = [
        (change.player, facts.with_articles(change.text)) for change in own if change.cause != Cause.CONDITION
    ]
    lines = list(_ledger(facts, club_id))
    money = (
        d.ReportColumn(grow=True),
        d.ReportColumn(_("Amount"), "right"),
        d.ReportColumn(_("Balance"), "right", strong=True),
    )
    tables = [
        d.table(
            (d.ReportColumn(strong=True, grow=True), d.ReportColumn(grow=True)), changes, _("sheet|Changes")
        )
    ] * bool(changes)
    tables += [d.table(money, lines, _("Ledger"))] * bool(lines)
    if tables:
        yield d.Heading(_("This round"), bookmark=True)
        yield d.Columns(tuple(tables))
    if verdicts := [(facts.with_articles(change.text),) for change in own if change.cause == Cause.CONDITION]:
        yield d.table((d.ReportColumn(grow=True),), verdicts, _("Conditions"))


def _ledger(facts: RoundFacts, club_id: int) -> Iterator[tuple[str, str, str]]:
    for account in Account:
        own = [line for line in facts.bookings if (line.club_id, line.account) == (club_id, account)]
        balance = facts.balances[club_id, account] - sum(line.amount or 0 for line in own)
        for line in own:
            balance += line.amount or 0
            title = ": ".join(filter(None, (booking_title(line.cause), line.player)))
            yield title, amount_text(account, line.amount or 0, signed=True), amount_text(account, balance)
