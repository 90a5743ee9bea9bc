import pytest

from engine.match.cards import card_thresholds
from engine.match.record import Outcome, Play, RowValueStep
from engine.match.setup import EnteredCard, MatchKind
from engine.players import Row
from tests.engine.match.scripted import RULES, UNITED, play, points, team

HARD = team(hardness={"M": 3})
NO_GOALS = {"*/sweeper/*": 1}


def cards(match):
    return [(event.minute, event.outcome, event.player) for event in match.events if event.play == Play.CARD]


@pytest.mark.parametrize(
    ("row", "kind", "rules", "extra_time", "thresholds"),
    [
        (Row.M, MatchKind.LEAGUE, RULES, False, (225, 1125)),
        (
            Row.A,
            MatchKind.LEAGUE,
            RULES,
            False,
            (225, 1125),
        ),  # one point in A adds no level but still adds risk
        (Row.V, MatchKind.LEAGUE, RULES, False, (113, 563)),
        (Row.T, MatchKind.LEAGUE, RULES, False, (0, 0)),
        (Row.M, MatchKind.CHARITY, RULES, False, (675, 3375)),
        (Row.V, MatchKind.CUP, RULES, True, (56, 281)),
        (Row.V, MatchKind.LEAGUE, UNITED, False, (225, 1125)),
        (Row.T, MatchKind.LEAGUE, UNITED, False, (0, 0)),
    ],
)
def test_the_risk_of_a_card(row, kind, rules, extra_time, thresholds):
    assert card_thresholds(row, points(A=1, M=2), kind, rules, extra_time) == thresholds


@pytest.mark.parametrize(
    ("roll", "shown"), [(225, [Outcome.RED]), (226, [Outcome.YELLOW]), (1125, [Outcome.YELLOW]), (1126, [])]
)
def test_one_roll_gives_red_or_yellow(roll, shown):
    match, _rolls = play(HARD, dice={"home/card/6/W10000": roll, "home/card-minute/6/W90": 33})
    assert cards(match) == [(33, outcome, 6) for outcome in shown]


def test_a_side_without_hardness_rolls_for_no_card():
    assert cards(play(dice={"*/card/*": 1})[0]) == []


def test_second_yellow_in_extra_time_becomes_one_red():
    dice = NO_GOALS | {"*home/card/6/*": 300, "*/card-minute/6/W90": 20, "*/card-minute/6/W30": 10}
    match, _rolls = play(HARD, dice=dice, kind=MatchKind.RELEGATION)
    assert cards(match) == [(100, Outcome.SECOND_YELLOW, 6)]
    assert [event.booked for event in match.events if event.play == Play.CARD] == [20]
    assert match.home.values_after(RowValueStep.EXTRA_CARDS)[Row.M] == 21 - 4


def test_a_player_sent_off_does_not_roll_again_in_extra_time():
    match, _rolls = play(HARD, dice=NO_GOALS | {"*home/card/6/*": 1}, kind=MatchKind.RELEGATION)
    assert match.extra_time
    assert cards(match) == [(90, Outcome.RED, 6)]


@pytest.mark.parametrize(("mode", "shown"), [("entered", [(30, Outcome.RED, 7)]), ("off", [])])
def test_entered_cards_replace_the_dice_and_act_before_chances_are_counted(mode, shown):
    entered = (
        EnteredCard(7, True, 30),
        EnteredCard(7, False, 50),
        EnteredCard(99, True, 1),
        EnteredCard(8, True, 95),
    )
    match, _rolls = play(team(hardness={"V": 1}, cards=entered), dice={"*/card/*": 1}, cards=mode)
    assert cards(match) == shown
    assert match.away.chances[Row.M] == (2 if shown else 1)


def entered(*shown, kind=MatchKind.RELEGATION):
    return play(team(cards=shown), dice=NO_GOALS, kind=kind, cards="entered")[0]


@pytest.mark.parametrize("minute", [1, 90, 91, 120])
@pytest.mark.parametrize(("red", "outcome"), [(False, Outcome.YELLOW), (True, Outcome.RED)])
def test_an_entered_card_in_the_first_or_last_minute_of_a_period_is_shown_once(minute, red, outcome):
    match = entered(EnteredCard(7, red, minute))
    [card] = [event for event in match.events if event.play == Play.CARD]
    assert (card.clock, card.outcome, card.player, card.row) == (str(minute), outcome, 7, Row.M)


def test_an_entered_card_in_minute_90_counts_in_a_match_without_extra_time():
    match = entered(EnteredCard(7, True, 90), EnteredCard(8, True, 91), kind=MatchKind.LEAGUE)
    assert cards(match) == [(90, Outcome.RED, 7)]


def test_a_red_card_after_a_yellow_one_leaves_both_in_the_record():
    match = entered(EnteredCard(7, True, 60), EnteredCard(7, False, 20))
    assert cards(match) == [(20, Outcome.YELLOW, 7), (60, Outcome.RED, 7)]


def test_entered_cards_are_applied_in_order_of_time():
    assert cards(entered(EnteredCard(7, False, 60), EnteredCard(7, True, 20))) == [(20, Outcome.RED, 7)]


@pytest.mark.parametrize(
    ("minute", "after_90", "in_extra_time"), [(90, 18, 12), (91, 18, 12), (105, 18, 15), (120, 18, 18)]
)
def test_a_red_card_from_minute_90_on_weakens_the_row_only_in_extra_time(minute, after_90, in_extra_time):
    home = entered(EnteredCard(7, True, minute)).home
    assert home.values_after(RowValueStep.CARDS)[Row.M] == after_90
    assert home.values_after(RowValueStep.EXTRA_CARDS)[Row.M] == in_extra_time


@pytest.mark.parametrize(
    ("kind", "key", "last_red", "last_yellow"),
    [
        (MatchKind.CHARITY, "home/card/6/*", 675, 3375),
        (MatchKind.RELEGATION, "extra/home/card/6/*", 113, 563),
    ],
)
def test_a_match_rolls_cards_at_three_times_the_rates_for_charity_and_half_in_extra_time(
    kind, key, last_red, last_yellow
):
    def shown(roll):
        return [
            outcome
            for _minute, outcome, _player in cards(play(HARD, dice=NO_GOALS | {key: roll}, kind=kind)[0])
        ]

    assert [shown(last_red), shown(last_red + 1)] == [[Outcome.RED], [Outcome.YELLOW]]
    assert [shown(last_yellow), shown(last_yellow + 1)] == [[Outcome.YELLOW], []]


def test_the_others_in_the_row_of_a_player_sent_off_still_roll_in_extra_time():
    dice = NO_GOALS | {"home/card/6/*": 1, "extra/home/card/8/*": 1}
    assert cards(play(HARD, dice=dice, kind=MatchKind.RELEGATION)[0]) == [
        (90, Outcome.RED, 6),
        (120, Outcome.RED, 8),
    ]


def test_a_card_is_listed_after_a_shot_in_the_same_minute():
    match, _rolls = play(HARD, dice={"home/card/6/*": 1, "home/card-minute/*": 90})
    assert [event.play for event in match.events if event.minute == 90] == [Play.OPEN_PLAY, Play.CARD]


def test_a_card_is_listed_before_the_shots_of_later_minutes_and_of_stoppage_time():
    dice = {"home/card/[67]/*": 300, "home/card-minute/6/*": 10, "time/stoppage/*": 1, "*/M/1/minute/*": 20}
    assert [event.clock for event in play(HARD, dice=dice)[0].events] == ["10", "20", "90", "90+5"]


def test_a_yellow_and_a_red_card_entered_for_the_same_minute_both_count():
    match = entered(EnteredCard(7, True, 30), EnteredCard(7, False, 30))
    assert cards(match) == [(30, Outcome.YELLOW, 7), (30, Outcome.RED, 7)]
