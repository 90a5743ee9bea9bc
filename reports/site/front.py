"""The pages that the menu leads to, apart from those of the clubs and the records."""

from collections.abc import Iterator, Mapping
from datetime import date
from itertools import groupby

from model.competitions.standings import DivisionTable
from model.history.honours import honours
from model.league.calendar import RoundRef
from reports import document as d
from reports.documents.house_rules import house_rules_document
from reports.documents.round_report.club_news import lots_table
from reports.documents.round_report.divisions import league_table
from reports.documents.round_report.matches import pairings_tables
from reports.documents.round_report.report import deadline_notice, section
from reports.page_setup import day_text, deadline_text
from reports.site.addresses import division_address, round_address, season_address
from reports.site.links import link, linked_table
from reports.site.page import SitePage, SitePiece, piece
from reports.site.rounds import front_page, round_linker
from reports.site.seasons import deals, division_scorers, season_competitions, season_linker
from reports.site.source import SiteSource
from resources.i18n import _


def front_pages(source: SiteSource, leads: Mapping[int, d.Article]) -> Iterator[SitePage]:
    """`leads` has the first article of each closed round, by round id."""
    yield _home(source)
    yield _rounds(source, leads)
    yield _tables(source)
    yield _competitions(source)
    yield _market(source)
    rules = house_rules_document(source.league)
    yield SitePage("rules.html", rules.title, rules.blocks, "rules.html", rules.issue, style="rules")


def _deadline(source: SiteSource) -> Iterator[d.Callout]:
    if source.latest:
        yield from deadline_notice(source.facts(source.latest))
    elif now := source.open_round:
        when = deadline_text(now.deadline) if now.deadline else _("The GM will announce it.")
        yield d.Callout(_("Deadline for round {n}", n=now.number), when)


def _short_table(source: SiteSource, position: int, division: DivisionTable) -> d.ReportTable:
    columns = (
        d.ReportColumn(align="right"),
        d.ReportColumn(_("Club"), grow=True),
        d.ReportColumn(_("table|P"), "right"),
        d.ReportColumn(_("table|Points"), "right", strong=True),
    )
    rows = (
        d.ReportRow(
            (f"{x.standing.rank}.", source.side_link(x.club), str(x.standing.played), x.points_text), row.zone
        )
        for x, row in zip(division.lines, league_table(division, None).lines, strict=True)
    )
    return d.ReportTable(columns, tuple(rows), link(division_address(source.season, position), division.name))


def _home(source: SiteSource) -> SitePage:
    deadline = list(_deadline(source))
    news: list[SitePiece] = []
    facts = source.facts(source.latest) if source.latest else source.now
    linker = round_linker(source, facts)
    if source.latest_report:
        shown = [
            block
            for block in front_page(source.latest_report)
            for block in (d.flattened([block]) if _has_articles(block) else [block])
            if block not in deadline and not isinstance(block, d.Contents)
        ]
        news += linker.blocks(shown)
    coming = facts.next_fixtures if source.latest else facts.fixtures
    if coming:
        news += [d.Heading(_("Coming up")), *linker.blocks(pairings_tables(coming, results=False))]
    tables = [_short_table(source, n, division) for n, division in enumerate(source.now.tables, 1)]
    whole = [link(round_address(facts.round), _("Read the whole report") + " →")] if source.latest else []
    pieces: list[SitePiece] = [*deadline, piece("main_and_side", news, tables)]
    title = facts.round.title if source.latest else _("Season {n}", n=source.season)
    return SitePage("index.html", title, pieces, "index.html", _day(facts.round), whole, style="home")


def _has_articles(block: d.Block) -> bool:
    return any(isinstance(each, d.Article | d.Contents) for each in d.flattened([block]))


def _day(round_: RoundRef) -> str:
    return day_text(date.fromisoformat(round_.closed_on), "medium") if round_.closed_on else ""


def _rounds(source: SiteSource, leads: Mapping[int, d.Article]) -> SitePage:
    columns = (d.ReportColumn(strong=True), d.ReportColumn(grow=True), d.ReportColumn(align="right"))
    blocks: list[d.Block] = []
    for season, rounds in groupby(reversed(source.rounds.values()), lambda each: each.season):
        rows = ((source.round_link(each.id), leads[each.id].headline, _day(each)) for each in rounds)
        blocks += section(_("Season {n}", n=season), linked_table(columns, rows))
    nothing = [d.Prose(_("Nothing has been played yet."), "lead")]
    return SitePage("rounds.html", _("site|Rounds"), blocks or nothing, "rounds.html")


def _tables(source: SiteSource) -> SitePage:
    facts = source.now
    blocks: list[d.Block] = []
    for division in facts.tables:
        table = league_table(division, facts.earlier_tables.get(division.id))
        blocks += [d.Section(division.name), table, *division_scorers(facts, division)]
    links = [link(*each) for each in season_competitions(facts)] + [
        link("all-time.html", _("All-time table"))
    ]
    kicker = facts.round.title if facts.round.closed else _("Season {n}", n=source.season)
    linked = season_linker(source, facts).blocks(blocks)
    return SitePage("tables.html", _("site|Tables"), linked, "tables.html", kicker, links)


def _competitions(source: SiteSource) -> SitePage:
    cards = [
        (link(*competition), _("{n} of {total} played", n=sum(bool(f.result) for f in own), total=len(own)))
        for competition, own in season_competitions(source.now).items()
    ]
    pieces: list[SitePiece] = [d.Section(_("Season {n}", n=source.season)), piece("cards", cards)]
    winners = {season: list(own) for season, own in groupby(honours(source.league), lambda each: each.season)}
    columns = (d.ReportColumn(grow=True), d.ReportColumn(grow=True, strong=True))
    tables = []
    for season in sorted(winners.keys() | source.seasons.keys(), reverse=True):
        name = _("Season {n}", n=season)
        title = link(season_address(season), name) if season in source.seasons else name
        rows = [(each.text, source.club_link(each.club_id, each.club)) for each in winners.get(season, ())]
        tables += linked_table(columns, rows, title)
    pieces += section(
        _("site|Honours"), (d.Columns(tuple(tables[n : n + 2])) for n in range(0, len(tables), 2))
    )
    return SitePage(
        "competitions.html", _("site|Competitions"), pieces, "competitions.html", links=_seasons(source)
    )


def _seasons(source: SiteSource, page: str = "index") -> list[str]:
    return [link(season_address(n, page), _("Season {n}", n=n)) for n in sorted(source.seasons, reverse=True)]


def _market(source: SiteSource) -> SitePage:
    facts = source.facts(source.latest) if source.latest else source.now
    lots = lots_table(facts)
    blocks = [
        *round_linker(source, facts).blocks(lots),
        *section(_("Done deals"), deals(source, facts.round.season)),
    ]
    kicker = _("Season {n}", n=facts.round.season)
    return SitePage(
        "market.html", _("Transfer market"), blocks, "market.html", kicker, _seasons(source, "market")
    )
