import pytest

from engine.match.setup import MatchKind, Side
from model.competitions.charity import add_charity_match
from model.competitions.fixtures import fixture_view
from model.desk.actions import enter_roll
from model.errors import Refusal
from model.matches.evaluate import evaluate_match, evaluate_round, mark_for_desk
from model.matches.records import played_match
from model.rounds.close import close_round, reopen_match
from tests.model.desk.matches import cup_replay, first_fixture, throw_to_the_end, visitors_miss


def charity_after(league, cup):
    mark_for_desk(league, cup.id, True)
    return add_charity_match(league, cup.away.id, cup.home.id)


def test_a_charity_match_waits_for_the_replay_and_knows_of_its_flag(league):
    replay = cup_replay(league)
    charity = charity_after(league, replay)
    assert evaluate_round(league) > 0
    assert fixture_view(league, charity).result is None
    for attempt in (
        lambda: evaluate_match(league, charity),
        lambda: enter_roll(league, charity, 1),
        lambda: evaluate_round(league),
        lambda: close_round(league),
    ):
        with pytest.raises(Refusal, match=f"waits for {replay.pairing}"):
            attempt()
    throw_to_the_end(league, replay, ["shots", "shootout"], visitors_miss)
    assert evaluate_round(league) == 1
    flagged = played_match(league, replay.id).match.shootout.hoeness.player
    assert flagged in [
        each.id for each in played_match(league, charity).setup.team(Side.HOME).squad if each.hoeness
    ]
    assert "was played after it" in reopen_match(league, replay.id)[0]


@pytest.mark.parametrize(
    ("settings", "waits"),
    [({}, False), ({"cup_replay": False}, True), ({"cup_replay": False, "hoeness_rule": False}, False)],
)
def test_a_match_waits_only_for_one_that_can_set_a_hoeness_flag(make_league, settings, waits):
    league = make_league(4, **settings)
    charity = charity_after(league, first_fixture(league, MatchKind.CUP))
    evaluate_round(league)
    assert (fixture_view(league, charity).result is None) == waits
