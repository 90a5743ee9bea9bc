import pytest

from engine.match.record import Hoeness, KickOutcome
from engine.match.setup import MatchKind, Side
from tests.engine.match.scripted import UNITED, play, team, visitors

HOME = team(captain=2, specialists=(9, 2, 6))


def shootout(dice=None, home=HOME, away=None, **rules):
    """Play a goalless match and its shootout. Home kicks first, and by default every kick is a goal."""
    dice = (dice or {}) | {"*/sweeper/*": 1, "shootout/first-kick/*": 1}
    match, _rolls = play(home, away, dice, MatchKind.CUP_REPLAY, **rules)
    assert (match.home.goals, match.away.goals) == (0, 0)
    return match.shootout


def wide(side, numbers):
    return {f"shootout/{side}/{n}/kick/*": 1 for n in numbers}


def score(result):
    return result.goals(Side.HOME), result.goals(Side.AWAY), len(result.kicks), result.winner


@pytest.mark.parametrize(
    ("roll", "save", "outcome"),
    [
        (10, 40, KickOutcome.WIDE),
        (11, 40, KickOutcome.AT_KEEPER),
        (20, 40, KickOutcome.AT_KEEPER),
        (21, 7, KickOutcome.SAVED),
        (21, 8, KickOutcome.GOAL),
    ],
)
def test_a_kick_goes_wide_or_at_the_keeper_or_else_he_rolls_to_save_it(roll, save, outcome):
    dice = {"shootout/home/1/kick/*/W100": roll, "shootout/home/1/kick-keeper/W40": save}
    assert shootout(dice).kicks[0].outcome == outcome


def test_lot_decides_who_kicks_first():
    match, _rolls = play(dice={"*/sweeper/*": 1, "shootout/first-kick/*": 2}, kind=MatchKind.CUP_REPLAY)
    assert [kick.side for kick in match.shootout.kicks[:3]] == [Side.AWAY, Side.HOME, Side.AWAY]


def test_a_shootout_stops_as_soon_as_a_side_cannot_catch_up():
    assert score(shootout(wide("away", [1, 2, 3]))) == (3, 0, 6, Side.HOME)
    assert score(shootout(wide("away", [1, 2]))) == (4, 1, 7, Side.HOME)
    assert score(shootout(wide("home", [1]))) == (4, 5, 10, Side.AWAY)


def test_sudden_death_goes_in_pairs_and_starts_again_after_the_eleventh_taker():
    result = shootout(wide("home", [13]))
    takers = [kick.player for kick in result.kicks if kick.side == Side.HOME]
    assert score(result) == (12, 13, 26, Side.AWAY)
    assert sorted(takers[:11]) == list(range(1, 12))
    assert takers[11:] == takers[:2]


def test_after_thirty_further_pairs_lot_decides():
    result = shootout({"shootout/winner-lot/*": 1})
    assert (*score(result), result.by_lot, result.hoeness) == (35, 35, 70, Side.HOME, True, None)


def test_captain_and_specialists_kick_first_and_the_rest_by_the_scorers_roll():
    dice = {"*/order/1/*": 16, "*/order/3/*": 15, "*/order/10/*": 14, "*/order/*": 1, "*/order-lot/*": 1}
    assert shootout(dice).takers[Side.HOME] == (2, 9, 6, 10, 3, 1, 11, 7, 8, 4, 5)


def test_a_captain_who_was_sent_off_does_not_kick():
    home = team(captain=3, specialists=(9, 2, 6), hardness={"V": 1})
    takers = shootout({"extra/home/card/3/*": 1}, home).takers[Side.HOME]
    assert (takers[:3], len(takers), 3 in takers) == ((9, 2, 6), 10, False)


def test_a_keeper_sent_off_in_the_last_minute_counts_nothing():
    dice = {
        "extra/away/card/101/*": 1,
        "shootout/home/1/kick-keeper/*": 3,
        "shootout/home/2/kick-keeper/*": 2,
    }
    kicks = shootout(dice, away=visitors(hardness={"T": 2})).kicks
    assert (kicks[0].outcome, kicks[2].outcome) == (KickOutcome.GOAL, KickOutcome.SAVED)


def test_flagged_players_are_left_out_unless_everyone_is_flagged():
    assert shootout(home=team(flagged=set(range(12)) - {5})).takers[Side.HOME] == (5,)
    result = shootout(wide("home", [1]), team(flagged=range(12)))
    assert (len(result.takers[Side.HOME]), result.hoeness) == (11, None)


def test_lot_decides_when_a_side_has_nobody_to_kick():
    result = shootout({"extra/home/card/*": 1}, team(hardness={"T": 1}))
    assert (result.kicks, result.by_lot) == ((), True)


@pytest.mark.parametrize(("roll", "flagged"), [(72, True), (73, False)])
def test_the_losers_last_failure_rolls_for_the_hoeness_flag(roll, flagged):
    dice = wide("home", [1, 2]) | wide("away", [3]) | {"*/hoeness/*": roll}
    hoeness = shootout(dice).hoeness
    assert (hoeness, hoeness.flagged) == (Hoeness(Side.HOME, 9, 60 + 2 * 6, roll), flagged)


def test_the_hoeness_rule_can_be_limited_to_a_failure_that_ended_the_shootout():
    assert shootout(wide("home", [1]), hoeness_last_kick_only=True).hoeness is None
    assert shootout(wide("away", [5]), hoeness_last_kick_only=True).hoeness.side == Side.AWAY


def test_classic_united_has_only_the_keepers_w20_and_no_hoeness_rule():
    result = shootout({"*/kick/*": 1, "*home/1/kick-keeper/W20": 5, "*/kick-keeper/W20": 6}, rules=UNITED)
    assert (*score(result), result.hoeness) == (4, 5, 10, Side.AWAY, None)


def test_a_failure_just_before_the_winning_goal_does_not_count_where_only_the_last_kick_does():
    assert shootout(wide("home", [5]), hoeness_last_kick_only=True).hoeness is None


def test_the_hoeness_risk_is_at_most_a_hundred_percent():
    assert shootout(wide("home", [1]), hoeness_percent=95).hoeness.percent == 100


@pytest.mark.parametrize(("dice", "by_lot"), [(wide("away", [1]), False), ({}, True)])
def test_a_shootout_records_who_kicked_first_and_whether_lot_decided(dice, by_lot):
    result = shootout(dice)
    assert (result.first, result.by_lot) == (Side.HOME, by_lot)
