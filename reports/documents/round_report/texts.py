"""The report's texts: those that the program writes, and the GM's replacements for them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from engine.dice import derive_seed
from model.competitions.fixtures import CUP_KINDS, FixtureView
from model.competitions.standings import DivisionTable
from model.matches.records import PlayedMatch, result_of_match
from model.matches.text import player_names
from model.report_data.edited_texts import EDITORIAL, OwnText, own_texts
from model.report_data.story_phrases import phrase_overrides
from model.tables.states import ResultSource
from reports.documents.round_report.facts import RoundFacts
from reports.page_setup import reading_for_report
from reports.stories.block import block_lines, short_names
from reports.stories.division_story import write_division_story
from reports.stories.match_story import Story, StoryFacts, write_match_story
from reports.stories.phrasebook import Phrasebook
from resources.i18n import _, current_language

Overrides = Mapping[str, Sequence[str]]
TIES_PER_PHRASEBOOK = 8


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
    """The editorial, each division's paragraph and the story of each match with a result, by key."""
    with reading_for_report(facts.league):
        own, overrides = own_texts(facts.league, facts.round.id), phrase_overrides(facts.league)
        editorial = ReportText(EDITORIAL, "", "", "", Story("", ""), own.get(EDITORIAL))
        texts = [editorial, *_divisions(facts, own, overrides), *_matches(facts, own, overrides)]
    return {text.key: text for text in texts}


def flagged_keys(facts: RoundFacts) -> list[str]:
    """The keys of the GM's texts whose facts have changed. This is quick, because it writes no stories."""
    own = own_texts(facts.league, facts.round.id)
    if not own.keys() - {EDITORIAL}:
        return []
    bases = {division_key(table.id): _table_basis(table) for table in facts.tables}
    bases |= {match_key(f.id): _match_basis(f, facts.played.get(f.id)) for f in facts.fixtures if f.result}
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


def _divisions(facts: RoundFacts, own: Mapping[str, OwnText], overrides: Overrides) -> Iterator[ReportText]:
    book = Phrasebook(current_language(), derive_seed(facts.round.season, facts.round.number), overrides)
    for place, table in enumerate(facts.tables):
        if any(line.standing.played for line in table.lines):
            text = write_division_story(
                table, facts.earlier_tables.get(table.id), facts.is_complete(table.id), book, place
            )
            top = " · ".join(f"{x.standing.rank}. {x.club.name} {x.points_text}" for x in table.lines[:3])
            key = division_key(table.id)
            yield ReportText(key, table.name, top, _table_basis(table), Story("", text), own.get(key))


def _matches(facts: RoundFacts, own: Mapping[str, OwnText], overrides: Overrides) -> Iterator[ReportText]:
    levels = {table.id: place for place, table in enumerate(facts.tables)}
    matchdays = defaultdict(list)
    for fixture in facts.fixtures:
        matchdays[levels.get(fixture.division_id or 0, len(levels)), fixture.kind, fixture.matchday].append(
            fixture
        )
    for occasion in sorted(matchdays, key=lambda occasion: occasion[0]):
        for place, fixture in enumerate(matchdays[occasion]):
            # A large cup stage gets a new phrasebook every few ties, so that the phrases do not run out.
            if place == 0 or (fixture.division_id is None and place % TIES_PER_PHRASEBOOK == 0):
                seed = derive_seed(facts.round.season, *occasion, place)
                book = Phrasebook(current_language(), seed, overrides)
            if fixture.result is None:
                continue
            played, key = facts.played.get(fixture.id), match_key(fixture.id)
            story, lines = Story("", ""), [fixture.occasion]
            if played:
                names = short_names(player_names(played.setup))
                lines += [f"{label}: {text}" for label, text in block_lines(played.match, names)]
                story = _story(played, names, book, place) if facts.options.stories else story
            title = f"{fixture.pairing} {fixture.result.text}"
            yield ReportText(key, title, "\n".join(lines), _match_basis(fixture, played), story, own.get(key))


def _story(played: PlayedMatch, names: Mapping[int, str], book: Phrasebook, place: int) -> Story:
    fixture = played.fixture
    if fixture.result and fixture.result.source == ResultSource.AWARDED:
        return Story("", _("On the pitch it ended {score}.", score=result_of_match(played.match).text))
    final = fixture.kind in CUP_KINDS and fixture.stage_size == 1
    story_facts = StoryFacts(
        played.match, fixture.home.name, fixture.away.name, names, played.odds, fixture.neutral, final
    )
    return write_match_story(story_facts, book, place)
