"""The pages of a season: its review, each of its competitions, and its market."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from markupsafe import Markup

from engine.match.setup import MatchKind
from model.competitions.fixtures import RELEGATION_KINDS, FixtureView
from model.competitions.standings import DivisionTable
from model.report_data.deals import done_deals
from model.report_data.season_statistics import places_by_matchday
from model.website.players import moves_in
from reports import document as d
from reports.documents.round_report.club_news import public_text
from reports.documents.round_report.cup import CupState, relegation_table
from reports.documents.round_report.deals import is_public
from reports.documents.round_report.divisions import league_table, places_chart, scorers_table
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.luck import luck_table
from reports.documents.season_review import season_review
from reports.site.addresses import competition_address, division_address, round_address, season_address
from reports.site.links import NameLinker, joined, link, linked_table
from reports.site.page import SitePage
from reports.site.source import SiteSource
from resources.i18n import _

_PAIRING = (
    d.ReportColumn(align="right", grow=True),
    d.ReportColumn(align="center", strong=True),
    d.ReportColumn(grow=True),
)


def fixtures_table(source: SiteSource, fixtures: Iterable[FixtureView], title: str) -> list[d.Block]:
    rows = ((source.side_link(f.home), source.score_link(f), source.side_link(f.away)) for f in fixtures)
    return linked_table(_PAIRING, rows, title)


def _competition_of(facts: RoundFacts, fixture: FixtureView) -> tuple[str, str]:
    """The address and the name of the competition that this match belongs to."""
    season = fixture.season
    if fixture.division_id:
        position = [table.id for table in facts.tables].index(fixture.division_id) + 1
        return division_address(season, position), fixture.division
    if fixture.kind in RELEGATION_KINDS:
        return season_address(season, "relegation"), _("report|Relegation")
    if fixture.kind == MatchKind.CHARITY:
        return season_address(season, "charity"), _("Charity matches")
    return competition_address(season, fixture.competition_key), fixture.competition_name


def competition_link(facts: RoundFacts, fixture: FixtureView) -> str:
    return link(*_competition_of(facts, fixture))


def season_competitions(facts: RoundFacts) -> dict[tuple[str, str], list[FixtureView]]:
    """The matches of the season's competitions, by their addresses and names."""
    season = facts.round.season
    names = {division_address(season, n): table.name for n, table in enumerate(facts.tables, 1)}
    names |= {competition_address(season, cup.key): cup.name for cup in facts.cups}
    found: dict[str, list[FixtureView]] = {address: [] for address in names}
    for fixture in facts.season_fixtures:
        address, name = _competition_of(facts, fixture)
        names.setdefault(address, name)
        found.setdefault(address, []).append(fixture)
    return {(address, names[address]): fixtures for address, fixtures in found.items()}


def season_linker(source: SiteSource, facts: RoundFacts) -> NameLinker:
    scorers = ((tally.player_id, tally.player) for tally in facts.tallies if tally.goals)
    return source.linker(facts, facts.season_fixtures, scorers)


def division_scorers(facts: RoundFacts, division: DivisionTable) -> Iterator[d.ReportTable]:
    return scorers_table(facts, (t for t in facts.tallies if t.division_id == division.id), _("Top scorers"))


def season_pages(source: SiteSource, season: int) -> Iterator[SitePage]:
    facts, title = source.facts(source.seasons[season]), _("Season {n}", n=season)
    linker, competitions = season_linker(source, facts), season_competitions(facts)
    market = season_address(season, "market")
    links = [
        link(season_address(season), _("Season review")),
        *(link(*each) for each in competitions),
        link(market, _("Transfer market")),
    ]
    figures = _figures(facts)
    for (address, name), fixtures in competitions.items():
        blocks = [*linker.blocks(figures.get(address, ())), *_matches(source, fixtures)]
        yield SitePage(address, name, blocks, "competitions.html", title, links)
    yield SitePage(market, _("Transfer market"), deals(source, season), "market.html", title, links)
    rounds = [
        link(round_address(each), _("Round {n}", n=each.number))
        for each in source.rounds.values()
        if each.season == season
    ]
    review = linker.blocks(season_review(source.league, season).blocks) if rounds else [_nothing_yet()]
    yield SitePage(
        season_address(season), title, review, "competitions.html", _("Season review"), links + rounds
    )


def _nothing_yet() -> d.Prose:
    return d.Prose(_("No round of this season has been played yet."), "lead")


def _figures(facts: RoundFacts) -> dict[str, list[d.Block]]:
    """What stands above the matches of each competition, by its address."""
    now = facts.round
    places = places_by_matchday(facts.league, now.season, now.number)
    found: dict[str, list[d.Block]] = {
        division_address(now.season, position): [
            league_table(division, None),
            d.Columns((*division_scorers(facts, division), *luck_table(facts, division))),
            *places_chart(division, places[division.id]),
        ]
        for position, division in enumerate(facts.tables, 1)
    }
    found |= {competition_address(now.season, cup.key): list(_cup(cup)) for cup in facts.cups}
    found[season_address(now.season, "relegation")] = [*relegation_table(facts.league, now, facts.articles)]
    return found


def _cup(cup: CupState) -> Iterator[d.Block]:
    yield from filter(
        None, (cup.outcome, cup.waiting and d.Prose(cup.waiting), d.Columns(cup.groups), cup.bracket)
    )


def _matches(source: SiteSource, fixtures: list[FixtureView]) -> Iterator[d.Block]:
    by_occasion: dict[str, list[FixtureView]] = {}
    for fixture in fixtures:
        by_occasion.setdefault(fixture.occasion, []).append(fixture)
    if fixtures:
        yield d.Section(_("Fixtures and results"))
        yield from (
            d.Columns(tuple(table for title, own in pair for table in fixtures_table(source, own, title)))
            for pair in (list(by_occasion.items())[n : n + 2] for n in range(0, len(by_occasion), 2))
        )


def deals(source: SiteSource, season: int) -> list[d.Block]:
    """The season's transfers, the latest round first. In a round, those with public figures come first."""
    facts = source.facts(source.seasons[season])
    moves = moves_in(source.league, [key for key, each in source.rounds.items() if each.season == season])
    columns = (d.ReportColumn(_("Player"), strong=True), d.ReportColumn(_("Club")), d.ReportColumn(grow=True))
    blocks: list[d.Block] = []
    for round_id, group in groupby(
        sorted(moves, key=lambda move: -move.round_id), lambda move: move.round_id
    ):
        figures: dict[tuple[int | None, str], str] = {
            (deal.player_id, deal.cause): Markup('<span class="unbroken">({})</span>').format(deal.data)
            for deal in done_deals(source.league, [round_id])
            if is_public(facts, deal)
        }
        changes = sorted((c for _round, c in group), key=lambda c: (c.player_id, c.cause) not in figures)
        rows = (
            (
                joined(
                    (source.player_link(c.player_id, c.player), figures.get((c.player_id, c.cause), "")), " "
                ),
                source.club_link(c.club_id),
                facts.with_articles(text),
            )
            for c in changes
            if (text := public_text(c, source.options.open_league))
        )
        blocks += linked_table(columns, rows, source.round_link(round_id))
    return blocks or [d.Prose(_("No player has changed clubs in this season."), "lead")]
