"""Writes all the texts of one issue with one phrasebook, so that they do not repeat each other."""

from collections import Counter
from dataclasses import dataclass, field, replace

from engine.match.setup import Side
from model.competitions.editions import LEAGUE_CUP
from model.matches.records import PlayedMatch, result_of_match
from model.matches.text import player_names
from model.report_data.auction_results import round_auction
from model.report_data.match_background import (
    MatchBackground,
    ResultHistory,
    division_levels_by_club,
    match_backgrounds,
    result_history,
)
from model.report_data.round_snapshot import issue_number
from model.report_data.story_phrases import phrase_overrides
from model.tables.states import LineupSource, ResultSource
from reports.documents.round_report.facts import RoundFacts
from reports.stories.auction_remarks import write_auction_remarks
from reports.stories.block import short_names
from reports.stories.claims import MatchOdds, Story, StoryFacts
from reports.stories.cup_summary import write_cup_summaries
from reports.stories.division_story import write_division_story
from reports.stories.lead_story import write_lead_story
from reports.stories.match_story import write_forfeit, write_match_story
from reports.stories.phrasebook import Phrasebook
from reports.stories.preview import PreviewWriter
from reports.stories.selection import plan_stories
from resources.i18n import _, current_language

LEAD, CUP_SUMMARY, AUCTION, PREVIEW = "lead", "cup", "auction", "preview"
TOP_SCORER = 3  # The preview mentions the ban of a club's top scorer if he has this many goals.


@dataclass(slots=True)
class WrittenIssue:
    divisions: dict[int, Story]
    matches: dict[int, Story] = field(default_factory=dict)
    columns: dict[str, Story] = field(default_factory=dict)  # The keys are `LEAD` and the like.
    match_of_the_round: int | None = None


def summary_key(competition_key: str) -> str:
    return CUP_SUMMARY if competition_key == LEAGUE_CUP else f"{CUP_SUMMARY}/{competition_key}"


def issue_phrasebook(facts: RoundFacts) -> Phrasebook:
    league = facts.league
    return Phrasebook(current_language(), issue_number(league, facts.round.id), phrase_overrides(league))


def write_issue(facts: RoundFacts) -> WrittenIssue:
    book, articles = issue_phrasebook(facts), facts.articles
    issue = WrittenIssue(
        {
            t.id: write_division_story(
                t, facts.earlier_tables.get(t.id), facts.is_complete(t.id), book, articles
            )
            for t in facts.tables
        }
    )
    if not facts.options.stories:
        return issue
    history = result_history(facts.league, facts.round.id)
    backgrounds = match_backgrounds(facts.league, facts.fixtures, facts.tables, history)
    matches = {}
    for key, played in facts.played.items():
        result = played.fixture.result
        if result and result.source == ResultSource.AWARDED:
            score = result_of_match(played.match).text
            issue.matches[key] = Story("", _("On the pitch it ended {score}.", score=score))
        elif result and played.match.forfeit:
            issue.matches[key] = write_forfeit(story_facts(facts, played, backgrounds[key]), book)
        elif result:
            matches[key] = story_facts(facts, played, backgrounds[key])
    matchdays = {f.id: (f.division_id, f.occasion) for f in facts.fixtures}
    plans, issue.match_of_the_round = plan_stories(matches, matchdays, book)
    issue.columns[LEAD] = write_lead_story(plans, issue.match_of_the_round, book)
    issue.matches |= {key: write_match_story(plan, book) for key, plan in plans.items()}
    levels = division_levels_by_club(facts.league, facts.tables)
    qualified = {cup.key: cup.just_qualified for cup in facts.cups}
    summaries = write_cup_summaries(facts.season_fixtures, facts.round.id, levels, book, articles, qualified)
    issue.columns |= {summary_key(key): story for key, story in summaries.items()}
    auction = round_auction(facts.league, facts.round.id)
    bought = [replace(lot, buyer=facts.club_names[lot.buyer_id or 0]) for lot in auction.bought]
    issue.columns[AUCTION] = write_auction_remarks(bought, auction.earlier_record, book, articles)
    issue.columns[PREVIEW] = _preview(facts, history, book)
    return issue


def story_facts(facts: RoundFacts, played: PlayedMatch, background: MatchBackground) -> StoryFacts:
    fixture = played.fixture
    # A manager gets neither praise nor blame for a team that the stand-in picked.
    home, away = (
        replace(background.club(side), manager="")
        if played.sources[side] == LineupSource.STAND_IN
        else background.club(side)
        for side in Side
    )
    # The odds say nothing about events that the GM has corrected.
    judged = facts.options.judgements and not played.edited
    return StoryFacts(
        played.match,
        played.setup,
        {side: facts.articles.name(fixture.club(side)) for side in Side},
        short_names(player_names(played.setup)),
        MatchOdds(played.odds, played.odds_after_cards, played.rules) if judged else None,
        replace(background, home=home, away=away),
        fixture.division,
    )


def _preview(facts: RoundFacts, history: ResultHistory, book: Phrasebook) -> Story:
    following = facts.next_round
    if following is None:
        return Story("", "")
    writer = PreviewWriter(history, _banned_top_scorers(facts), book, facts.articles)
    if following.season != facts.round.season:
        return writer.write_new_season(facts.tables[0], facts.next_fixtures, facts.club_names)
    return writer.write(facts.tables, facts.next_fixtures, facts.club_names)


def _banned_top_scorers(facts: RoundFacts) -> dict[int, str]:
    goals: Counter[tuple[int, int]] = Counter()
    for tally in facts.tallies:
        goals[tally.club_id, tally.player_id] += tally.goals
    most = {club: count for (club, _player), count in reversed(goals.most_common())}
    return {
        club: member.player.name
        for (club, player), count in goals.items()
        if count == most[club] >= TOP_SCORER
        and (member := facts.players.get(player))
        and member.club_id == club
        and member.player.banned
    }
