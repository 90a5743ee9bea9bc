"""The public report of a round."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import date

from engine.match.setup import MatchKind
from model.clubs.causes import Cause
from model.competitions.editions import LEAGUE_CUP
from model.competitions.fixtures import RELEGATION_KINDS
from model.competitions.standings import TableZone
from model.league.journal import journal
from model.league.settings import league_info
from model.names import fold
from model.report_data.edited_texts import EDITORIAL
from model.report_data.press import PressStatus, press_items
from model.report_data.season_statistics import places_by_matchday
from model.report_data.story_phrases import story_grammar
from model.store.league_file import League
from reports import document as d
from reports.documents.round_report import club_news
from reports.documents.round_report.club_life import club_life_news
from reports.documents.round_report.cup import CupState, relegation_table
from reports.documents.round_report.divisions import league_table, places_chart, scorers_table
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.luck import luck_table
from reports.documents.round_report.matches import match_reports, pairings_tables
from reports.documents.round_report.team_of_the_round import team_of_the_round
from reports.documents.round_report.texts import ReportText, division_key, report_texts
from reports.documents.round_report.written import AUCTION, LEAD, PREVIEW, summary_key
from reports.page_setup import day_text, deadline_text, new_document, reading_for_report
from reports.render.shapes import BRACKET_STAGES
from resources.i18n import _, current_language, plural

SHORT_EDITORIAL = 400  # A longer one follows the results, as does any on a page crowded by cup ties.
MATCHES_FOR_A_TEAM = 3  # A round with fewer has too few players for a team of the round.
Texts = Mapping[str, ReportText]


def round_report(league: League, round_id: int) -> d.Document:
    """The report of a round that is still open is marked as a draft."""
    with reading_for_report(league):
        return build_round_report(RoundFacts(league, round_id))


def build_round_report(facts: RoundFacts) -> d.Document:
    league, now, texts = facts.league, facts.round, report_texts(facts)
    sections = [
        *_divisions(facts, texts),
        *(block for cup in facts.cups for block in section(cup.name, _cup(facts, texts, cup))),
        *section(_("report|Relegation"), _relegation(facts, texts)),
        *section(
            _("Charity matches"),
            match_reports(facts, texts, (f for f in facts.fixtures if f.kind == MatchKind.CHARITY)),
        ),
        *section(
            _("Around the clubs"),
            [
                *_team_of_the_round(facts),
                *club_news.absences(facts),
                *club_news.arrivals_and_departures(facts),
                *club_life_news(facts),
            ],
        ),
        *section(_("Transfer market"), [*_column(texts, AUCTION), *club_news.market(facts)]),
        *section(_("report|Press"), _press(facts)),
        *section(_("Squads and cash"), club_news.squads_and_cash(facts)),
        *section(_("From the GM's desk"), _missing_orders_and_journal(facts)),
        *section(_("Coming up"), _coming_up(facts, texts)),
    ]
    contents = sum(isinstance(block, d.Section) for block in sections) > 1
    blocks = [*_front_page(facts, texts, contents), *sections]
    name = league_info(league).name
    dated = (
        day_text(date.fromisoformat(now.closed_on))
        if now.closed_on
        else ""
        if now.closed
        else _("report|Draft")
    )
    kicker = " · ".join(filter(None, (name if facts.options.title else "", _("Round report"), dated)))
    title = facts.options.title or name
    return new_document(league, title, now.title, d.Audience.PUBLIC, blocks, kicker=kicker)


def section(title: str, blocks: Iterable[d.Block]) -> list[d.Block]:
    """The blocks under a section title. If there are no blocks, the title is left out too."""
    content = list(blocks)
    return [d.Section(title), *content] if content else []


def deadline_notice(facts: RoundFacts) -> Iterator[d.Callout]:
    following = facts.next_round
    if following is None:
        if facts.round.closed:
            yield d.Callout(
                _("Next deadline"), _("The season is played out. The GM will announce the next one.")
            )
        return
    label = _("Deadline for round {n}", n=following.number)
    if following.season != facts.round.season:
        label = _("Deadline for the first round of season {n}", n=following.season)
    yield d.Callout(
        label, deadline_text(following.deadline) if following.deadline else _("The GM will announce it.")
    )


def _column(texts: Texts, key: str) -> Iterator[d.Article]:
    if (text := texts.get(key)) and text.printed.text:
        yield d.Article(text.printed.headline or text.title, text.printed.text)


def _team_of_the_round(facts: RoundFacts) -> Iterator[d.Block]:
    if facts.options.stories and len(facts.played) >= MATCHES_FOR_A_TEAM:
        yield from team_of_the_round(facts.played.values(), facts.options.open_league)


def _front_page(facts: RoundFacts, texts: Texts, contents: bool) -> Iterator[d.Block]:
    yield from deadline_notice(facts)
    yield from _titles(facts)
    own = texts[EDITORIAL].printed
    editorial = [d.Article(own.headline or _("Editorial"), own.text, _("— The GM"))] * bool(own.text)
    with_cup_ties = len({fixture.division_id is None for fixture in facts.fixtures}) > 1
    is_short = len(own.text) <= SHORT_EDITORIAL and not with_cup_ties
    yield d.Columns(
        (*_column(texts, LEAD), *editorial * is_short, *[d.Contents(_("In this issue"))] * contents)
    )
    if facts.fixtures:
        yield d.Heading(_("The round at a glance"))
        yield from pairings_tables(facts.fixtures, results=True)
    if editorial and not is_short:
        yield d.Heading(editorial[0].headline)
        yield d.Columns((replace(editorial[0], headline=""),))


def _titles(facts: RoundFacts) -> Iterator[d.Callout]:
    """Announce the championship and the cup if they were won in this round."""
    for division in facts.tables:
        played = any(fixture.division_id == division.id for fixture in facts.fixtures)
        first = [line for line in division.lines if line.standing.rank == 1]
        if (
            played
            and len(first) == 1
            and first[0].zone == TableZone.CHAMPION
            and facts.is_complete(division.id)
        ):
            yield d.Callout(_("Champions · {division}", division=division.name), first[0].club.name)
    played_in = {fixture.competition_key for fixture in facts.fixtures}
    yield from (cup.outcome for cup in facts.cups if cup.outcome and cup.key in played_in)


def _divisions(facts: RoundFacts, texts: Texts) -> Iterator[d.Block]:
    places = places_by_matchday(facts.league, facts.round.season, facts.round.number)
    for division in facts.tables:
        fixtures = [fixture for fixture in facts.fixtures if fixture.division_id == division.id]
        yield d.Section(division.name)
        yield league_table(division, facts.earlier_tables.get(division.id) if fixtures else None)
        if (text := texts.get(division_key(division.id))) and text.printed.text:
            yield d.Columns((d.Prose(text.printed.text),))
        if not fixtures:
            continue
        yield from match_reports(facts, texts, fixtures)
        own = (tally for tally in facts.tallies if tally.division_id == division.id)
        figures = (*scorers_table(facts, own, _("Top scorers")), *luck_table(facts, division))
        chart = list(places_chart(division, places[division.id]))
        if figures or chart:
            yield d.Heading(_("{division} in figures", division=division.name), bookmark=True)
            yield from chart
            # The tables may land on the page where the next division begins, so they name their own.
            named = tuple(replace(table, title=f"{table.title} · {division.name}") for table in figures)
            yield from [d.Columns(named)] * bool(named)


def _cup(facts: RoundFacts, texts: Texts, cup: CupState) -> Iterator[d.Block]:
    fixtures = [fixture for fixture in facts.fixtures if fixture.competition_key == cup.key]
    yield from _column(texts, summary_key(cup.key))
    if cup.waiting:
        yield d.Article("", cup.waiting)
    yield from cup.amateurs
    yield from match_reports(facts, texts, sorted(fixtures, key=lambda f: (f.group, not f.third_place)))
    if cup.outcome and not fixtures:
        return
    if cup.groups and (cup.in_groups or any(fixture.group for fixture in fixtures)):
        yield d.Columns(cup.groups)
    if cup.bracket and (len(cup.bracket.stages) > 1 or cup.key == LEAGUE_CUP or not cup.outcome):
        yield from [d.Heading(_("The road to the final"), bookmark=True)] * any(f.result for f in fixtures)
        yield d.Bracket(cup.bracket.stages[-BRACKET_STAGES:])
    yield from () if cup.outcome else cup.third_place


def _relegation(facts: RoundFacts, texts: Texts) -> Iterator[d.Block]:
    if fixtures := [fixture for fixture in facts.fixtures if fixture.kind in RELEGATION_KINDS]:
        yield from relegation_table(facts.league, facts.round, facts.articles)
        yield from match_reports(facts, texts, fixtures)


def _press(facts: RoundFacts) -> Iterator[d.Block]:
    articles = [
        d.Article(
            item.headline or item.club, item.text, "— " + ", ".join(filter(None, (item.manager, item.club)))
        )
        for item in press_items(facts.league, facts.round.id)
        if item.status == PressStatus.APPROVED and item.text
    ]
    if articles:
        yield d.Columns(tuple(articles))


def _missing_orders_and_journal(facts: RoundFacts) -> Iterator[d.Block]:
    missing = [facts.declined_names[c.club_id] for c in facts.changes if c.cause == Cause.NMR and c.club_id]
    if missing:
        grammar = story_grammar(current_language())
        clubs = grammar.join_clubs(sorted(missing, key=fold))
        notice = plural(
            "No order came from {clubs}, so a stand-in picked the team.",
            "No orders came from {clubs}, so a stand-in picked their teams.",
            len(missing),
            clubs=clubs,
        )
        text = grammar.with_articles(notice, [clubs])
        yield d.Article(_("Missing orders (NMR)"), text)
    if entries := journal(facts.league, facts.round.season, facts.round.number):
        rows = ((day_text(entry.at.date(), "medium"), facts.with_articles(entry.text)) for entry in entries)
        note = _("Whatever the GM rolls by hand or corrects is recorded here, and cannot be deleted.")
        yield d.table((d.ReportColumn(), d.ReportColumn(grow=True)), rows, _("Journal"), note)


def _coming_up(facts: RoundFacts, texts: Texts) -> Iterator[d.Block]:
    if facts.next_fixtures:
        yield from deadline_notice(facts) if facts.next_round and facts.next_round.deadline else ()
        if facts.next_round and facts.next_round.season != facts.round.season:
            yield d.Heading(facts.next_round.title)
        yield from _column(texts, PREVIEW)
        yield from pairings_tables(facts.next_fixtures, results=False)
