import pytest

from engine.match.setup import MatchKind
from engine.odds.pairing import Pairing
from engine.odds.simulation import simulate_tie
from engine.rules import Rules
from model.errors import Cancelled
from model.league.rule_sets import load_rules
from model.store.league_file import no_progress
from tests.engine.odds.samples import sheet

EVEN = sheet(6, 4, (7, 7, 6), (7, 7, 6), (7, 7, 6))
NO_HOME = {"home_cup": 0, "home_relegation": 0}


@pytest.mark.parametrize(
    "kind", [MatchKind.CUP, MatchKind.CUP_REPLAY, MatchKind.RELEGATION, MatchKind.RELEGATION_DECIDER]
)
def test_equal_sides_go_through_equally_often(kind):
    tie = simulate_tie(Pairing(kind, EVEN, EVEN), Rules(**NO_HOME), 150, "1", no_progress)
    assert abs(tie.home_through - 0.5) < 1.5 * tie.margin < 0.13
    assert tie.extra_time > 0.3
    assert tie.shootout > 0
    assert (tie.further_match > 0) == (kind in (MatchKind.CUP, MatchKind.RELEGATION))


@pytest.mark.parametrize("kind", [MatchKind.CUP, MatchKind.RELEGATION])
def test_the_further_match_is_at_the_other_ground(kind):
    """Without factors or counter-attacks the first match is goalless, so only home advantage can decide."""
    rules = load_rules("united", {"cup_replay": "true", "home_cup": "30", "home_relegation": "30"})
    tie = simulate_tie(Pairing(kind, EVEN, EVEN), rules, 40, "1", no_progress)
    assert tie.extra_time == 1
    assert tie.home_through < 0.1


def test_without_replays_a_level_cup_match_goes_to_a_shootout():
    tie = simulate_tie(Pairing(MatchKind.CUP, EVEN, EVEN), load_rules("united"), 20, "1", no_progress)
    assert (tie.shootout, tie.further_match) == (1, 0)


def test_the_progress_callback_can_stop_a_run():
    seen = []

    def on_progress(done, total):
        seen.append((done, total))
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        simulate_tie(Pairing(MatchKind.CUP, EVEN, EVEN), Rules(), 1000, "1", on_progress)
    assert seen == [(1, 1000), (2, 1000)]
