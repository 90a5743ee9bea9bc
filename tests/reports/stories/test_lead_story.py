from dataclasses import replace

from engine.match.setup import FirstLeg
from model.report_data.match_background import ClubBackground, MatchBackground, MatchStake
from model.report_data.matchday_places import TablePlace
from reports.stories.lead_story import write_lead_story
from reports.stories.phrasebook import Phrasebook
from reports.stories.selection import plan_stories
from tests.reports.stories.matches import event, facts_of, match


def test_a_club_that_wins_the_double_has_both_titles_in_the_lead_story():
    champions = ClubBackground(1, before=TablePlace(1, 6), after=TablePlace(1, 6, first_for_certain=True))
    matches = {
        key: facts_of(match(event(50, 1)), background=MatchBackground(stake, home=champions))
        for key, stake in enumerate((MatchStake.POINTS, MatchStake.TROPHY))
    }
    book = Phrasebook("en", 1)
    plans, best = plan_stories(matches, dict.fromkeys(matches), book)
    story = write_lead_story(plans, best, book)
    assert [sentence.claim.occasion for sentence in story.sentences[:2]] == ["cup_won", "first_for_certain"]


def lead_news(*matches):
    book, by_key = Phrasebook("en", 1), dict(enumerate(matches))
    plans, best = plan_stories(by_key, dict.fromkeys(by_key), book)
    return best, [s.claim.occasion for s in write_lead_story(plans, best, book).sentences if s.claim]


def test_a_fourth_title_is_not_left_out():
    def won(club_id):
        club = ClubBackground(
            club_id, before=TablePlace(1, 6), after=TablePlace(1, 6, first_for_certain=True)
        )
        return facts_of(match(event(50, 1)), background=MatchBackground(home=club))

    assert lead_news(*map(won, range(1, 5)))[1] == ["first_for_certain"] * 4


def test_a_tie_that_was_turned_round_is_news_and_one_that_was_long_decided_is_not():
    def second_leg(first_leg, *scorers):
        played = match(*(event(10 * n + 10, player) for n, player in enumerate(scorers)))
        facts = facts_of(played, background=MatchBackground(MatchStake.NEXT_STAGE))
        return replace(facts, setup=replace(facts.setup, first_leg=first_leg))

    decided, turned = second_leg(FirstLeg(6, 0), 1, 11, 1, 2, 1, 2), second_leg(FirstLeg(0, 2), 1, 2, 2)
    assert lead_news(decided, turned)[0] == 1
    assert lead_news(decided, turned)[1][0] == "aggregate_comeback"
