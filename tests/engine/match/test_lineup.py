from dataclasses import replace

import pytest

from engine.match.levels import effective_level, may_play
from engine.match.lineup import check_lineup, home_allowance, rows_at_zero
from engine.match.play import play_match, play_until
from engine.match.record import Repair, RepairCode, RowValueStep, Shootout
from engine.match.setup import Bonus, MatchKind, MatchSetup, Side
from engine.players import Player, Row
from tests.engine.match.scripted import RULES, Script, play, points, team, visitors, with_lineup

T, A, V, M, S = Row


def player(n, rows, level, age=2, **state):
    return Player(n, f"Player {n}", rows, age, level, **state)


def with_bench(side, *players):
    return replace(side, squad=side.squad + players)


def changed(side, n, **state):
    return replace(side, squad=tuple(replace(p, **state) if p.id == n else p for p in side.squad))


def faults(side, allowance=0, rules=RULES):
    return [repair for repair in check_lineup(side, allowance, rules).repairs if not repair.is_note]


def ids(record, row):
    return [fielded.player for fielded in record.in_row(row)]


@pytest.mark.parametrize(
    ("rows", "level", "row", "effective"),
    [
        ("VM", 8, M, 8),
        ("VM", 8, S, 7),
        ("S", 0, V, 0),
        ("A", 8, V, 8),
        ("A", 8, M, 7),
        ("V", 8, A, 2),
        ("V", 9, A, 3),
        ("T", 12, T, 12),
    ],
)
def test_effective_level(rows, level, row, effective):
    assert effective_level(player(1, rows, level), row, RULES) == effective


def test_keepers_and_new_talents_play_only_in_their_own_row():
    assert [row for row in Row if may_play(player(1, "T", 5), row)] == [T]
    assert [row for row in Row if may_play(player(1, "A", 0, age=0), row)] == [A]
    assert [row for row in Row if may_play(player(1, "M", 2, age=0), row)] == [A, V, M, S]


@pytest.mark.parametrize(
    ("kind", "neutral", "allowance"),
    [
        (MatchKind.LEAGUE, False, 6),
        (MatchKind.CUP, False, 6),
        (MatchKind.CUP, True, 0),
        (MatchKind.CUP_REPLAY, True, 0),
        (MatchKind.RELEGATION, False, 6),
        (MatchKind.RELEGATION_DECIDER, False, 0),
        (MatchKind.CHARITY, False, 3),
        (MatchKind.RELEGATION, True, 0),
    ],
)
def test_home_advantage_depends_on_the_kind_of_match(kind, neutral, allowance):
    assert [home_allowance(kind, neutral, side, RULES) for side in Side] == [allowance, 0]


def test_a_legal_lineup_has_no_fault():
    assert faults(team(hardness={"M": 10}, home={"V": 2, "S": 4}), 6) == []


@pytest.mark.parametrize(
    ("row", "n", "fault"),
    [
        (S, 99, RepairCode.UNKNOWN),
        (S, 20, RepairCode.BANNED),
        (S, 21, RepairCode.INJURED),
        (S, 3, RepairCode.NAMED_TWICE),
        (S, 22, RepairCode.FORBIDDEN_ROW),
        (T, 22, RepairCode.ROW_TAKEN),
        (A, 23, RepairCode.ROW_TAKEN),
        (S, 23, RepairCode.TOO_MANY),
    ],
)
def test_the_last_named_is_struck_out_with_the_reason(row, n, fault):
    bench = (
        player(20, "S", 9, banned=1),
        player(21, "S", 9, injured=2),
        player(22, "T", 9),
        player(23, "S", 9),
    )
    side = with_bench(team(), *bench)
    assert faults(with_lineup(side, players=(*side.lineup.players, (row, n)))) == [Repair(fault, n, row)]


def test_the_strongest_available_keeper_is_added_and_ties_go_by_squad_order():
    side = with_bench(
        team(T=[]), player(20, "T", 9, banned=1), player(23, "T", 3), player(22, "T", 7), player(21, "T", 7)
    )
    assert faults(side) == [Repair(RepairCode.KEEPER_ADDED, 22, T)]


def test_with_no_keeper_the_goal_stays_empty_and_ten_play():
    record = check_lineup(with_bench(team(T=[]), player(20, "S", 9)), 0, RULES)
    assert (len(record.players), record.values_after(RowValueStep.LEVELS)[T]) == (10, 0)
    assert record.repairs[0] == Repair(RepairCode.EMPTY_GOAL, row=T)


def test_short_rows_are_filled_first_by_players_qualified_for_them():
    side = with_bench(team(S=[6]), player(20, "M", 10), player(21, "S", 3), player(22, "V", 9))
    assert faults(side) == [Repair(RepairCode.FILLED_UP, 21, S), Repair(RepairCode.FILLED_UP, 20, M)]


def test_a_second_sweeper_talent_does_not_count_as_available():
    side = with_bench(team(A=[], S=[6, 6]), player(20, "A", 0, age=0), player(21, "A", 0, age=0))
    assert faults(side) == [Repair(RepairCode.FILLED_UP, 20, A)]


def test_a_sweeper_leaves_his_place_to_a_talent_when_both_are_needed():
    side = with_bench(team(A=[], S=[6, 6]), player(20, "A", 8), player(21, "A", 0, age=0))
    assert faults(side) == [Repair(RepairCode.FILLED_UP, 21, A), Repair(RepairCode.FILLED_UP, 20, V)]


def test_four_may_play_out_of_position_and_the_fifth_goes_back():
    side = team()
    for n in (3, 4, 6, 9):
        side = changed(side, n, rows="S" if n < 9 else "M")
    assert faults(side) == []
    assert faults(changed(side, 11, rows="A")) == [Repair(RepairCode.SENT_BACK, 11, S, V)]


def test_a_sweeper_in_defence_is_not_out_of_position():
    side = changed(team(), 3, rows="A")
    assert faults(side, rules=RULES.model_copy(update={"max_out_of_position": 0})) == []


def test_a_short_row_draws_from_the_strongest_row_summed_anew_after_each_move():
    side = team(V=[], M=[5, 5, 5, 5, 5], S=[6, 6, 6, 6])
    match, rolls = play(side, dice={"home/V/1/*": 2, "home/V/2/*": 1})
    assert ids(match.home, V) == [4, 8]
    assert [roll.candidates for roll in rolls[:2]] == [(3, 4, 5, 6, 7), (8, 9, 10, 11)]
    assert match.home.values_after(RowValueStep.LEVELS)[V] == 4 + 5


def test_the_editor_announces_a_lot_without_naming_a_player():
    assert faults(team(V=[6], M=[6] * 5)) == [Repair(RepairCode.MOVED_BY_LOT, None, M, V)]


def test_a_row_stays_short_when_nobody_can_move():
    side = team(V=[6], M=[6, 6], S=[0, 0, 0])
    for n in (6, 7, 8):
        side = changed(side, n, age=0)
    assert faults(side) == [Repair(RepairCode.ROW_SHORT, row=V)]
    assert rows_at_zero(check_lineup(side, 0, RULES)) == (S,)


def test_misplaced_points_are_dropped_before_the_rest_is_cut_from_attack_backwards():
    side = team(A=[], hardness={"T": 4, "A": 4, "V": 5, "M": 2, "S": 1}, home={"T": 2, "V": 5, "S": 3})
    record = check_lineup(side, 6, RULES)
    assert (record.hardness, record.home) == (points(T=4, V=5, M=1), points(V=5, S=1))
    assert [(repair.code, repair.row, repair.amount) for repair in faults(side, 6)] == [
        (RepairCode.HARDNESS_DROPPED, A, 4),
        (RepairCode.HOME_DROPPED, T, 2),
        (RepairCode.HARDNESS_CUT, S, 1),
        (RepairCode.HARDNESS_CUT, M, 1),
        (RepairCode.HOME_CUT, S, 2),
    ]


def test_unspent_home_advantage_lapses_or_is_spread():
    side = team(home={"S": 2})
    assert faults(side, 6) == [Repair(RepairCode.HOME_LAPSED, amount=4)]
    spreading = RULES.model_copy(update={"spread_unspent_home": True})
    assert check_lineup(side, 6, spreading).home == points(V=2, M=1, S=3)


def test_absent_captain_and_specialists_are_replaced_by_the_strongest():
    side = team(T=[10], M=[6, 9, 8], captain=99, specialists=(99, 1, 1))
    record = check_lineup(side, 0, RULES)
    assert (record.captain, record.specialists) == (1, (7, 1, 8))


def test_doping_and_the_gms_bonuses_go_to_their_rows():
    side = with_lineup(team(), doped=(6, 7, 99), bonuses=(Bonus(S, 3, "Pep talk"), Bonus(V, -2, "Flu")))
    assert check_lineup(side, 0, RULES).steps[-1].values == points(T=5, A=5, V=16, M=20, S=21)


def test_a_side_with_no_field_player_loses_five_nil():
    match, rolls = play(away=visitors(A=[], V=[], M=[], S=[]), kind=MatchKind.CUP)
    assert (match.home.goals, match.away.goals, match.forfeit, rolls) == (5, 0, True, ())


def test_lot_decides_between_two_sides_without_players_if_a_winner_is_needed():
    nobody = {row: [] for row in "TAVMS"}
    match, rolls = play(team(**nobody), visitors(**nobody), kind=MatchKind.CUP_REPLAY)
    assert [(roll.key, roll.phase) for roll in rolls] == [("shootout/winner-lot/W2", "shootout")]
    assert match.shootout == Shootout(Side.AWAY, (), Side.AWAY, by_lot=True)
    assert (match.home.goals, match.away.goals, match.winner) == (0, 0, Side.AWAY)


def test_a_lineup_taken_as_named_is_not_repaired():
    record = check_lineup(replace(team(V=[6], M=[6] * 5, home={"S": 8}), as_named=True), 6, RULES)
    assert record.steps[-1].values == points(T=5, A=5, V=6, M=18, S=18)
    assert record.home == points(S=8)


@pytest.mark.parametrize(
    ("kind", "neutral", "allowance"),
    [
        (MatchKind.LEAGUE, False, 11),
        (MatchKind.CUP, False, 12),
        (MatchKind.CUP_REPLAY, False, 12),
        (MatchKind.CUP, True, 13),
        (MatchKind.RELEGATION, False, 14),
        (MatchKind.RELEGATION_DECIDER, True, 15),
        (MatchKind.CHARITY, False, 16),
        (MatchKind.LEAGUE, True, 0),
        (MatchKind.CHARITY, True, 0),
    ],
)
def test_each_kind_of_match_grants_the_home_side_the_advantage_of_its_own_setting(kind, neutral, allowance):
    names = ("home_league", "home_cup", "home_final", "home_relegation", "home_decider", "home_charity")
    rules = RULES.model_copy(update={name: value for value, name in enumerate(names, 11)})
    setup = MatchSetup(kind, team(home={"M": 30}), visitors(home={"M": 30}), neutral)
    match, _rolls = play_match(setup, rules, Script({}))
    assert (sum(match.home.home.values()), match.away.home) == (allowance, {})


@pytest.mark.parametrize(("neutral", "home"), [(False, points(M=6)), (True, {})])
def test_a_match_paused_at_its_first_lot_shows_both_lineups_with_their_home_advantage(neutral, home):
    setup = MatchSetup(MatchKind.CUP, team(V=[6], M=[6] * 5, home={"M": 9}), visitors(home={"M": 9}), neutral)
    match = play_until(setup, RULES, Script({}), {}, 0).match
    assert [(ids(side, T), side.home, side.goals) for side in (match.home, match.away)] == [
        ([1], home, 0),
        ([101], {}, 0),
    ]


def test_a_player_counts_nothing_in_a_row_that_he_may_not_play_in():
    assert effective_level(player(1, "T", 9), V, RULES) == effective_level(player(1, "V", 9), T, RULES) == 0


def test_a_substitute_with_several_rows_goes_to_the_weakest_of_them():
    side = with_bench(team(S=[6, 6]), player(20, "VMS", 5))
    assert faults(side) == [Repair(RepairCode.FILLED_UP, 20, S)]


def test_of_two_equally_strong_substitutes_the_first_in_the_squad_plays():
    side = with_bench(team(M=[6, 6]), player(21, "S", 5), player(20, "V", 5))
    assert faults(side) == [Repair(RepairCode.FILLED_UP, 21, S)]


def test_a_short_row_takes_a_player_out_of_position_if_nobody_is_qualified():
    side = with_bench(
        team(V=[6] * 4, S=[6]), player(20, "M", 0, age=0), player(21, "M", 3), player(22, "V", 8)
    )
    assert faults(side) == [Repair(RepairCode.FILLED_UP, 22, S)]


@pytest.mark.parametrize(("sweeper", "added"), [(8, (20, A)), (4, (21, M))])
def test_the_last_place_goes_to_the_strongest_whether_he_is_a_sweeper_or_a_field_player(sweeper, added):
    side = with_bench(team(A=[]), player(20, "A", sweeper), player(21, "M", 6))
    assert faults(side) == [Repair(RepairCode.FILLED_UP, *added)]


def test_a_sweeper_talent_stays_out_when_a_stronger_sweeper_can_take_the_last_place():
    side = with_bench(team(A=[]), player(20, "A", 0, age=0), player(21, "A", 8))
    assert faults(side) == [Repair(RepairCode.FILLED_UP, 21, A)]


def test_a_player_who_is_sent_back_goes_to_a_short_row_before_a_weak_one():
    side = changed(team(V=[1, 1, 1], M=[9], S=[6] * 5), 11, rows="VM")
    record = check_lineup(side, 0, RULES.model_copy(update={"max_out_of_position": 0}))
    assert (record.repairs[0], ids(record, M)) == (Repair(RepairCode.SENT_BACK, 11, S, M), [6, 11])


def test_the_player_drawn_by_lot_is_named_in_the_repair_and_is_never_a_new_talent():
    side = changed(team(V=[6], M=[0, 9, 9, 9, 9]), 4, age=0)
    match, rolls = play(side, dice={"home/V/2/*": 2})
    assert rolls[0].candidates == (5, 6, 7, 8)
    assert match.home.repairs[0] == Repair(RepairCode.MOVED_BY_LOT, 6, M, V)
    assert ids(check_lineup(side, 0, RULES), V) == [3, 5]


def test_every_row_that_stays_short_is_reported():
    assert faults(team(V=[6], M=[6, 6], S=[6])) == [
        Repair(RepairCode.ROW_SHORT, row=V),
        Repair(RepairCode.ROW_SHORT, row=S),
    ]


def test_a_bonus_for_a_missing_sweeper_is_dropped():
    side = with_lineup(team(A=[]), bonuses=(Bonus(A, 2, "Coach"),))
    assert faults(side) == [Repair(RepairCode.BONUS_DROPPED, row=A, amount=2)]


def test_spreading_unspent_home_advantage_is_no_fault():
    assert faults(team(), 6, RULES.model_copy(update={"spread_unspent_home": True})) == []


def test_replacing_a_captain_or_specialist_is_a_fault_but_choosing_an_unnamed_one_is_not():
    side = team(T=[10], M=[7, 9, 8], captain=99, specialists=(7, 99))
    assert check_lineup(side, 0, RULES).repairs == (
        Repair(RepairCode.CAPTAIN_REPLACED, 1),
        Repair(RepairCode.SPECIALIST_REPLACED, 8, amount=2),
        Repair(RepairCode.SPECIALIST_CHOSEN, 6, amount=3),
    )
    assert [repair.code for repair in faults(side)] == [
        RepairCode.CAPTAIN_REPLACED,
        RepairCode.SPECIALIST_REPLACED,
    ]


def test_a_forfeit_needs_no_lot_if_one_side_is_there_or_a_draw_is_allowed():
    nobody = {row: [] for row in "TAVMS"}
    assert play(away=visitors(**nobody), kind=MatchKind.CUP_REPLAY)[0].shootout is None
    assert play(team(**nobody), visitors(**nobody), kind=MatchKind.CUP)[0].winner is None


def test_between_equally_strong_players_the_squad_order_decides_and_not_the_lineup():
    side = team()
    record = check_lineup(replace(side, squad=side.squad[::-1]), 0, RULES)
    assert (record.captain, record.specialists) == (11, (11, 10, 9))
