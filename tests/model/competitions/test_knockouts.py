import pytest

from engine.match.setup import MatchKind
from model import tables as t
from model.competitions.bracket import cup_bracket
from model.competitions.charity import add_charity_match, remove_charity_match
from model.competitions.definitions import start_cup
from model.competitions.fixtures import (
    CUP_KINDS,
    Result,
    fixture_view,
    round_fixtures,
    season_fixtures,
    set_result,
)
from model.competitions.relegation import planned_moves, relegation_ties
from model.competitions.standings import deciding_shared_ranks, league_tables
from model.errors import Refusal
from model.league.calendar import open_round, season_rounds
from model.league.journal import journal
from model.league.settings import current_rules, set_rules
from model.matches.awards import award_result, deduct_points, settle_shared_rank, withdraw_award
from model.matches.evaluate import evaluate_match, evaluate_round
from model.matches.records import played_match
from model.rounds.close import close_round, play_round, reopen_match, reopen_round


def unplayed(league, *kinds):
    return [f for f in round_fixtures(league, open_round(league).id) if f.kind in kinds and not f.result]


def award_round(league, score):
    with league.step("Award result"):
        for fixture in unplayed(league, *MatchKind):
            award_result(league, fixture.id, *score(fixture), "scripted")
        close_round(league)


def lower_id_wins(fixture):
    return (1, 0) if fixture.home.id < fixture.away.id else (0, 1)


@pytest.mark.parametrize("sizes", [(2,), (5,), (6,), (9,), (12, 12, 12)])
def test_every_cup_reaches_one_winner(make_league, sizes):
    league = make_league(*sizes, matchdays_per_round=6, training="off", money="off")
    while not cup_bracket(league).winner:
        with league.step("Play round") as db:
            for fixture in unplayed(league, MatchKind.LEAGUE):  # To save time, these matches are not played.
                set_result(db, db.get_one(t.Fixture, fixture.id), Result("imported", 0, 0))
            play_round(league)
    ties = [tie for stage in cup_bracket(league).stages for tie in stage.ties if tie.away]
    losers = [club.id for tie in ties for club in (tie.home, tie.away) if club != tie.winner]
    assert sorted([*losers, cup_bracket(league).winner.id]) == list(range(1, sum(sizes) + 1))
    assert all(tie.away for stage in cup_bracket(league).stages[1:] for tie in stage.ties)
    assert [fixture.neutral for tie in ties[-1:] for fixture in tie.fixtures] in ([True], [True, True])


def test_a_level_cup_match_is_replayed_next_round_at_the_other_ground(league):
    first = unplayed(league, MatchKind.CUP)[0]
    award_round(league, lambda fixture: (1, 1) if fixture.id == first.id else (1, 0))
    (replay,) = unplayed(league, *CUP_KINDS)
    assert (replay.kind, replay.home, replay.away) == (MatchKind.CUP_REPLAY, first.away, first.home)
    assert cup_bracket(league).stages[1].ties == ()
    play_round(league)
    assert [(f.round, f.occasion) for f in unplayed(league, *CUP_KINDS)] == [(3, "Cup, Final")]


def test_reopening_takes_the_draw_back_and_closing_draws_the_same(league):
    award_round(league, lower_id_wins)
    drawn = cup_bracket(league)
    reopen_round(league)
    assert cup_bracket(league).stages[1].ties == ()
    close_round(league)
    assert cup_bracket(league) == drawn


def test_an_awarded_winner_takes_the_old_ones_place_until_the_next_stage_is_played(league):
    semi = unplayed(league, MatchKind.CUP)[0]
    award_round(league, lambda _fixture: (1, 0))
    play_round(league)
    award_result(league, semi.id, 0, 5, "fielded a banned player")
    (final,) = unplayed(league, MatchKind.CUP)
    assert semi.away in (final.home, final.away)
    evaluate_match(league, final.id)
    with pytest.raises(Refusal, match=r"A later match depends on this one: .*Cup, Final"):
        award_result(league, semi.id, 5, 0, "appeal")
    award_result(league, semi.id, 0, 2, "the same winner")
    assert fixture_view(league, semi.id).result.text == "0:2"


def test_an_award_keeps_the_record_and_can_be_withdrawn(make_league):
    league = make_league(4, rounds=2)
    played = played_match(league, 1)
    award_result(league, 1, 0, 55, "protest")
    assert played_match(league, 1).match == played.match
    assert max(line.standing.goals_for for line in league_tables(league)[0].lines) >= 55
    withdraw_award(league, 1, "protest dropped")
    assert played_match(league, 1) == played
    assert [line.note for line in journal(league)] == ["protest", "protest dropped"]


@pytest.fixture
def before_relegation(make_league):
    league = make_league(4, 4, cup=False, relegated_directly=1, relegation_ties=1, matchdays_per_round=6)
    award_round(league, lower_id_wins)
    return league


def test_a_level_relegation_tie_gets_a_decider_in_the_same_round(before_relegation):
    league = before_relegation
    legs = unplayed(league, MatchKind.RELEGATION)
    assert open_round(league).closing
    assert [(leg.home.id, leg.away.id) for leg in legs] == [(6, 3), (3, 6)]
    for leg in legs:
        award_result(league, leg.id, 2, 0, "scripted")
    assert evaluate_round(league) == 1
    (tie,) = relegation_ties(league)
    assert tie.fixtures[2].kind == MatchKind.RELEGATION_DECIDER
    assert tie.winner is not None
    with pytest.raises(Refusal, match="A later match depends"):
        reopen_match(league, legs[0].id)


def test_the_relegated_fill_the_places_that_the_promoted_vacate(before_relegation):
    award_round(before_relegation, lambda fixture: (3, 0) if fixture.home.id == 6 else (1, 1))
    moves = [(move.club_id, move.to_division_id, move.by_tie) for move in planned_moves(before_relegation)]
    assert moves == [(5, 1, False), (4, 2, False), (6, 1, True), (3, 2, True)]
    assert open_round(before_relegation) is None


def test_a_deduction_after_the_last_matchday_changes_the_tie(before_relegation):
    deduct_points(before_relegation, 1, 9, "unpaid fees")
    assert [tie.away.id for tie in relegation_ties(before_relegation)] == [1]


def test_a_closing_round_is_removed_when_a_correction_leaves_it_empty(make_league):
    league = make_league(2)
    final = unplayed(league, MatchKind.CUP)[0]
    award_round(league, lambda _fixture: (0, 0))
    assert [each.closing for each in season_rounds(league)] == [False, True]
    award_result(league, final.id, 1, 0, "protest")
    assert (len(season_rounds(league)), open_round(league)) == (1, None)


def test_the_gm_settles_a_shared_first_place(make_league):
    league = make_league(2, cup=False)
    award_round(league, lambda _fixture: (0, 0))
    (tie,) = deciding_shared_ranks(league)
    order = [club.id for club in reversed(tie.clubs)]
    settle_shared_rank(league, order, "coin")
    assert [(line.club.id, line.standing.rank) for line in league_tables(league)[0].lines] == [
        (c, 1) for c in order
    ]
    assert deciding_shared_ranks(league)[0].settled


def test_an_ended_season_keeps_its_points_when_the_rules_change(make_league):
    league = make_league(4, seasons=1)
    before = league_tables(league, 1)
    set_rules(league, current_rules(league).model_copy(update={"points_for_win": 3}))
    assert league_tables(league, 1) == before


def test_a_charity_match_counts_in_no_table_and_a_club_plays_one_a_round(league):
    match = add_charity_match(league, 1, 2)
    with pytest.raises(Refusal, match="no more charity matches"):
        add_charity_match(league, 3, 1)
    remove_charity_match(league, add_charity_match(league, 3, 4))
    evaluate_match(league, match)
    assert sum(line.standing.played for line in league_tables(league)[0].lines) == 0
    assert sum(fixture.kind == MatchKind.CHARITY for fixture in season_fixtures(league)) == 1


def test_a_cup_can_be_started_in_mid_season(make_league):
    league = make_league(4, rounds=1, cup=False)
    start_cup(league)
    assert len(unplayed(league, MatchKind.CUP)) == 2


def test_the_same_charity_match_cannot_be_added_twice_but_its_return_can(make_league):
    league = make_league(4, charity_matches_per_round=2)
    add_charity_match(league, 1, 2)
    with pytest.raises(Refusal, match="already"):
        add_charity_match(league, 1, 2)
    add_charity_match(league, 2, 1)
    evaluate_round(league)
    assert not unplayed(league, MatchKind.CHARITY)


def test_without_replays_an_awarded_cup_match_needs_a_winner(make_league):
    league = make_league(4, rules="united")
    with pytest.raises(Refusal, match="needs a winner"):
        award_result(league, unplayed(league, MatchKind.CUP)[0].id, 1, 1, "fog")


def test_the_journal_keeps_the_result_that_an_award_replaces(league):
    fixture = unplayed(league, MatchKind.LEAGUE)[0]
    award_result(league, fixture.id, 2, 1, "fog")
    award_result(league, fixture.id, 0, 5, "on appeal")
    assert journal(league)[-1].text.endswith("as 0:5 instead of 2:1.")
