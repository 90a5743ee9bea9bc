"""The page of a round, which is its public report, and the pages of its matches."""

from collections.abc import Iterator
from dataclasses import replace

from model.competitions.fixtures import FixtureView
from model.league.calendar import RoundRef
from model.matches.text import player_names
from reports import document as d
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.report import build_round_report, deadline_notice
from reports.site.addresses import round_address, season_address
from reports.site.links import NameLinker, joined, link
from reports.site.page import SitePage, piece
from reports.site.seasons import competition_link, fixtures_table
from reports.site.source import SiteSource
from resources.i18n import _


def round_report_of(source: SiteSource, facts: RoundFacts) -> d.Document:
    return (facts.round == source.latest and source.latest_report) or build_round_report(facts)


def round_linker(source: SiteSource, facts: RoundFacts) -> NameLinker:
    players = [(key, member.player.name) for key, member in facts.players.items()]
    players += [(change.player_id, change.player) for change in facts.changes if change.player_id]
    players += [(tally.player_id, tally.player) for tally in facts.tallies if tally.goals]
    return source.linker(facts, [*facts.fixtures, *facts.next_fixtures], players)


def front_page(report: d.Document) -> list[d.Block]:
    first = next((n for n, block in enumerate(report.blocks) if isinstance(block, d.Section)), None)
    return list(report.blocks[:first])


def lead_article(report: d.Document) -> d.Article:
    articles = (block for block in d.flattened(front_page(report)) if isinstance(block, d.Article))
    return next(articles, d.Article("", ""))


def round_pages(source: SiteSource, facts: RoundFacts, report: d.Document) -> Iterator[SitePage]:
    linker, waiting = round_linker(source, facts), [fixture for fixture in facts.fixtures if fixture.result]
    shown: dict[int, d.MatchReport] = {}

    def with_links(block: d.Block) -> d.Block:
        if isinstance(block, d.Columns):
            return replace(block, blocks=tuple(map(with_links, block.blocks)))
        if not isinstance(block, d.MatchReport):
            return linker.block(block)
        # The report shows the matches in playing order, so this also tells two of the same clubs apart.
        fixture = next(
            f for f in waiting if _bare_block(f) == d.MatchReport(block.home, block.away, block.score)
        )
        waiting.remove(fixture)
        shown[fixture.id] = linked = _linked_match(source, facts, fixture, block)
        return replace(linked, score=link(source.addresses.match(fixture), block.score))

    now = facts.round
    past_deadline = [] if now == source.latest else list(deadline_notice(facts))
    blocks = [with_links(block) for block in report.blocks if block not in past_deadline]
    yield SitePage(
        round_address(now), now.title, blocks, "rounds.html", report.kicker, _neighbours(source, now)
    )
    for fixture in facts.fixtures:
        if fixture.result:
            block = shown.get(fixture.id) or _linked_match(source, facts, fixture, _bare_block(fixture))
            yield _match_page(source, facts, fixture, block)


def _bare_block(fixture: FixtureView) -> d.MatchReport:
    assert fixture.result is not None
    score = f"{fixture.result.home_goals}:{fixture.result.away_goals}"
    return d.MatchReport(fixture.home.name, fixture.away.name, score)


def _linked_match(
    source: SiteSource, facts: RoundFacts, fixture: FixtureView, block: d.MatchReport
) -> d.MatchReport:
    played = facts.played.get(fixture.id)
    names = player_names(played.setup).items() if played else ()
    anchors = [(name, source.player_link(key, name)) for key, name in names if key in source.players]
    linked = NameLinker(anchors).block(block)
    assert isinstance(linked, d.MatchReport)
    return replace(linked, home=source.side_link(fixture.home), away=source.side_link(fixture.away))


def _neighbours(source: SiteSource, now: RoundRef) -> list[str]:
    earlier = [each for each in source.rounds.values() if each.id < now.id][-1:]
    later = [each for each in source.rounds.values() if each.id > now.id][:1]
    return [
        *(link(round_address(each), f"← {each.title}") for each in earlier),
        link(season_address(now.season), _("Season {n}", n=now.season)),
        *(link(round_address(each), f"{each.title} →") for each in later),
    ]


def _match_page(
    source: SiteSource, facts: RoundFacts, fixture: FixtureView, block: d.MatchReport
) -> SitePage:
    others = [
        f for f in facts.fixtures if (f.division_id, f.occasion) == (fixture.division_id, fixture.occasion)
    ]
    beside = fixtures_table(source, others, fixture.occasion) if len(others) > 1 else []
    return SitePage(
        source.addresses.match(fixture),
        f"{fixture.pairing} {block.score}",
        [piece("main_and_side", [block], beside)],
        "rounds.html",
        joined((facts.round.title, fixture.division, fixture.occasion), " · "),
        [source.round_link(fixture.round_id), competition_link(facts, fixture)],
        style="one-match",
    )
