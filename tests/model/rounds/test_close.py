from dataclasses import replace

import pytest

from engine.players import Row
from model.clubs.clubs import edit_club
from model.clubs.squads import edit_player, player_view, squad
from model.competitions.fixtures import fixture_view, round_fixtures
from model.errors import Refusal
from model.league.calendar import open_round
from model.league.journal import journal
from model.market.actions import transfer_player
from model.matches.evaluate import evaluate_match, evaluate_round, mark_for_desk
from model.matches.lineups import round_plans, set_lineup
from model.matches.re_evaluation import earlier_version
from model.matches.records import match_rolls, played_match, played_matches
from model.orders.order import Order
from model.orders.store import store_order, stored_order
from model.rounds.check_file import check_league
from model.rounds.checklist import RoundStep, checklist, tick
from model.rounds.close import close_round, play_round, reopen_match, reopen_round
from model.store.league_file import League
from tests.rows import all_rows, run_sql


def matches(league, round_id=1):
    return [
        played.match for played in played_matches(league, [f.id for f in round_fixtures(league, round_id)])
    ]


def add_hardness(league, fixture_id):
    plan = next(plan for plan in round_plans(league) if plan.fixture.id == fixture_id)
    set_lineup(league, fixture_id, plan.club.id, replace(plan.lineup, hardness={Row.S: 10}))


def test_a_match_is_the_same_alone_or_with_its_round(make_league):
    whole, single = make_league(4), make_league(4)
    evaluate_round(whole)
    for fixture in reversed(round_fixtures(single, 1)):
        evaluate_match(single, fixture.id)
    assert matches(single) == matches(whole)


def test_neither_undo_nor_a_new_name_is_a_re_roll(league):
    evaluate_round(league)
    first = matches(league)
    league.undo()
    edit_club(league, 1, name="Renamed")
    evaluate_round(league)
    assert matches(league) == first
    assert journal(league) == []


def test_a_fixture_is_evaluated_once_and_a_round_closed_once(league):
    evaluate_round(league)
    with pytest.raises(Refusal, match="has a result already"):
        evaluate_match(league, 1)
    close_round(league, 1)
    evaluate_round(league)
    with pytest.raises(Refusal, match="closed already"):
        close_round(league, 1)


def test_a_match_on_the_desk_is_skipped_and_holds_the_round_open(league):
    mark_for_desk(league, 1, True)
    assert evaluate_round(league) == 5
    with pytest.raises(Refusal, match="waits on the dice desk"):
        close_round(league)


def test_a_missing_lineup_comes_from_the_same_order_or_else_from_the_stand_in(league):
    add_hardness(league, 1)
    club = fixture_view(league, 1).home.id
    assert [plan.source for plan in round_plans(league, club)] == ["ordered", "lent", "lent"]
    assert {plan.source for plan in round_plans(league) if plan.club.id != club} == {"stand-in"}


def test_a_ban_of_one_match_ends_within_the_round(league):
    banned = squad(league, 1)[0]
    edit_player(league, banned.id, {"banned": 1})
    assert [plan.squad[0].available for plan in round_plans(league, 1)] == [False, True, True]


def test_a_lineup_changed_after_undo_enters_the_journal(league):
    evaluate_round(league)
    league.undo()
    add_hardness(league, 1)
    evaluate_match(league, 1)
    league.undo()
    assert "evaluated again with a changed line-up" in journal(league)[0].text


def test_reopening_a_round_restores_what_closing_changed(league):
    evaluate_round(league)
    before = all_rows(league.path, without=["player", "earlier_closing"])
    squads = [squad(league, club) for club in range(1, 5)]
    close_round(league)
    closed = [squad(league, club) for club in range(1, 5)]
    reopen_round(league)
    assert all_rows(league.path, without=["player", "earlier_closing"]) == before
    assert [squad(league, club) for club in range(1, 5)] == squads
    close_round(league)
    assert [squad(league, club) for club in range(1, 5)] == closed != squads


def test_a_correction_keeps_other_matches_later_orders_and_hand_edits(league):
    play_round(league)
    first = matches(league)
    reserve = squad(league, 3)[1]
    edit_player(league, reserve.id, {"name": "New Name"})
    with league.step("Read orders") as db:
        store_order(db, 2, 1, Order(press="We are ready."))
    reopen_match(league, 1, "wrong hardness")
    assert (open_round(league).number, played_match(league, 1), match_rolls(league, 1)) == (1, None, ())
    add_hardness(league, 1)
    play_round(league)
    assert matches(league)[1:] == first[1:]
    assert earlier_version(league, 1)[1] == first[0] != matches(league)[0]
    assert stored_order(league, 2, 1).press == "We are ready."
    assert player_view(league, reserve.id).player.name == "New Name"
    assert check_league(league).faults == []


def test_a_round_cannot_be_reopened_once_the_next_has_a_result(league):
    play_round(league)
    evaluate_match(league, round_fixtures(league, 2)[0].id)
    with pytest.raises(Refusal, match="in round 2 has a result"):
        reopen_round(league)


def test_a_round_cannot_be_reopened_once_its_talent_has_been_transferred(league):
    play_round(league)
    transfer_player(league, squad(league, 1)[-1].id, 2, 0, "a gift")
    with pytest.raises(Refusal, match="has changed clubs since"):
        reopen_round(league)


def test_an_older_match_cannot_be_reopened(make_league):
    with pytest.raises(Refusal, match="award a result instead"):
        reopen_match(make_league(4, rounds=2), 1)


def test_a_record_keeps_the_names_of_its_day(league):
    evaluate_round(league)
    before = played_match(league, 1)
    edit_club(league, before.fixture.home.id, name="Renamed")
    edit_player(league, before.setup.home.squad[0].id, {"name": "Renamed"})
    assert played_match(league, 1) == before


def test_the_checklist_leads_through_a_round(make_league):
    league = make_league(4, orders=True)
    steps = [checklist(league).next_step]
    for act in (evaluate_round, close_round, lambda x: tick(x, 1, "report"), lambda x: tick(x, 1, "send")):
        act(league)
        steps.append(checklist(league).next_step)
    assert steps == [RoundStep.EVALUATE, RoundStep.REVIEW, RoundStep.REPORT, RoundStep.SEND, RoundStep.ORDERS]
    assert league.undo_name() == "Close round"


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE fixture SET home_goals = home_goals + 1 WHERE id = 1", "the result differs"),
        ("UPDATE appearance SET goals = 9 WHERE id = 1", "appearances differ"),
        ("UPDATE match_record SET record = x'00' WHERE id = 1", "cannot be read"),
        ("DELETE FROM match_record WHERE id = 1", "record is missing"),
        ("UPDATE league SET seed = 'other'", "gives another match"),
        ("UPDATE player SET level = 42 WHERE id = 1", "has level 42"),
        ("DELETE FROM player WHERE id = 1", "refers to a missing player"),
    ],
)
def test_check_finds_changes_made_outside_the_program(make_league, tampering, finding):
    league = make_league(4, rounds=2)
    league.close()
    run_sql(league.path, tampering)
    with League.open(league.path, read_only=True) as changed:
        assert finding in check_league(changed).faults[0]
