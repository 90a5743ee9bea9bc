from dataclasses import replace

import pytest

from engine.match.record import Play
from engine.odds.values import Odds
from engine.rules import Rules
from model.competitions.standings import TableZone
from model.report_data.match_background import ClubBackground, MatchBackground, ScorerBackground
from model.report_data.matchday_places import TablePlace
from reports.stories.claims import MatchOdds
from reports.stories.judgement import judgements
from reports.stories.memory import memories
from reports.stories.stakes import stakes
from tests.reports.stories.matches import event, facts_of, match, tell_long

HOME_WIN = match(event(50, 1))


@pytest.mark.parametrize(
    ("home", "away", "verdict"),
    [
        (ClubBackground(before=TablePlace(9, 12)), ClubBackground(before=TablePlace(2, 12)), "upset"),
        (
            ClubBackground(before=TablePlace(2, 12)),
            ClubBackground(before=TablePlace(9, 12)),
            "lucky_despite_table",
        ),
        (ClubBackground(after=TablePlace(2, 12)), ClubBackground(after=TablePlace(9, 12)), "lucky_win"),
        (ClubBackground(division_level=1), ClubBackground(division_level=2), "lucky_despite_league"),
    ],
)
def test_an_upset_that_the_table_contradicts_is_explained(home, away, verdict):
    odds = Odds(0.1, 0.2, 0.7, 0.5, 2)
    facts = facts_of(
        HOME_WIN, odds=MatchOdds(odds, odds, Rules()), background=MatchBackground(home=home, away=away)
    )
    assert next(judgements(facts)).occasion == verdict


def remembered(played=HOME_WIN, past=None, player=None, **background):
    scorers = {1: past or ScorerBackground(career_goals=1)}
    facts = facts_of(
        played, background=MatchBackground(away=ClubBackground(7), scorers=scorers, **background)
    )
    home = replace(facts.setup.home, squad=(replace(facts.setup.home.squad[0], **player or {}),))
    return [claim.occasion for claim in memories(replace(facts, setup=replace(facts.setup, home=home)))]


def test_a_goal_against_a_former_club_is_remembered():
    assert remembered(past=ScorerBackground(1, 0, frozenset({7}))) == ["old_club"]
    assert remembered(past=ScorerBackground(1, 0, frozenset({8}))) == []


def test_only_a_talents_very_first_goal_is_remembered():
    assert remembered(past=ScorerBackground(), player={"age": 0}) == ["talent_first_goal"]
    assert remembered(player={"age": 0}) == remembered(past=ScorerBackground()) == []


def test_a_hoeness_players_past_is_told_unless_he_took_a_penalty_after_all():
    assert remembered(player={"hoeness": True}) == ["hoeness_scores"]
    assert remembered(match(event(50, 1, play=Play.PENALTY)), player={"hoeness": True}) == []


def test_a_record_must_be_beaten_and_not_only_equalled():
    assert remembered(record_margin=0, record_goals=5) == ["record_win"]
    assert remembered(record_margin=1, record_goals=0) == ["record_goals"]
    assert remembered(record_margin=1, record_goals=1) == []


def test_a_scorers_fifth_league_goal_is_mentioned_and_his_sixth_is_not():
    assert remembered(past=ScorerBackground(9, 4)) == ["season_goals"]
    assert remembered(past=ScorerBackground(9, 5)) == []


def table_news(played, start, before, after):
    club = ClubBackground(1, "", 1, "", 9, before, after, start, after, last_of_round=True)
    return [claim.occasion for claim in stakes(facts_of(played, background=MatchBackground(home=club)))]


def test_a_move_that_only_undoes_the_rounds_first_match_is_not_told():
    top, second, sixth, eighth = (TablePlace(rank, 12) for rank in (1, 2, 6, 8))
    down, defeat = TablePlace(11, 12, zone=TableZone.RELEGATION), match(event(50, 11))
    assert table_news(defeat, top, top, second) == ["loses_top"]
    assert table_news(defeat, second, top, second) == []
    assert table_news(HOME_WIN, down, down, eighth) == ["out_of_drop_zone"]
    assert table_news(HOME_WIN, sixth, down, eighth) == []


def test_a_first_place_that_comes_with_a_defeat_says_so():
    top, certain = TablePlace(1, 12), TablePlace(1, 12, first_for_certain=True)
    assert table_news(match(event(50, 11)), top, top, certain) == ["first_despite_defeat"]
    assert table_news(HOME_WIN, top, top, certain) == ["first_for_certain"]


def test_a_relegation_that_comes_with_a_win_says_so():
    last, certain = TablePlace(12, 12), TablePlace(12, 12, down_for_certain=True)
    assert table_news(HOME_WIN, last, last, certain) == ["down_despite_win"]
    assert table_news(match(event(50, 11)), last, last, certain) == ["down_for_certain"]


@pytest.mark.parametrize(
    ("form", "this_season", "is_older"),
    [("LWWW", 3, False), ("LWWW", 2, True), ("WLLLL", 5, False), ("WLLLL", 0, True)],
)
def test_a_run_that_is_longer_than_the_season_says_that_it_began_last_season(form, this_season, is_older):
    club = ClubBackground(form=form, season_matches=this_season, last_of_round=True)
    own = {"across_seasons": ["older"], "winning_run": ["A run!"], "drought_ends": ["A run!"]}
    story = tell_long(facts_of(HOME_WIN, background=MatchBackground(home=club)), own=own)
    assert story.text.endswith("A run (older)!" if is_older else "A run!")
