"""A changed dice key would give an existing league other results, so these tests name each key."""

from engine.club.auction import settle_lot
from engine.club.doping import draw_for_testing
from engine.club.injuries import roll_injuries
from engine.club.new_squad import new_squad
from engine.club.stand_in import stand_in_lineup
from engine.dice import Dice
from engine.match.setup import MatchKind
from engine.rules import Rules
from tests.engine.club.squads import squad


class RecordingDice(Dice):
    def __init__(self):
        super().__init__("x")
        self.keys = []

    def roll(self, key, sides):
        self.keys.append(key)
        return 1

    def shuffled(self, key, items, name=str):
        self.keys.append(key)
        return list(items)


def test_the_keys_of_an_injury_stay_the_same():
    dice = RecordingDice()
    [injury] = roll_injuries([7, 8], 3, False, True, Rules(), dice)
    assert dice.keys == ["injury/1", "injury/1/matches", "injury/1/masseur", "injury/1/player"]
    assert injury.player == 7


def test_the_keys_of_auction_doping_test_and_formation_stay_the_same():
    dice = RecordingDice()
    settle_lot({1: 50, 2: 50}, {1: 0, 2: 0}, 0, Rules(), dice)
    draw_for_testing([7, 8], MatchKind.LEAGUE, Rules(), dice)
    stand_in_lineup(squad("T I 5, V I 5"), 0, Rules(), dice)
    assert dice.keys == ["tie", "doping", "formation"]


def test_the_keys_of_a_new_squad_stay_the_same():
    dice = RecordingDice()
    new_squad(["Name"] * 11, Rules(), dice)
    assert dice.keys[:4] == ["rows", "level/0/1", "level/0/2", "level/1/1"]


def test_a_seed_always_gives_the_same_new_squad():
    players = new_squad(["Name"] * 11, Rules(), Dice("x"))
    assert ", ".join(player.data for player in players) == (
        "T I 5, A I 7, V I 7, V I 6, V nT 0, M I 6, M I 6, M nT 0, S I 6, S I 5, S nT 0"
    )
