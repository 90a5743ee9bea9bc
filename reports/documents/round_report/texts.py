"""The report's texts: those that the program writes, and the GM's replacements for them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from engine.dice import derive_seed
from model.competitions.fixtures import FixtureView
from model.competitions.standings import DivisionTable
from model.matches.records import PlayedMatch
from model.matches.text import player_names
from model.report_data.auction_results import round_auction
from model.report_data.edited_texts import EDITORIAL, OwnText, own_texts
from reports.documents.round_report.facts import RoundFacts
from reports.documents.round_report.written import (
    AUCTION,
    CUP_SUMMARY,
    LEAD,
    PREVIEW,
    WrittenIssue,
    summary_key,
    write_issue,
)
from reports.page_setup import reading_for_report
from reports.stories.block import block_lines, short_names
from reports.stories.claims import Story
from resources.i18n import N_, _

COLUMN_TITLES = {
    LEAD: N_("The story of the round"),
    CUP_SUMMARY: N_("The cup in brief"),
    AUCTION: N_("Under the hammer"),
    PREVIEW: N_("What to watch for"),
}


@dataclass(frozen=True, slots=True)
class ReportText:
    key: str
    title: str
    facts: str  # This summary helps the GM to write his own text.
    basis: (
        str  # This digest of the facts is stored with the GM's text, so the way it is made must not change.
    )
    written: Story
    own: OwnText | None
    match_of_the_round: bool = False

    @property
    def flagged(self) -> bool:
        """Whether the facts have changed since the GM wrote his text."""
        return self.own is not None and self.own.basis != self.basis

    @property
    def printed(self) -> Story:
        return self.written if self.own is None or self.flagged else Story(self.own.headline, self.own.text)


def match_key(fixture_id: int) -> str:
    return f"match/{fixture_id}"


def division_key(division_id: int) -> str:
    return f"division/{division_id}"


def report_texts(facts: RoundFacts) -> dict[str, ReportText]:
    """The editorial, the columns, each division's paragraph and the story of each match with a result, by key."""
    with reading_for_report(facts.league):
        own, issue = own_texts(facts.league, facts.round.id), write_issue(facts)
        editorial = ReportText(EDITORIAL, "", "", "", Story("", ""), own.get(EDITORIAL))
        texts = [
            editorial,
            *_columns(facts, issue, own),
            *_divisions(facts, issue, own),
            *_matches(facts, issue, own),
        ]
    return {text.key: text for text in texts}


def flagged_keys(facts: RoundFacts) -> list[str]:
    """The keys of the GM's texts whose facts have changed. This is quick, because it writes no stories."""
    own = own_texts(facts.league, facts.round.id)
    if not own.keys() - {EDITORIAL}:
        return []
    bases = {division_key(table.id): _table_basis(table) for table in facts.tables}
    bases |= {match_key(f.id): _match_basis(f, facts.played.get(f.id)) for f in facts.fixtures if f.result}
    bases |= {
        key: _column_basis(facts, key)
        for key in _column_titles(facts)
        if key in own and facts.options.stories
    }
    return [key for key, basis in bases.items() if key in own and own[key].basis != basis]


def _table_basis(table: DivisionTable) -> str:
    figures = ((line.club.id, line.standing.points, line.standing.goal_difference) for line in table.lines)
    return derive_seed(*figures)


def _match_basis(fixture: FixtureView, played: PlayedMatch | None) -> str:
    """A digest of all that a story can mention.

    It stays the same if a new evaluation gives the same match.
    """
    result, match = fixture.result, played.match if played else None
    score = (result.source, result.home_goals, result.away_goals) if result else ()
    events = (
        [(e.clock, e.side, e.play, e.outcome, e.player, e.taker, e.metres) for e in match.events]
        if match
        else []
    )
    kicks = [(kick.player, kick.outcome) for kick in match.shootout.kicks] if match and match.shootout else []
    fielded = [(f.player, f.row) for f in (*match.home.players, *match.away.players)] if match else []
    return derive_seed(*score, *(part for each in (*events, *kicks, *fielded) for part in each))


def _column_titles(facts: RoundFacts) -> dict[str, str]:
    return {key: _(title) for key, title in COLUMN_TITLES.items()} | {
        summary_key(f.competition_key): _("{competition} in brief", competition=f.competition)
        for f in facts.fixtures
        if f.competition
    }


def _column_basis(facts: RoundFacts, key: str) -> str:
    if key == AUCTION:
        return derive_seed(
            *((x.number, x.buyer_id, x.price) for x in round_auction(facts.league, facts.round.id).bought)
        )
    fixtures = [f for f in facts.fixtures if key in (LEAD, PREVIEW) or summary_key(f.competition_key) == key]
    return derive_seed(
        *((f.home.id, f.away.id, r.home_goals, r.away_goals) for f in fixtures if (r := f.result))
    )


def _columns(facts: RoundFacts, issue: WrittenIssue, own: Mapping[str, OwnText]) -> Iterator[ReportText]:
    titles = _column_titles(facts)
    for key, story in issue.columns.items():
        if story.text or key in own:
            yield ReportText(key, titles[key], "", _column_basis(facts, key), story, own.get(key))


def _divisions(facts: RoundFacts, issue: WrittenIssue, own: Mapping[str, OwnText]) -> Iterator[ReportText]:
    for table in facts.tables:
        if any(line.standing.played for line in table.lines):
            top = " · ".join(f"{x.standing.rank}. {x.club.name} {x.points_text}" for x in table.lines[:3])
            key = division_key(table.id)
            yield ReportText(
                key, table.name, top, _table_basis(table), issue.divisions[table.id], own.get(key)
            )


def _matches(facts: RoundFacts, issue: WrittenIssue, own: Mapping[str, OwnText]) -> Iterator[ReportText]:
    places = {table.id: place for place, table in enumerate(facts.tables)}
    for fixture in sorted(facts.fixtures, key=lambda f: places.get(f.division_id or 0, len(places))):
        if fixture.result is None:
            continue
        played, key, lines = facts.played.get(fixture.id), match_key(fixture.id), [fixture.occasion]
        if played:
            names = short_names(player_names(played.setup))
            lines += [f"{label}: {text}" for label, text in block_lines(played.match, names)]
        yield ReportText(
            key,
            f"{fixture.pairing} {fixture.result.text}",
            "\n".join(lines),
            _match_basis(fixture, played),
            issue.matches.get(fixture.id, Story("", "")),
            own.get(key),
            match_of_the_round=fixture.id == issue.match_of_the_round,
        )
