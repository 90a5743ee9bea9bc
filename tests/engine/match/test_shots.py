from fractions import Fraction

import pytest

from engine.arithmetic import rounded
from engine.match.record import Outcome, Play
from engine.match.rolls import Purpose
from engine.match.setup import EnteredCard
from engine.match.shots import shot_steps
from tests.engine.match.scripted import RULES, UNITED, play, team, visitors

CORNER, FREE_KICK, OPEN_PLAY = {"*/kind/*": 1}, {"*/kind/*": 16}, {}
PENALTY = {"home/foul/1/penalty/*": 1, "both/*": 2}
SHORT, MEDIUM, LONG = (FREE_KICK | {"*/range/W3": n} for n in (1, 2, 3))
FOULING = visitors(hardness={"T": 1})


def chance(dice, home=None, away=FOULING, **rules):
    """Play a match and return the home side's only chance. The visitors' keeper and sweeper have level 5."""
    match, _rolls = play(home, away, {"both/*": 1} | dice, **rules)
    [event] = [event for event in match.events if event.side == "home" and event.play != Play.CARD]
    return event


def stopping_rates(purpose, shares):
    def rate(level):
        steps = [
            (share, step) for kind, share in shares.items() for step in shot_steps(kind, level, level, RULES)
        ]
        percent = sum(share * Fraction(s.threshold, s.sides) for share, s in steps if s.purpose == purpose)
        return rounded(percent.numerator, percent.denominator)

    return [rate(level) for level in range(11)]


WEIGHTED = {Play.FREE_KICK: 18, Play.CORNER: 15, Play.OPEN_PLAY: 67}


@pytest.mark.parametrize(
    ("purpose", "shares", "rates"),
    [
        (Purpose.KEEPER, {Play.FREE_KICK: 100}, [10, 14, 19, 24, 29, 33, 38, 43, 48, 52, 57]),
        (Purpose.KEEPER, {Play.CORNER: 100}, [13, 19, 25, 31, 38, 44, 50, 56, 63, 69, 75]),
        (Purpose.KEEPER, {Play.OPEN_PLAY: 100}, [13, 19, 25, 31, 38, 44, 50, 56, 63, 69, 75]),
        (Purpose.KEEPER, WEIGHTED, [12, 18, 24, 30, 36, 42, 48, 54, 60, 66, 72]),
        (Purpose.SWEEPER, {Play.FREE_KICK: 100}, [0, 7, 13, 20, 27, 33, 40, 47, 53, 60, 67]),
        (Purpose.SWEEPER, {Play.CORNER: 100}, [0, 6, 11, 17, 22, 28, 33, 39, 44, 50, 56]),
        (Purpose.SWEEPER, {Play.OPEN_PLAY: 100}, [0, 6, 13, 19, 25, 31, 38, 44, 50, 56, 63]),
        (Purpose.SWEEPER, WEIGHTED, [0, 6, 12, 19, 25, 31, 37, 44, 50, 56, 62]),
    ],
)
def test_the_rule_books_stopping_rates(purpose, shares, rates):
    assert stopping_rates(purpose, shares) == rates


@pytest.mark.parametrize(
    ("kind", "die", "threshold", "outcome", "rules"),
    [
        (CORNER, "sweeper/W18", 5, Outcome.CLEARED, RULES),
        (CORNER, "keeper/W16", 7, Outcome.SAVED, RULES),
        (CORNER, "miss/W100", 10, Outcome.MISSED, RULES),
        (SHORT, "sweeper/W15", 5, Outcome.CLEARED, RULES),
        (SHORT, "miss/W100", 10, Outcome.MISSED, RULES),
        (MEDIUM, "miss/W100", 15, Outcome.MISSED, RULES),
        (LONG, "miss/W100", 20, Outcome.MISSED, RULES),
        (SHORT, "keeper/W20", 7, Outcome.SAVED, RULES),
        (MEDIUM, "keeper/W21", 7, Outcome.SAVED, RULES),
        (LONG, "keeper/W22", 7, Outcome.SAVED, RULES),
        (OPEN_PLAY, "sweeper/W16", 5, Outcome.CLEARED, RULES),
        (OPEN_PLAY, "miss/W100", 7, Outcome.MISSED, RULES),
        (OPEN_PLAY, "keeper/W16", 7, Outcome.SAVED, RULES),
        (OPEN_PLAY, "offside/W100", 5, Outcome.OFFSIDE, RULES),
        (PENALTY, "miss/W100", 10, Outcome.MISSED, RULES),
        (PENALTY, "keeper/W40", 7, Outcome.SAVED, RULES),
        (PENALTY, "keeper/W20", 5, Outcome.SAVED, UNITED),
    ],
)
def test_each_step_stops_a_shot_up_to_its_threshold(kind, die, threshold, outcome, rules):
    assert chance(kind | {f"*/{die}": threshold}, rules=rules).outcome == outcome
    assert chance(kind | {f"*/{die}": threshold + 1}, rules=rules).outcome == Outcome.GOAL


def test_a_classic_chance_meets_only_sweeper_and_keeper():
    _match, rolls = play(team(M=[7, 6, 6]), rules=UNITED)
    assert [(r.purpose, r.sides, r.threshold) for r in rolls if r.threshold] == [
        ("sweeper", 15, 5),
        ("keeper", 14, 5),
    ]


@pytest.mark.parametrize(
    ("kind", "outcome"), [(CORNER, Outcome.SAVED), (SHORT, Outcome.MISSED), (OPEN_PLAY, Outcome.MISSED)]
)
def test_the_first_step_that_succeeds_ends_the_chance(kind, outcome):
    assert chance(kind | {"*/keeper/*": 1, "*/miss/*": 1}).outcome == outcome


@pytest.mark.parametrize(("roll", "outcome"), [(2, Outcome.SAVED), (3, Outcome.GOAL)])
def test_an_empty_goal_rolls_against_two_and_a_missing_sweeper_not_at_all(roll, outcome):
    assert chance({"*/sweeper/*": 1, "*/keeper/*": roll}, away=visitors(T=[], A=[])).outcome == outcome


@pytest.mark.parametrize(("kind", "roll", "metres"), [(SHORT, 1, 16), (MEDIUM, 1, 21), (LONG, 5, 30)])
def test_a_w5_gives_the_metre(kind, roll, metres):
    assert chance(kind | {"*/metre/W5": roll}).metres == metres


def test_in_open_play_the_highest_of_the_row_shoots_and_ties_go_to_the_higher_level():
    side = team(M=[4, 8, 6])
    assert chance({"*/shooter/6/*": 15, "*/shooter/*": 10}, side).player == 6
    assert chance({"*/shooter/6/*": 14, "*/shooter/*": 10}, side).player == 7


def test_a_miss_goes_to_the_lowest_roll_and_its_ties_to_the_lot():
    dice = {"*/miss/*": 1, "*/shooter/6/*": 5, "*/shooter/7/*": 1}
    assert {chance(dice | {"*/shooter-lot/W2": n}, team(M=[4, 8, 6])).player for n in (1, 2)} == {6, 7}


def test_at_a_corner_attack_is_favoured_but_ties_go_to_defence():
    assert chance(CORNER | {"*/shooter/[39]/*": 16, "*/shooter/*": 1}).player == 9
    assert chance(CORNER | {"*/shooter/3/*": 16, "*/shooter/9/*": 14, "*/shooter/*": 1}).player == 3


@pytest.mark.parametrize(("die", "roll", "taker"), [(1, 1, 6), (10, 1, 6), (10, 2, 7)])
def test_a_corner_goes_in_directly_only_on_a_one_and_else_the_next_highest_took_it(die, roll, taker):
    dice = {"*/shooter/6/*": 16, "*/shooter/*": 1, "*/taker/6/*": 16, "*/taker/7/*": 9, "*/taker/*": 1}
    event = chance(CORNER | dice | {"*/direct/*": roll}, direct_corner_die=die)
    assert (event.player, event.taker) == (6, taker)


def test_midfield_is_favoured_to_take_a_corner():
    assert chance(CORNER | {"*/taker/[369]/*": 16, "*/taker/*": 1}).taker == 6


@pytest.mark.parametrize(("third", "player"), [(4, 9), (5, 3)])
def test_a_specialist_subtracts_his_place_from_his_roll_and_ties_go_to_the_first(third, player):
    dice = SHORT | {"*/taker/3/W5": third, "*/taker/*": 2, "*/miss/*": 1}
    assert chance(dice, team(specialists=(9, 6, 3))).player == player


def test_a_flagged_player_takes_free_kicks_but_no_penalty():
    side = team(specialists=(9, 6, 3), flagged={9})
    assert (chance(SHORT, side).player, chance(PENALTY, side).player) == (9, 6)


def test_with_all_specialists_flagged_the_strongest_without_a_flag_steps_in():
    assert chance(PENALTY, team(S=[8, 7, 6], specialists=(9, 6, 3), flagged={9, 6, 3})).player == 10
    assert chance(PENALTY, team(S=[8, 7, 6], flagged=range(12))).player == 9


@pytest.mark.parametrize(("minute", "player"), [(89, 6), (90, 3)])
def test_nobody_shoots_after_the_minute_he_was_sent_off(minute, player):
    side = team(M=[9, 9], hardness={"T": 1})
    dice = {"home/card/[67]/*": 1, "home/card-minute/*": 89, "home/M/1/minute/*": minute, "*/shooter/7/*": 1}
    assert chance(dice, side).player == player


@pytest.mark.parametrize(("minute", "named"), [(60, [102, 101]), (61, [None, None])])
def test_keeper_and_sweeper_still_roll_after_a_red_card_but_are_not_named(minute, named):
    dice = {"both/*": 1, "away/card/10[12]/*": 1, "away/card-minute/*": 60, "home/M/1/minute/*": minute}
    _match, rolls = play(None, FOULING, dice)
    stops = [r for r in rolls if r.side == "home" and r.purpose in (Purpose.SWEEPER, Purpose.KEEPER)]
    assert [(roll.player, roll.threshold) for roll in stops] == list(zip(named, (3, 5), strict=True))


def sent_off(*players, **details):
    """Build the home side with entered red cards for these players in the first minute."""
    return team(cards=tuple(EnteredCard(player, True, 1) for player in players), **details)


def test_a_corner_that_goes_over_the_bar_goes_to_the_lowest_roll():
    assert chance(CORNER | {"*/miss/*": 1, "*/shooter/7/*": 1}).player == 7


def test_of_two_players_in_a_row_the_weaker_can_win_the_roll_to_shoot():
    assert chance({"*/shooter/6/*": 1}, team(M=[10, 8])).player == 7


def test_the_last_two_field_players_still_roll_for_a_corner():
    side = team(V=[], M=[9, 9], S=[])
    assert chance(CORNER | {"*/shooter/3/*": 1}, side, visitors(V=[], M=[9, 9], S=[])).player == 4


def test_a_cleared_chance_names_no_player():
    event = chance(CORNER | {"*/sweeper/*": 1})
    assert (event.player, event.taker, event.metres) == (None, None, None)


def test_at_a_corner_a_tie_within_a_row_goes_to_the_higher_level():
    assert chance(CORNER, team(S=[5, 7, 6])).player == 10


@pytest.mark.parametrize(("gone", "taker"), [((9,), 3), ((9, 3), 6), ((9, 3, 6), 10)])
def test_a_specialist_who_was_sent_off_takes_no_penalty(gone, taker):
    side = sent_off(*gone, S=[6, 8, 6], specialists=(9, 6, 3))
    assert chance(PENALTY | {"*/taker/6/*": 1}, side, cards="entered").player == taker


@pytest.mark.parametrize(("gone", "taker"), [(range(3, 11), 11), (range(3, 12), 1), (range(1, 12), None)])
def test_the_keeper_takes_a_penalty_only_when_no_field_player_is_left(gone, taker):
    assert chance(PENALTY, sent_off(*gone, T=[10]), cards="entered").player == taker


def test_the_only_field_player_takes_the_corner_and_shoots():
    event = chance(CORNER, team(T=[10], V=[], M=[6], S=[]), visitors(V=[], M=[6], S=[]))
    assert (event.player, event.taker) == (3, 3)
