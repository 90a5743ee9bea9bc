"""League files store every roll with its key, and the dice desk explains a roll from its other fields."""

import pytest

from engine.dice import Dice
from engine.match.rolls import Purpose, Roll, Roller, RollSubject
from engine.match.setup import MatchKind
from tests.engine.match.scripted import play, team, visitors


def rolls_by_key():
    """Play a match that has every phase. Both sides have hardness 2, and the home side loses the shootout."""
    dice = {
        "home/card/9/*": 200,
        "time/stoppage/*": 1,
        "both/*": 1,
        "home/M/1/kind/*": 1,
        "home/M/1/keeper/*": 1,
        "home/foul/1/penalty/*": 1,
        "home/foul/1/miss/*": 1,
        "extra/home/S/1/kind/*": 16,
        "*/S/*/sweeper/*": 1,
        "extra/*/sweeper/*": 1,
        "shootout/home/2/kick/*": 1,
    }
    home = team(V=[6], M=[6] * 4, S=[6] * 4, hardness={"T": 2}, captain=2, specialists=(9, 10, 11))
    away = visitors(V=[6, 6], S=[6] * 4, hardness={"T": 2})
    return {roll.key: roll for roll in play(home, away, dice, MatchKind.CUP_REPLAY)[1]}


@pytest.mark.parametrize(
    ("key", "phase", "details"),
    [
        ("home/V/2/move-lot/W4", "lineups", {"side": "home", "row": "V", "among": "4,5,6,7"}),
        ("away/S/factor/W21", "factors", {"side": "away", "row": "S", "bonus": 89}),
        (
            "home/card/1/W10000",
            "cards",
            {"side": "home", "row": "T", "player": 1, "threshold": 150, "second": 750},
        ),
        ("home/card-minute/9/W90", "cards", {"side": "home", "row": "S", "player": 9}),
        ("time/stoppage/W100", "timing", {"threshold": 34}),
        ("time/stoppage-length/W5", "timing", {}),
        ("both/midfield/W2", "timing", {"threshold": 1}),
        ("home/M/1/minute/W95", "timing", {"side": "home", "row": "M", "number": 1}),
        (
            "home/foul/2/penalty/W100",
            "timing",
            {"side": "home", "number": 2, "play": "penalty", "threshold": 10},
        ),
        (
            "extra/away/card/101/W10000",
            "extra-cards",
            {"side": "away", "row": "T", "player": 101, "threshold": 75, "second": 375},
        ),
        ("extra/both/midfield/W2", "extra-timing", {"threshold": 1}),
        (
            "extra/home/foul/1/penalty/W100",
            "extra-timing",
            {"side": "home", "number": 1, "play": "penalty", "threshold": 10},
        ),
        ("shootout/first-kick/W2", "takers", {"threshold": 1}),
        ("shootout/home/order/8/W16", "takers", {"side": "home", "player": 8, "bonus": 3}),
        ("shootout/home/6/order-lot/W3", "takers", {"side": "home", "number": 6, "among": "4,5,6"}),
        (
            "shootout/home/1/kick/2/W100",
            "shootout",
            {"side": "home", "number": 1, "player": 2, "threshold": 10, "second": 20},
        ),
        (
            "shootout/home/1/kick-keeper/W40",
            "shootout",
            {"side": "home", "number": 1, "player": 101, "threshold": 8},
        ),
        ("shootout/home/hoeness/9/W100", "hoeness", {"side": "home", "player": 9, "threshold": 72}),
    ],
)
def test_a_roll_keeps_its_key_and_records_what_it_is_about(key, phase, details):
    roll = rolls_by_key()[key]
    assert roll == Roll(key, roll.sides, roll.value, False, roll.purpose, phase, **details)


CORNER = {"phase": "play", "side": "home", "row": "M", "number": 1, "minute": 95, "play": "corner"}
PENALTY = {"phase": "play", "side": "home", "number": 1, "minute": 47, "play": "penalty"}
FREE_KICK = {
    "phase": "extra-play",
    "side": "home",
    "row": "S",
    "number": 1,
    "minute": 100,
    "play": "free-kick",
}


@pytest.mark.parametrize(
    ("key", "attack", "details"),
    [
        ("home/M/1/kind/W100", CORNER, {"play": "", "threshold": 15, "second": 29}),
        ("home/M/1/sweeper/W18", CORNER, {"player": 102, "threshold": 5}),
        ("home/M/1/keeper/W16", CORNER, {"player": 101, "threshold": 8}),
        ("home/M/1/shooter/8/W16", CORNER, {"player": 8, "bonus": 3}),
        ("home/M/1/taker/8/W16", CORNER, {"player": 8, "bonus": 2}),
        ("home/M/1/taker-lot/W3", CORNER, {"among": "4,5,6"}),
        ("home/foul/1/taker/10/W5", PENALTY, {"player": 10, "bonus": -2}),
        ("extra/home/S/1/range/W3", FREE_KICK, {}),
        ("extra/home/S/1/metre/W5", FREE_KICK, {"bonus": 25}),
    ],
)
def test_a_roll_of_an_attack_keeps_its_key_and_records_the_attack(key, attack, details):
    roll = rolls_by_key()[key]
    assert roll == Roll(key, roll.sides, roll.value, False, roll.purpose, **attack | details)


def test_a_roll_hits_up_to_its_threshold_and_its_total_includes_the_bonus():
    at, above = (Roll("key", 16, value, False, threshold=7, bonus=3) for value in (7, 8))
    assert (at.hit, above.hit, at.total) == (True, False, 10)


def test_a_die_with_one_side_shows_one_and_is_not_recorded():
    roller = Roller(Dice("x"), {})
    assert roller.roll(RollSubject("home/S/1", "timing"), Purpose.MINUTE, 1, bonus=90) == 91
    assert roller.rolls == []
