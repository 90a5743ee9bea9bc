"""The season's lists across all divisions: runs, league records, luck, values and reliable managers."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from engine.club.money import sale_value
from model.clubs.books import Account
from model.competitions.fixtures import FixtureView
from model.history.records import RECORDS, record_entries
from model.ledger.accounts import nmr_counts
from model.ledger.text import amount_text
from model.names import fold
from model.report_data.deals import DoneDeal
from reports import document as d
from reports.documents.round_report.club_life import attendance_table, market_values_table
from reports.documents.round_report.deals import deals_table
from reports.documents.round_report.divisions import level_note, signed
from reports.documents.round_report.facts import RoundFacts
from reports.documents.season_book.club_season import OwnResult, longest_run, own_results
from resources.i18n import N_, _

SHORT_LIST, LONG_LIST = 5, 10
_RUNS: dict[str, Callable[[OwnResult], bool]] = {
    N_("League wins in a row"): lambda result: result.margin > 0,
    N_("League matches unbeaten"): lambda result: result.margin >= 0,
    N_("League matches without conceding"): lambda result: result.conceded == 0,
    N_("League matches without a win"): lambda result: result.margin <= 0,
}


def _ranking(
    facts: RoundFacts,
    title: str,
    figures: Mapping[int, float],
    text: Callable[[float], str] = str,
    most: int = SHORT_LIST,
) -> Iterator[d.ReportTable]:
    """The clubs with the highest figures. Equal figures share a rank."""
    best = sorted(figures, key=lambda club: (-figures[club], fold(facts.club_names[club])))
    values = [figures[club] for club in best]
    rows = [(f"{values.index(figures[c]) + 1}.", facts.club_names[c], text(figures[c])) for c in best[:most]]
    if rows:
        columns = (
            d.ReportColumn(align="right"),
            d.ReportColumn(grow=True),
            d.ReportColumn(align="right", strong=True),
        )
        level = values[most:].count(values[len(rows) - 1])
        yield d.table(columns, rows, title, level_note(level))


def run_tables(facts: RoundFacts, played: Sequence[FixtureView]) -> Iterator[d.ReportTable]:
    results = {
        line.club.id: own_results(line.club.id, played) for table in facts.tables for line in table.lines
    }
    for title, holds in _RUNS.items():
        runs = {club: run for club, own in results.items() if (run := longest_run(own, holds)) > 1}
        yield from _ranking(facts, _(title), runs)


def luck_tables(facts: RoundFacts) -> Iterator[d.ReportTable]:
    luck = {line.club.id: round(line.luck, 1) for table in facts.luck.values() for line in table.lines}
    lucky, unlucky = ({club: abs(n) for club, n in luck.items() if n * sign > 0} for sign in (1, -1))
    yield from _ranking(facts, _("The luckiest, in points"), lucky, lambda n: signed(n, 1))
    yield from _ranking(facts, _("The unluckiest, in points"), unlucky, lambda n: signed(-n, 1))


def league_records(facts: RoundFacts) -> Iterator[d.ReportTable]:
    rows = []
    for key, record in RECORDS.items():
        for entry in record_entries(facts.league, key)[:1]:
            if entry.season == facts.round.season:
                match = entry.fixture
                holder = (
                    entry.club.name
                    if entry.club
                    else f"{match.pairing} {match.result.text}"
                    if match and match.result
                    else ""
                )
                holder = f"{entry.player[1]}, {holder}" if entry.player else holder
                rows.append((_(record.title), holder, entry.value))
    if rows:
        columns = (
            d.ReportColumn(strong=True),
            d.ReportColumn(grow=True),
            d.ReportColumn(align="right", strong=True),
        )
        yield d.table(columns, rows, _("League records that date from this season"))


def _money(amount: float) -> str:
    return amount_text(Account.CASH, int(amount))


def values(facts: RoundFacts, auctions: Sequence[DoneDeal]) -> Iterator[d.Block]:
    """What a squad is worth would give its levels away, so only an open league shows it."""
    yield from deals_table(
        facts, sorted(auctions, key=lambda deal: -deal.price)[:LONG_LIST], _("The dearest signings")
    )
    spent: Counter[int] = Counter()
    for deal in auctions:
        if deal.buyer:
            spent[deal.buyer] += deal.price
    tables = [
        *_ranking(facts, _("Spent at auction"), +spent, _money, LONG_LIST),
        *market_values_table(facts),
        *attendance_table(facts),
    ]
    if facts.options.open_league and facts.rules.money != "off":
        worth = {
            club: sum(sale_value(member.player, member.discipline, facts.rules) for member in squad)
            for club, squad in facts.squads.items()
            if club and squad
        }
        tables += _ranking(facts, _("What the squads are worth"), worth, _money, len(worth))
    if tables:
        yield d.Columns(tuple(tables))


def reliable_managers(facts: RoundFacts) -> Iterator[d.Block]:
    missed = nmr_counts(facts.league, facts.round.season)
    managed = [
        line for table in facts.tables for line in table.lines if line.manager and line.standing.played
    ]
    rows = [(line.manager, line.club.name) for line in managed if not missed[line.club.id]]
    if rows:
        yield d.Prose(
            _(
                "{n} of {all} managers never missed an order. Thank you!",
                n=len(rows),
                all=len(managed),
            )
        )
        columns = (d.ReportColumn(grow=True, strong=True), d.ReportColumn(grow=True))
        yield d.Columns((d.table(columns, sorted(rows, key=lambda row: fold(row[0]))),))
