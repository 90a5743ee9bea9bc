import pytest

from engine.match.rolls import Phase, Purpose
from engine.match.setup import Lineup, MatchKind
from model.desk.actions import enter_roll, finish_on_desk, move_on_desk, withdraw_roll
from model.desk.position import DeskMove
from model.desk.queries import open_desk, unused_rolls
from model.desk.roll_kinds import ROLL_KINDS, purposes_of
from model.errors import Refusal
from model.league.journal import journal
from model.matches.evaluate import evaluate_match, evaluate_round
from model.matches.lineups import set_lineup
from model.matches.records import match_rolls, played_match
from model.rounds.close import reopen_match
from model.store.league_file import League
from tests.model.desk.matches import due, first_fixture, throw_to_the_end

SHOTS = ["shots"]


@pytest.fixture
def fixture(league):
    """A league match that has reached its first shot."""
    fixture = first_fixture(league)
    move_on_desk(league, fixture.id, DeskMove.ROLL, SHOTS)
    return fixture


def changed_rolls(league):
    return [line.text for line in journal(league) if "changed roll" in line.text]


def test_every_roll_is_of_exactly_one_kind():
    assert sorted(purpose for kind in ROLL_KINDS.values() for purpose in kind.purposes) == sorted(Purpose)


def test_with_no_hand_roll_the_result_is_that_of_automatic_evaluation(make_league):
    at_desk, automatic = make_league(4), make_league(4)
    fixture = first_fixture(at_desk)
    for move in (DeskMove.ROLL, DeskMove.CHANCE, DeskMove.BACK, DeskMove.PHASE):
        move_on_desk(at_desk, fixture.id, move)
    finish_on_desk(at_desk, fixture.id)
    evaluate_round(automatic)
    assert played_match(at_desk, fixture.id).match == played_match(automatic, fixture.id).match
    assert match_rolls(at_desk, fixture.id) == match_rolls(automatic, fixture.id)
    assert not played_match(at_desk, fixture.id).hand_rolled


def test_the_gm_throws_the_kinds_he_chose_and_the_record_marks_them(league):
    fixture = first_fixture(league)
    throw_to_the_end(league, fixture, SHOTS, lambda roll: roll.sides)
    played, rolls = played_match(league, fixture.id), match_rolls(league, fixture.id)
    assert [roll.by_hand for roll in rolls] == [roll.purpose in purposes_of(SHOTS) for roll in rolls]
    assert played.hand_rolled
    assert (
        played.match.home.goals + played.match.away.goals
        == sum(e.play != "card" for e in played.match.events)
        > 0
    )


def test_rolling_on_stops_at_the_first_roll_of_the_next_chance_or_phase(league):
    fixture = first_fixture(league)
    rolls = open_desk(league, fixture.id).position.all_rolls
    move_on_desk(league, fixture.id, DeskMove.PHASE)
    assert due(league, fixture) == next(roll for roll in rolls if roll.phase != rolls[0].phase)
    move_on_desk(league, fixture.id, DeskMove.START)
    move_on_desk(league, fixture.id, DeskMove.CHANCE)
    assert due(league, fixture) == next(roll for roll in rolls if roll.phase == Phase.PLAY)
    move_on_desk(league, fixture.id, DeskMove.CHANCE)
    events = open_desk(league, fixture.id).position.now.match.events
    assert sum(event.play != "card" for event in events) == 1


def test_a_half_played_match_is_skipped_by_the_round_and_survives_closing_the_file(league, fixture):
    enter_roll(league, fixture.id, 1, SHOTS)
    before = open_desk(league, fixture.id).position.now
    evaluate_round(league)
    league.close()
    with League.open(league.path) as again:
        assert played_match(again, fixture.id) is None
        assert open_desk(again, fixture.id).position.now == before


def test_a_number_the_die_cannot_show_is_refused(league, fixture):
    roll = due(league, fixture)
    for value in (0, roll.sides + 1):
        with pytest.raises(Refusal, match=f"W{roll.sides} cannot show {value}"):
            enter_roll(league, fixture.id, value)
    assert due(league, fixture) == roll


def test_nothing_can_be_entered_after_the_last_roll(league, fixture):
    move_on_desk(league, fixture.id, DeskMove.END)
    with pytest.raises(Refusal, match="over"):
        enter_roll(league, fixture.id, 1)


def test_stepping_back_keeps_a_hand_roll_and_only_retyping_it_enters_the_journal(league, fixture):
    enter_roll(league, fixture.id, 2, SHOTS)
    move_on_desk(league, fixture.id, DeskMove.BACK, SHOTS)
    assert (due(league, fixture).value, due(league, fixture).by_hand) == (2, True)
    enter_roll(league, fixture.id, 2, SHOTS)
    assert changed_rolls(league) == []
    move_on_desk(league, fixture.id, DeskMove.BACK, SHOTS)
    enter_roll(league, fixture.id, 3, SHOTS)
    assert [text.endswith("from 2 to 3.") for text in changed_rolls(league)] == [True]


def test_undo_does_not_hide_a_second_throw(league, fixture):
    enter_roll(league, fixture.id, 2, SHOTS)
    league.undo()
    enter_roll(league, fixture.id, 3, SHOTS)
    league.undo()
    assert len(changed_rolls(league)) == 1


def test_replacing_a_roll_of_the_program_or_giving_one_back_enters_the_journal(league, fixture):
    roll = due(league, fixture)
    for move in (DeskMove.ROLL, DeskMove.BACK):
        move_on_desk(league, fixture.id, move, SHOTS)
    enter_roll(league, fixture.id, roll.value % roll.sides + 1, SHOTS)
    move_on_desk(league, fixture.id, DeskMove.BACK, SHOTS)
    withdraw_roll(league, fixture.id, SHOTS)
    assert len(changed_rolls(league)) == 2
    assert roll in open_desk(league, fixture.id).position.now.rolls


def test_a_hand_roll_that_is_no_longer_asked_for_is_kept_and_counts_again(league, fixture):
    def unused():
        return [
            roll.key
            for roll in unused_rolls(league, fixture.id, open_desk(league, fixture.id).position.all_rolls)
        ]

    first = due(league, fixture)
    enter_roll(league, fixture.id, first.sides, SHOTS)
    second = due(league, fixture)
    enter_roll(league, fixture.id, 1, SHOTS)
    for value, left_over in ((1, [second.key]), (first.sides, [])):
        move_on_desk(league, fixture.id, DeskMove.START)
        move_on_desk(league, fixture.id, DeskMove.ROLL, SHOTS)
        enter_roll(league, fixture.id, value, SHOTS)
        assert unused() == left_over


def test_a_played_match_shows_its_recorded_rolls_and_cannot_be_changed(league, fixture):
    enter_roll(league, fixture.id, 1)
    evaluate_match(league, fixture.id)
    desk = open_desk(league, fixture.id)
    assert (desk.replay, desk.position.now.rolls, desk.position.all_rolls) == (
        True,
        (),
        match_rolls(league, fixture.id),
    )
    with pytest.raises(Refusal, match="has a result"):
        enter_roll(league, fixture.id, 1)


def test_a_reopened_match_starts_from_its_first_roll_with_the_hand_rolls_kept(league, fixture):
    enter_roll(league, fixture.id, 1)
    finish_on_desk(league, fixture.id)
    rolls = match_rolls(league, fixture.id)
    reopen_match(league, fixture.id)
    position = open_desk(league, fixture.id).position
    assert (position.now.rolls, position.all_rolls) == ((), rolls)


def test_a_run_of_rolls_is_one_step_of_undo_and_another_match_begins_another(league):
    one, other = first_fixture(league), first_fixture(league, MatchKind.CUP)
    starts = due(league, one), due(league, other)
    for match in (one, other):
        for value in (1, 2, 1):
            enter_roll(league, match.id, value)
        move_on_desk(league, match.id, DeskMove.CHANCE)
    reached = due(league, one), due(league, other)
    league.undo()
    assert (due(league, one), due(league, other)) == (reached[0], starts[1])
    league.undo()
    assert (due(league, one), league.undo_name()) == (starts[0], None)
    league.redo()
    league.redo()
    assert (due(league, one), due(league, other)) == reached


def test_rolling_on_after_undo_and_redo_still_joins_the_step(league, fixture):
    league.undo()
    start = due(league, fixture)
    league.redo()
    enter_roll(league, fixture.id, 2, SHOTS)
    league.undo()
    assert (due(league, fixture), league.undo_name()) == (start, None)


def changed_lineups(league):
    return [line.text for line in journal(league) if "after the desk had shown" in line.text]


def test_a_lineup_changed_after_a_look_at_the_dice_enters_the_journal_once(league, fixture):
    move_on_desk(league, fixture.id, DeskMove.END)
    league.undo()
    assert changed_lineups(league) == []
    set_lineup(league, fixture.id, fixture.away.id, Lineup())
    move_on_desk(league, fixture.id, DeskMove.CHANCE)
    finish_on_desk(league, fixture.id)
    [text] = changed_lineups(league)
    assert text.startswith(f"The line-up of {fixture.away.name} ")


def test_evaluating_away_from_the_desk_does_not_hide_a_changed_lineup(league, fixture):
    set_lineup(league, fixture.id, fixture.home.id, Lineup())
    evaluate_match(league, fixture.id)
    assert len(changed_lineups(league)) == 1
