"""A season in one public document: titles, records, values, tables, the clubs' portraits and the cups."""

from collections import Counter
from collections.abc import Iterator

from engine.match.setup import MatchKind
from model.clubs.causes import Cause
from model.competitions.fixtures import CUP_KINDS, FixtureView
from model.competitions.standings import DivisionTable
from model.league.calendar import RoundRef, season_rounds
from model.names import fold
from model.report_data.deals import done_deals
from model.report_data.season_statistics import places_by_matchday
from model.store.league_file import League
from model.tables.states import ResultSource
from reports import document as d
from reports.documents.round_report import club_news
from reports.documents.round_report.cup import relegation_table
from reports.documents.round_report.divisions import decimal, league_table, places_chart, scorers_table
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.luck import luck_table
from reports.documents.round_report.report import section
from reports.documents.round_report.written import issue_phrasebook
from reports.documents.season_book import lists
from reports.documents.season_book.portraits import portraits
from reports.page_setup import new_document, reading_for_report
from reports.stories.division_story import write_division_story
from resources.i18n import _, local_digits

WIDEST_GRID = 20  # A division with more clubs than this gets no grid of all results.
RECORDS_SHOWN = 3


def season_review(league: League, season: int | None = None) -> d.Document:
    """For a season that is still running, the review covers the closed rounds."""
    with reading_for_report(league):
        rounds = season_rounds(league, season)
        last: RoundRef = next((each for each in reversed(rounds) if each.closed), rounds[0])
        facts, over = RoundFacts(league, last.id), rounds[-1].closed
        issue = (
            _("Season {n}", n=last.season)
            if over
            else _("Season {n}, up to round {round}", n=last.season, round=last.number)
        )
        return new_document(league, _("Season review"), issue, d.Audience.PUBLIC, _blocks(facts, over))


def _blocks(facts: RoundFacts, over: bool) -> Iterator[d.Block]:
    now = facts.round
    played = [
        f for f in facts.season_fixtures if f.result and f.round <= now.number and f.kind != MatchKind.CHARITY
    ]
    book = issue_phrasebook(facts)
    articles = []
    for division in facts.tables:
        complete = facts.is_complete(division.id)
        if complete and division.level == facts.tables[0].level:
            yield d.Callout(_("Champions · {division}", division=division.name), division.lines[0].club.name)
        if text := write_division_story(
            division,
            facts.earlier_tables.get(division.id) if not complete else None,
            complete,
            book,
            facts.articles,
        ).text:
            articles.append(d.Article(division.name, text))
    yield from (cup.outcome for cup in facts.cups if cup.outcome)
    yield d.Columns((*articles, d.Contents(_("Contents"))))
    closed = [each.id for each in season_rounds(facts.league, now.season) if each.closed]
    auctions = [deal for deal in done_deals(facts.league, closed) if deal.cause == Cause.AUCTION]
    yield from section(
        _("The season in figures"), [*_records(facts, played), *(lists.league_records(facts) if over else ())]
    )
    yield from section(_("Prices and values"), lists.values(facts, auctions))
    places = places_by_matchday(facts.league, now.season, now.number)
    for division in facts.tables:
        own = [tally for tally in facts.tallies if tally.division_id == division.id]
        yield d.Section(division.name)
        yield league_table(division, None)
        yield from places_chart(division, places[division.id])
        yield d.Columns((*scorers_table(facts, own, _("Top scorers")), *luck_table(facts, division)))
        yield from _grid(division, played)
        if clubs := tuple(portraits(facts, division, places[division.id], played, auctions, book)):
            yield d.Heading(_("{division}: the clubs", division=division.name), bookmark=True)
            yield d.Columns(clubs)
    for cup in facts.cups:
        groups = [d.Columns(cup.groups)] if cup.groups else []
        yield from section(cup.name, [*groups, *filter(None, [cup.bracket]), *cup.third_place])
    in_cups = [tally for tally in facts.tallies if tally.kind in CUP_KINDS]
    title = (
        f"{_('Top scorers')} · {facts.cups[0].name}" if len(facts.cups) == 1 else _("Top scorers in all cups")
    )
    yield from scorers_table(facts, in_cups, title)
    yield from section(_("report|Relegation"), relegation_table(facts.league, now, facts.articles))
    if now.closed and facts.next_round and facts.next_round.season != now.season:
        yield from section(_("Around the clubs"), club_news.arrivals_and_departures(facts))
    yield from section(_("Never missed an order"), lists.reliable_managers(facts))


def _goals(fixture: FixtureView) -> tuple[int, int]:
    return (fixture.result.home_goals, fixture.result.away_goals) if fixture.result else (0, 0)


def _records(facts: RoundFacts, played: list[FixtureView]) -> Iterator[d.Block]:
    real = [fixture for fixture in played if fixture.result and fixture.result.source != ResultSource.AWARDED]
    if not real:
        return
    goals = sum(sum(_goals(fixture)) for fixture in real)
    home, draws = sum(h > a for h, a in map(_goals, real)), sum(h == a for h, a in map(_goals, real))
    yield d.Facts(
        (
            (
                _("Matches"),
                _(
                    "{n} (home wins {home}, draws {draws}, away wins {away})",
                    n=len(real),
                    home=home,
                    draws=draws,
                    away=len(real) - home - draws,
                ),
            ),
            (
                _("table|Goals"),
                _("{n}, or {mean} a match", n=local_digits(f"{goals:,}"), mean=decimal(goals / len(real), 2)),
            ),
        )
    )
    columns = (
        d.ReportColumn(align="right", grow=True),
        d.ReportColumn(align="center", strong=True),
        d.ReportColumn(grow=True),
    )
    biggest_wins = sorted(real, key=lambda f: (-abs(_goals(f)[0] - _goals(f)[1]), -sum(_goals(f))))
    most_goals = sorted(real, key=lambda f: -sum(_goals(f)))
    tables = [
        d.table(
            columns,
            ((f.home.name, "{}:{}".format(*_goals(f)), f.away.name) for f in best[:RECORDS_SHOWN]),
            title,
        )
        for title, best in ((_("Biggest wins"), biggest_wins), (_("Most goals in a match"), most_goals))
    ]
    yield d.Columns((*tables, *lists.run_tables(facts, played), *lists.luck_tables(facts), *_cards(facts)))


def _cards(facts: RoundFacts) -> Iterator[d.ReportTable]:
    yellow: Counter[int] = Counter()
    red: Counter[int] = Counter()
    for tally in facts.tallies:
        if tally.division_id:
            yellow[tally.club_id] += tally.yellow
            red[tally.club_id] += tally.red
    if yellow.total() + red.total():
        clubs = sorted(yellow, key=lambda club: (yellow[club] + 3 * red[club], fold(facts.club_names[club])))
        columns = (
            d.ReportColumn(_("Club"), grow=True),
            d.ReportColumn(_("block|Yellow"), "right"),
            d.ReportColumn(_("block|Red"), "right"),
        )
        for title, chosen in (
            (_("The fairest in the league"), clubs),
            (_("The roughest in the league"), clubs[::-1]),
        ):
            shown = chosen[: min(RECORDS_SHOWN, len(clubs) // 2)]
            yield d.table(
                columns, ((facts.club_names[club], yellow[club], red[club]) for club in shown), title
            )


def _grid(division: DivisionTable, played: list[FixtureView]) -> Iterator[d.ReportTable]:
    results = {
        (f.home.id, f.away.id): "{}:{}".format(*_goals(f)) for f in played if f.division_id == division.id
    }
    clubs = [line.club for line in division.lines]
    if results and len(clubs) <= WIDEST_GRID:
        columns = (
            d.ReportColumn(align="right"),
            d.ReportColumn(grow=True, strong=True),
            *(d.ReportColumn(f"\xa0{n}\xa0", "center") for n in range(1, len(clubs) + 1)),
        )
        rows = (
            (number, home.name, *("×" if home == away else results.get((home.id, away.id)) for away in clubs))
            for number, home in enumerate(clubs, 1)
        )
        yield d.table(columns, rows, _("All results"), _("Home sides down the left, visitors along the top."))
