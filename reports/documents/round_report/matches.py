"""Results and match reports."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, takewhile

from engine.match.record import Outcome
from engine.match.setup import Side
from engine.players import Row
from model.competitions.fixtures import FixtureView
from model.competitions.text import aggregate_text
from model.matches.records import PlayedMatch
from model.matches.text import hoeness_text, player_names
from model.orders.sections import points_text
from model.tables.states import ResultSource
from reports.document import Block, Columns, Heading, MatchReport, ReportColumn, ReportTable, SideLine, table
from reports.documents.round_report.club_life import crowd_lines
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.texts import ReportText, match_key
from reports.stories.block import half_time, side_lines
from resources.i18n import _


def by_occasion(fixtures: Iterable[FixtureView]) -> Iterator[tuple[str, list[FixtureView]]]:
    return ((occasion, list(group)) for occasion, group in groupby(fixtures, key=lambda f: f.occasion))


def _before(fixture: FixtureView) -> str:
    """What stands between the names of a match to come: a dash, or the first leg's score in brackets."""
    return f"({fixture.first_leg.home}:{fixture.first_leg.away})" if fixture.first_leg else "–"


def pairings_table(
    fixtures: Iterable[FixtureView], title: str, *, results: bool, note: str = ""
) -> ReportTable:
    columns = (
        ReportColumn(align="right", grow=True),
        ReportColumn(align="center", strong=True),
        ReportColumn(grow=True),
    )
    rows = (
        (f.home.name, f.result.text if results and f.result else _before(f), f.away.name) for f in fixtures
    )
    return table(columns, rows, title, note)


def _bye_note(matchday: list[FixtureView], division: list[FixtureView]) -> str:
    """A note that names the club without a match, if the round's other matchdays show which club it is."""
    playing = {club.id for fixture in matchday for club in (fixture.home, fixture.away)}
    names = {club.name for f in division for club in (f.home, f.away) if club.id not in playing}
    return _("No match: {club}", club=names.pop()) if len(names) == 1 else ""


def pairings_tables(fixtures: list[FixtureView], *, results: bool) -> Iterator[Columns]:
    """A division's matchdays side by side, and then the other competitions."""
    in_order = sorted(fixtures, key=lambda f: (f.division_id is None, f.division_id or 0))
    for division, grouped in groupby(in_order, key=lambda f: f.division):
        own, tables = list(grouped), []
        for occasion, group in by_occasion(own):
            title, note = (f"{division} · {occasion}", _bye_note(group, own)) if division else (occasion, "")
            tables.append(pairings_table(group, title, results=results, note=note))
        yield Columns(tuple(tables))


def match_reports(
    facts: RoundFacts, texts: Mapping[str, ReportText], fixtures: Iterable[FixtureView]
) -> Iterator[Block]:
    for occasion, group in by_occasion(fixture for fixture in fixtures if fixture.result):
        reports = tuple(_match_report(facts, fixture, texts[match_key(fixture.id)]) for fixture in group)
        # A league matchday that has only results is skipped, because they are on the front page.
        if not group[0].division_id or any(r.lines or r.story or r.headline or r.score_note for r in reports):
            yield Heading(" · ".join(filter(None, (group[0].division, occasion))), bookmark=True)
            yield Columns(reports)


def _match_report(facts: RoundFacts, fixture: FixtureView, text: ReportText) -> MatchReport:
    result, played = fixture.result, facts.played.get(fixture.id)
    assert result is not None
    score = f"{result.home_goals}:{result.away_goals}"
    note = result.text.removeprefix(score).strip(", ")
    if result.source == ResultSource.AWARDED:
        note = _("result|awarded")
    elif played and not note and not played.match.forfeit:
        note = f"({half_time(played.match)})"
    lines = (*_lines(played), *_goals_after_red_cards(facts, played)) if played else ()
    sides = tuple(_sides(played, facts.options.open_league)) if played else ()
    if aggregate := aggregate_text(fixture):
        lines = ((_("block|Tie"), aggregate), *lines)
    lines = (*lines, *crowd_lines(facts, fixture.id))
    story = text.printed
    headline = story.headline
    if text.match_of_the_round and story == text.written:
        headline = _("Match of the round: {headline}", headline=headline.replace(": ", " – "))
    return MatchReport(fixture.home.name, fixture.away.name, score, note, lines, headline, story.text, sides)


def _lines(played: PlayedMatch) -> Iterator[tuple[str, str]]:
    match, names = played.match, player_names(played.setup)
    if match.shootout and match.shootout.hoeness and match.shootout.hoeness.flagged:
        yield "", hoeness_text(match.shootout.hoeness, names, numbers=False)
    if played.hand_rolled:
        yield _("block|Dice"), _("Rolled by hand")
    if played.edited:
        yield _("block|GM"), _("Events corrected by hand")


def _sides(played: PlayedMatch, open_league: bool) -> Iterator[SideLine]:
    match, names = played.match, player_names(played.setup)
    yield from side_lines(match, names)
    if open_league and not match.forfeit:
        teams = [match.team(side) for side in Side]
        for row in Row:
            home, away = (tuple(f"{names[f.player]} {f.level}" for f in team.in_row(row)) for team in teams)
            yield row.value, home, away
        home, away = ((points_text(team.hardness) or "0",) for team in teams)
        yield _("Hardness"), home, away


def _goals_after_red_cards(facts: RoundFacts, played: PlayedMatch) -> Iterator[tuple[str, str]]:
    """Explains why a player could score who was sent off in an earlier match of the round."""
    earlier = takewhile(lambda fixture: fixture.id != played.fixture.id, facts.fixtures)
    sent_off = {
        event.player
        for fixture in earlier
        if fixture.id in facts.played
        for event in facts.played[fixture.id].match.events
        if event.outcome in (Outcome.RED, Outcome.SECOND_YELLOW)
    }
    scorers = {event.player for event in played.match.events if event.outcome == Outcome.GOAL}
    for player, name in player_names(played.setup).items():
        if player in scorers & sent_off:
            text = _(
                "{player} could play despite his red card, since bans begin with the next round.", player=name
            )
            yield _("block|Ban"), text
