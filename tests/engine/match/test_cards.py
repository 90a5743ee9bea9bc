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
