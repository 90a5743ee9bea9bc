from dataclasses import replace

import pytest

from engine.match.setup import Lineup
from engine.players import Row
from model.clubs.causes import Cause
from model.clubs.squads import edit_player, squad
from model.errors import Refusal
from model.inbox.forms import receipt
from model.league.calendar import open_round
from model.matches.evaluate import evaluate_match, evaluate_round, mark_for_desk, prepare_match
from model.matches.lineups import round_plans
from model.matches.records import played_match
from model.orders.conditions import ConditionalLineup, SectionConditions, Substitute
from model.orders.store import stored_order
from model.rounds.close import close_round, play_round, reopen_match
from reports.documents.club_sheet import club_sheet
from reports.documents.round_report.report import round_report
from tests.model.closing.steps import line_up, matches, order, texts
from tests.model.closing.test_conditions import award, when


def hard(league, points, clause):
    return ConditionalLineup(when(league, clause), Lineup(hardness={Row.V: points}), ("Hardness",))


def on_second_match(league, *lineups, substitutes=()):
    order(league, 1, conditions={"matchday 2": SectionConditions(lineups=lineups, substitutes=substitutes)})


def played(league, match):
    return played_match(league, match.id).setup.team(match.side_of(1)).lineup


@pytest.fixture
def club(league):
    line_up(league, 1)
    return league


@pytest.mark.parametrize(("goals", "hardness"), [(0, {Row.V: 4}), (1, {Row.V: 2}), (2, {})])
def test_the_first_conditional_line_that_holds_changes_that_line_alone(club, goals, hardness):
    first, second = matches(club, 1)[:2]
    plain = round_plans(club, 1)[1].lineup
    on_second_match(club, hard(club, 4, "if Matchday 1 lost"), hard(club, 2, "unless Matchday 1 won"))
    award(club, first, goals, 1)
    evaluate_round(club)
    assert played(club, second) == replace(plain, hardness=hardness)


def test_a_whole_conditional_lineup_replaces_the_plain_one_and_only_the_own_sheet_says_so(club):
    first, second = matches(club, 1)[:2]
    other = replace(round_plans(club, 1)[1].lineup, hardness={Row.S: 1})
    lost = ConditionalLineup(when(club, "if Matchday 1 lost"), other)
    on_second_match(club, hard(club, 4, "if Matchday 1 lost"), lost)
    award(club, first, 0, 1)
    play_round(club)
    assert played(club, second) == other
    assert texts(club, 1, Cause.CONDITION) == [
        "Matchday 2 if Matchday 1 lost. The instruction applied.",
        "Matchday 2, Hardness: V 4 if Matchday 1 lost. The instruction did not apply, because another one came first.",
    ]
    papers = (club_sheet(club, 1), club_sheet(club, 2), round_report(club, first.round_id))
    assert ["if Matchday 1 lost" in repr(paper) for paper in papers] == [True, False, False]


def test_a_match_waits_for_the_result_that_a_lineup_depends_on(club):
    first, second = matches(club, 1)[:2]
    on_second_match(club, hard(club, 4, "if Matchday 1 lost"))
    mark_for_desk(club, first.id, True)
    evaluate_round(club)
    with pytest.raises(Refusal, match="a line-up depends on its result"):
        prepare_match(club, second.id)
    evaluate_match(club, first.id)
    assert evaluate_round(club) >= 1
    assert played_match(club, second.id)


def test_a_corrected_result_reopens_the_match_only_if_a_condition_turns(club):
    first, second = matches(club, 1)[:2]
    on_second_match(club, hard(club, 4, "if Matchday 1 lost"))
    award(club, first, 0, 1)
    evaluate_round(club)
    award(club, first, 0, 3)
    assert played(club, second).hardness == {Row.V: 4}
    award(club, first, 3, 0)
    assert played_match(club, second.id) is None
    club.undo()
    assert played(club, second).hardness == {Row.V: 4}


def test_evaluating_a_reopened_match_plays_the_dependent_one_again(club):
    first, second = matches(club, 1)[:2]
    evaluate_match(club, first.id)
    really_won = matches(club, 1)[0].result.winner == first.side_of(1)
    award(club, first, 0 if really_won else 2, 1)
    on_second_match(club, hard(club, 4, "if Matchday 1 won"))
    play_round(club)
    assert bool(played(club, second).hardness) != really_won
    reopen_match(club, first.id)
    assert evaluate_round(club) == 2
    close_round(club)
    assert bool(played(club, second).hardness) == really_won


@pytest.mark.parametrize(("banned", "comes_in"), [(1, False), (2, True)])
def test_a_substitute_plays_if_the_other_is_out_for_that_match(club, banned, comes_in):
    second, plain = matches(club, 1)[1], round_plans(club, 1)[1].lineup
    row, star = plain.players[-1]
    spare = next(
        p for p in squad(club, 1) if p.id not in {id_ for _row, id_ in plain.players} and p.rows in "VMS"
    )
    edit_player(club, star, {"banned": banned}, "Test")
    on_second_match(club, substitutes=(Substitute(spare.id, star),))
    evaluate_round(club)
    assert played(club, second).players[-1] == (row, spare.id if comes_in else star)


def test_the_receipt_prints_a_conditional_line_and_warns_of_its_faults(club):
    on_second_match(club, hard(club, 40, "if Matchday 1 lost"))
    text = receipt(club, 1)
    assert "Hardness: V 40 if Matchday 1 lost\n" in text
    assert "# (Matchday 2 if Matchday 1 lost: " in text


def test_changing_the_plain_lineup_keeps_its_conditions(club):
    on_second_match(club, hard(club, 4, "if Matchday 1 lost"))
    line_up(club, 1, hardness={Row.M: 1})
    assert list(stored_order(club, open_round(club).id, 1).conditions) == ["matchday 2"]
