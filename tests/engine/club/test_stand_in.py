from dataclasses import replace
from itertools import product

import pytest

from engine.club.stand_in import (
    is_sure_to_field_a_team,
    lineup_near,
    reuse_lineup,
    stand_in_lineup,
    talent_rows,
)
from engine.dice import Dice
from engine.match.levels import effective_level
from engine.match.setup import Bonus, Lineup, MatchKind
from engine.players import FIELD_ROWS, Row
from engine.rules import Rules
from tests.engine.club.squads import player, squad

RULES = Rules()
FULL = "T I 4, T II 6, A I 5, V I 7, V II 3, V I 6, M I 8, M I 2, MS I 5, S I 9, S I 4, S II 6, A II 4"


def lineups(players, count=25):
    return [stand_in_lineup(players, 6, RULES, Dice(str(seed))) for seed in range(count)]


def widths(lineup):
    return tuple(len(lineup.in_row(row)) for row in FIELD_ROWS)


def test_the_stand_in_draws_a_formation_and_uses_no_hardness():
    drawn = lineups(squad(FULL))
    assert len({widths(lineup) for lineup in drawn}) > 4
    for lineup in drawn:
        assert len({number for _row, number in lineup.players}) == 11
        assert (lineup.in_row(Row.T), lineup.in_row(Row.A)) == ((2,), (3,))
        assert (lineup.hardness, lineup.home) == ({}, dict.fromkeys(FIELD_ROWS, 2))


def test_no_other_filling_of_the_drawn_formation_is_stronger():
    players = squad(FULL)
    field = players[3:]
    for lineup in lineups(players, 3):
        best = max(
            sum(effective_level(each, row, RULES) for each, row in zip(eleven, rows, strict=True))
            for rows in product(FIELD_ROWS, repeat=9)
            if tuple(map(rows.count, FIELD_ROWS)) == widths(lineup)
            for eleven in (field[:out] + field[out + 1 :] for out in range(10))
        )
        assert sum(effective_level(players[n - 1], row, RULES) for row, n in lineup.players[2:]) == best


def test_the_stand_in_fields_every_new_talent_but_leaves_no_row_at_zero():
    players = squad(FULL + ", T nT 0, A nT 0, S nT 0, S nT 0, S nT 0")
    for lineup in lineups(players):
        assert (lineup.in_row(Row.T), lineup.in_row(Row.A)) == ((14,), (15,))
        assert set(lineup.in_row(Row.S)) > {16, 17, 18}


def test_the_stand_in_leaves_out_the_banned_and_the_injured():
    players = [*squad(FULL), player("S I 10", 20, banned=1), player("T I 10", 21, injured=1)]
    assert not {20, 21} & {number for lineup in lineups(players) for _row, number in lineup.players}


def test_a_squad_of_strikers_has_no_more_than_four_out_of_position():
    assert {widths(lineup) for lineup in lineups(squad("T I 5" + ", S I 5" * 10), 5)} == {(2, 2, 6)}


def test_every_player_of_a_short_squad_plays():
    for text in ("T I 5", "V nT 0, V nT 0", "T I 5, V I 3, M I 3, S nT 0, S I 1"):
        assert len(lineups(squad(text), 1)[0].players) == len(squad(text))


def test_a_setting_makes_the_stand_in_repeat_the_last_lineup():
    last = Lineup(((Row.T, 1), (Row.S, 4)), hardness={Row.S: 5}, captain=4, doped=(4,))
    again = stand_in_lineup(squad(FULL), 0, Rules(stand_in_repeats_lineup=True), Dice("x"), last)
    assert again == Lineup(last.players, captain=4)


def test_a_reused_lineup_spreads_home_advantage_and_has_no_hardness_in_a_charity_match():
    ordered = Lineup(((Row.T, 1),), {Row.V: 3}, {Row.S: 6}, (Bonus(Row.M, 1, "coach"),), doped=(1,))
    assert reuse_lineup(ordered, MatchKind.CUP, 4) == Lineup(
        ordered.players, {Row.V: 3}, {Row.V: 2, Row.M: 1, Row.S: 1}
    )
    assert reuse_lineup(ordered, MatchKind.CHARITY, 0) == Lineup(ordered.players)


def test_the_stand_in_discovers_a_missing_keeper_first():
    players = squad("T III 2, A I 8, V I 5, V I 5, M I 5, M I 5, S I 5")
    assert talent_rows(players, 3, RULES) == [Row.T, Row.S, Row.V]


def test_a_wanted_formation_is_kept_as_far_as_it_is_legal():
    assert widths(lineup_near(squad(FULL), (5, 3, 2), RULES)) == (5, 3, 2)
    assert widths(lineup_near(squad(FULL), (1, 3, 5), RULES)) in ((2, 2, 5), (2, 3, 4))


def test_the_last_lineup_is_repeated_with_its_specialists_and_only_if_the_setting_is_on():
    last = Lineup(((Row.T, 1), (Row.S, 4)), specialists=(4,))
    again = stand_in_lineup(squad(FULL), 3, Rules(stand_in_repeats_lineup=True), Dice("x"), last)
    assert (again.specialists, again.home) == ((4,), dict.fromkeys(FIELD_ROWS, 1))
    assert len(stand_in_lineup(squad(FULL), 3, RULES, Dice("x"), last).players) == 11


def test_a_new_talent_counts_when_the_stand_in_looks_for_more():
    assert talent_rows(squad("T nT 0, A nT 0, V I 5, M I 5"), 1, RULES) == [Row.S]


def test_a_player_with_several_rows_counts_only_partly_for_each():
    players = squad("T I 5, A I 5, V I 5, V I 5, MS I 5, MS I 5, MS I 5, S I 5")
    assert talent_rows(players, 1, RULES) == [Row.M]


def test_talents_never_fill_a_whole_row():
    players = squad(FULL + ", S nT 0" * 8)
    for lineup in lineups(players, 3):
        assert widths(lineup) == (2, 2, 5)
        assert sorted(players[number - 1].level for number in lineup.in_row(Row.S)) == [0, 0, 0, 0, 9]


def test_a_higher_level_outweighs_playing_in_position_which_only_breaks_ties():
    others = "T I 5, A I 5, V I 9, V I 9, V I 9, M I 9, M I 9, M I 9, S I 9, S I 9"
    assert 11 in lineup_near(squad(others + ", M I 7, S I 5"), (3, 3, 3), RULES).in_row(Row.S)
    assert 12 in lineup_near(squad(others + ", M I 6, S I 5"), (3, 3, 3), RULES).in_row(Row.S)


def test_a_small_squad_is_spread_so_that_as_few_places_as_possible_are_missing():
    players = squad("T I 5, V I 5, V I 5, V I 5, M I 5, S I 5")
    assert sorted(widths(lineup_near(players, (3, 1, 1), RULES))) == [1, 2, 2]


def test_the_stand_in_looks_for_a_missing_sweeper_before_a_field_player():
    assert talent_rows(squad("T I 5, V I 5, M I 5"), 2, RULES) == [Row.A, Row.S]


def test_the_stand_in_puts_at_most_four_in_a_row_when_he_has_the_choice():
    assert max(max(widths(lineup)) for lineup in lineups(squad(FULL))) == 4


@pytest.mark.parametrize(("wanted", "sweepers"), [((3, 3, 3), (3,)), ((4, 3, 3), ())])
def test_a_wanted_formation_has_a_sweeper_only_if_it_leaves_a_place_for_him(wanted, sweepers):
    lineup = lineup_near(squad(FULL), wanted, RULES)
    assert (lineup.in_row(Row.T), lineup.in_row(Row.A)) == ((2,), sweepers)


SENSIBLE = Rules(stand_in_fields_every_talent=False)
FIELD = "V I 7, V I 6, V I 5, M I 8, M I 5, M I 4, S I 9, S I 4, S I 6"


def sensible_lineups(text):
    return [stand_in_lineup(squad(text), 0, SENSIBLE, Dice(str(seed))) for seed in range(10)]


@pytest.mark.parametrize(
    ("others", "chosen"),
    [
        ("T I 9, A I 5", (3, 4)),
        ("T III 4, A I 5", (1, 4)),
        ("T I 9, A III 4", (3, 2)),
        ("T III 4, A III 4", (1, 2)),
    ],
)
def test_a_talent_plays_at_the_back_only_if_nobody_else_will_be_there_next_season(others, chosen):
    for lineup in sensible_lineups(f"T nT 0, A nT 0, {others}, {FIELD}"):
        assert (*lineup.in_row(Row.T), *lineup.in_row(Row.A)) == chosen


def test_at_most_two_talents_play_at_once_and_never_fill_a_row():
    for lineup in sensible_lineups(f"S nT 0, S nT 0, M nT 0, V nT 0, T I 5, A I 5, {FIELD}"):
        assert {player for _row, player in lineup.players if player <= 4} == {1, 2}
        assert len(lineup.in_row(Row.S)) > 2


def test_further_talents_play_only_if_the_team_would_be_short():
    text = "S nT 0, M nT 0, V nT 0, V nT 0, T I 5, A I 5, V I 7, M I 8, M I 5, S I 9, S I 4, S I 6"
    for lineup in sensible_lineups(text):
        assert len(lineup.players) == 11
        assert len({player for _row, player in lineup.players if player <= 4}) == 3


def test_a_talent_keeps_goal_while_the_keeper_is_banned():
    players = [*squad(f"T nT 0, A I 5, {FIELD}"), replace(player("T I 9"), id=99, banned=1)]
    assert stand_in_lineup(players, 0, SENSIBLE, Dice("x")).in_row(Row.T) == (1,)


@pytest.mark.parametrize("rules", [RULES, Rules(talents_fielded=1, team_size=7)])
def test_a_stand_in_who_is_sure_to_field_a_team_has_field_players(rules):
    kinds = ["T I 4", "A I 5", "V I 7", "S II 1", "MS I 5", "M nT 2"]
    sure = [
        players
        for first, second in product(kinds, repeat=2)
        for count in (1, 5)
        if is_sure_to_field_a_team(players := squad(", ".join([first] * count + [second] * 3)))
    ]
    assert 10 < len(sure) < 50
    assert all(sum(widths(stand_in_lineup(players, 0, rules, Dice("1")))) for players in sure)
