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
