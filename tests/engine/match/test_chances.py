import pytest

from engine.match.chances import count_chances, extra_time_chances, interval, kind_thresholds
from engine.match.record import Outcome, Play, RowValueStep
from engine.match.setup import MatchKind, Side
from engine.players import Row
from tests.engine.match.scripted import RULES, UNITED, play, points, team, visitors

NO_GOALS = {"*/sweeper/*": 1}


@pytest.mark.parametrize(("down", "chances"), [(False, points(V=3, M=3, S=2)), (True, points(V=2, M=2, S=2))])
def test_each_rows_chances_are_rounded_on_their_own(down, chances):
    rules = RULES.model_copy(update={"chances_round_down": down})
    own, opposing = points(A=0, V=20, M=15, S=22), points(A=5, V=15, M=10, S=10)
    assert count_chances(own, opposing, rules) == chances
    assert count_chances(opposing, own, rules) == points(V=0, M=0, S=0)


@pytest.mark.parametrize(("roll", "side"), [(1, Side.HOME), (2, Side.AWAY)])
def test_level_midfields_give_one_side_a_single_chance(roll, side):
    match, _rolls = play(dice={"both/midfield/W2": roll})
    assert [(event.side, event.row) for event in match.events] == [(side, Row.M)]


def test_classic_united_has_no_chance_from_level_midfields():
    assert play(rules=UNITED)[1] == ()


@pytest.mark.parametrize(
    ("roll", "kind"), [(15, Play.CORNER), (16, Play.FREE_KICK), (33, Play.FREE_KICK), (34, Play.OPEN_PLAY)]
)
def test_free_kicks_grow_with_the_opponents_hardness(roll, kind):
    match, _rolls = play(away=visitors(hardness={"T": 4}), dice={"both/*": 1, "*/kind/*": roll})
    assert [event.play for event in match.events] == [kind]


@pytest.mark.parametrize(("roll", "penalties"), [(10, [30]), (11, [])])
def test_each_point_of_hardness_risks_a_penalty_in_its_own_interval(roll, penalties):
    match, rolls = play(away=visitors(hardness={"T": 3}), dice={"home/foul/1/penalty/*": roll})
    assert [event.minute for event in match.events if event.play == Play.PENALTY] == penalties
    assert [roll.side for roll in rolls if roll.purpose == "penalty"] == [Side.HOME] * 3


@pytest.mark.parametrize(("roll", "clock"), [(35, "90+3"), (36, "90")])
def test_stoppage_time_grows_with_both_sides_hardness(roll, clock):
    dice = {"time/stoppage/*": roll, "time/stoppage-length/W5": 3}
    match, _rolls = play(team(hardness={"T": 2}), visitors(hardness={"T": 3}), dice)
    assert match.events[-1].clock == clock


@pytest.mark.parametrize(("kind", "rules"), [(MatchKind.CHARITY, RULES), (MatchKind.LEAGUE, UNITED)])
def test_no_stoppage_time_for_charity_or_in_classic_united(kind, rules):
    assert play(dice={"time/*": 1}, kind=kind, rules=rules)[0].stoppage == 0


def test_playing_time_is_split_into_equal_intervals():
    assert [interval(n, 4, 93) for n in (1, 2, 3, 4)] == [
        range(1, 24),
        range(24, 47),
        range(47, 70),
        range(70, 94),
    ]
    assert [list(interval(n, 40, 30)) for n in (1, 2, 40)] == [[1], [1], [30]]


def test_the_rule_books_example_of_extra_time():
    home = team(T=[8], A=[6], V=[7, 6, 6], M=[8, 8, 8], S=[10, 10, 9])
    away = visitors(T=[7], A=[5], V=[9, 8, 8], M=[6, 5, 5], S=[9, 9, 8])
    match, _rolls = play(home, away, NO_GOALS, MatchKind.CUP)
    assert match.home.values_after(RowValueStep.TIRED) == points(T=8, A=5, V=15, M=19, S=23)
    assert match.away.values_after(RowValueStep.TIRED) == points(T=7, A=4, V=20, M=13, S=21)
    assert (match.home.extra_chances, match.away.extra_chances) == (
        points(V=1, M=2, S=1),
        points(V=1, M=1, S=2),
    )
    assert sum(91 <= event.minute <= 120 for event in match.events) == 8


@pytest.mark.parametrize(("plays_on", "left"), [(False, points(T=0, M=12)), (True, points(T=4, M=15))])
def test_a_player_sent_off_in_normal_time_is_gone_in_extra_time(plays_on, left):
    dice = NO_GOALS | {"home/card/[16]/*": 1, "home/card-minute/*": 45}
    match, _rolls = play(team(hardness={"T": 2}), dice=dice, kind=MatchKind.CUP, sent_off_plays_on=plays_on)
    assert {row: match.home.values_after(RowValueStep.EXTRA_CARDS)[row] for row in left} == left


def test_every_second_point_of_hardness_risks_a_penalty_in_extra_time():
    dice = NO_GOALS | {"extra/*/penalty/*": 10}
    match, _rolls = play(away=visitors(hardness={"T": 5}), dice=dice, kind=MatchKind.CUP)
    assert [event.minute for event in match.events if event.play == Play.PENALTY] == [105, 120]
    assert (match.goals_after_90(Side.HOME), match.home.goals, match.winner) == (0, 2, Side.HOME)


def test_classic_extra_time_is_a_third_of_the_chances_and_nothing_else():
    dice = NO_GOALS | {"extra/*/card/*": 1, "extra/*/penalty/*": 1}
    match, _rolls = play(team(S=[9, 9, 9], hardness={"S": 4}), dice=dice, kind=MatchKind.CUP, rules=UNITED)
    assert (match.home.chances[Row.S], match.home.extra_chances[Row.S]) == (8, 3)
    assert [event.outcome for event in match.events if event.minute > 90] == [Outcome.CLEARED] * 3


@pytest.mark.parametrize(
    ("kind", "rules", "extra_time", "shootout"),
    [
        (MatchKind.LEAGUE, RULES, False, False),
        (MatchKind.CHARITY, RULES, False, False),
        (MatchKind.CUP, RULES, True, False),
        (MatchKind.RELEGATION, RULES, True, False),
        (MatchKind.CUP_REPLAY, RULES, True, True),
        (MatchKind.RELEGATION_DECIDER, RULES, True, True),
        (MatchKind.CUP, UNITED, True, True),
    ],
)
def test_what_follows_a_level_match(kind, rules, extra_time, shootout):
    match, _rolls = play(dice=NO_GOALS, kind=kind, rules=rules)
    assert (match.extra_time, match.shootout is not None) == (extra_time, shootout)


def test_classic_extra_time_rounds_a_third_of_each_rows_chances():
    assert extra_time_chances(points(V=1, M=2, S=4), {}, UNITED) == points(V=0, M=1, S=1)


def test_corners_and_free_kicks_together_never_exceed_all_chances():
    assert kind_thresholds(10, RULES.model_copy(update={"free_kick_percent": 90})) == (15, 100)


def test_the_score_after_90_minutes_counts_minute_90_and_no_goal_of_extra_time():
    dice = {"*/foul/1/penalty/*": 1, "*/foul/2/penalty/*": 1, "*/sweeper/*": 1, "extra/home/foul/*/miss/*": 1}
    match, _rolls = play(team(hardness={"T": 2}), visitors(hardness={"T": 2}), dice, MatchKind.RELEGATION)
    assert [event.minute for event in match.events if event.outcome == Outcome.GOAL] == [45, 45, 90, 90, 120]
    assert [match.goals_after_90(side) for side in Side] == [2, 2]
    assert ([match.team(side).goals for side in Side], match.winner) == ([2, 3], Side.AWAY)


def test_a_drawn_match_has_no_winner():
    assert play(dice=NO_GOALS)[0].winner is None
