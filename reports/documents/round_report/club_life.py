"""Crowds, changes of staff and market values, as the public reads of them."""

from collections import defaultdict
from collections.abc import Iterator

from engine.match.setup import MatchKind
from model.clubs.books import Account
from model.ledger.changes import STAFF_CHANGES
from model.ledger.published import market_values, season_crowds
from model.ledger.text import amount_text, number_text
from model.names import fold
from reports.document import Block, Columns, ReportColumn, ReportTable, table
from reports.documents.round_report.facts import RoundFacts
from resources.i18n import _

BEST_ATTENDED = 10


def crowd_lines(facts: RoundFacts, fixture_id: int) -> Iterator[tuple[str, str]]:
    if crowd := facts.crowds.get(fixture_id):
        yield from crowd.lines()


def club_life_news(facts: RoundFacts) -> Iterator[Block]:
    if tables := (*_staff_table(facts), *market_values_table(facts)):
        yield Columns(tables)


def _staff_table(facts: RoundFacts) -> Iterator[ReportTable]:
    texts = defaultdict(list)
    for change in facts.changes:
        if change.cause in STAFF_CHANGES:
            texts[facts.club_names[change.club_id or 0]].append(change.text)
    if texts:
        rows = ((club, "; ".join(texts[club])) for club in sorted(texts, key=fold))
        yield table((ReportColumn(strong=True), ReportColumn(grow=True)), rows, _("Staff"))


def market_values_table(facts: RoundFacts) -> Iterator[ReportTable]:
    """Only the last round of a season that has ended has them."""
    rows = [
        (
            facts.club_names[each.club_id],
            amount_text(Account.CASH, each.value),
            "–" if each.change is None else number_text(Account.CASH, each.change, signed=True),
        )
        for each in market_values(facts.league, facts.round.id)
    ]
    if rows:
        columns = (
            ReportColumn(_("Club"), grow=True, strong=True),
            ReportColumn(_("Market value"), "right"),
            ReportColumn(_("value|Change"), "right"),
        )
        yield table(columns, rows, _("Market values"))


def attendance_table(facts: RoundFacts) -> Iterator[ReportTable]:
    """The clubs whose league matches at home drew the most spectators this season."""
    crowds, at_home = season_crowds(facts.league, facts.round.season_id), defaultdict(list)
    for fixture in facts.season_fixtures:
        if fixture.kind == MatchKind.LEAGUE and fixture.id in crowds and crowds[fixture.id].spectators:
            at_home[fixture.home.id].append(crowds[fixture.id].spectators)
    figures = {club: (sum(counts) // len(counts), max(counts)) for club, counts in at_home.items()}
    rows = [
        (facts.club_names[club], *(number_text(Account.CASH, count) for count in figures[club]))
        for club in sorted(figures, key=figures.__getitem__, reverse=True)[:BEST_ATTENDED]
    ]
    if rows:
        columns = (
            ReportColumn(_("Club"), grow=True, strong=True),
            ReportColumn(_("crowd|Average"), "right"),
            ReportColumn(_("crowd|Largest"), "right"),
        )
        yield table(columns, rows, _("Spectators at home in the league"))
