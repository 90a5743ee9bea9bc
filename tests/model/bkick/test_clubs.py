from engine.players import Player
from model.bkick.clubs import best_seven


def squad(*players):
    return [Player(number, f"{rows}{level}", rows, 1, level) for number, (rows, level) in enumerate(players)]


def test_the_best_of_each_row_play_from_the_goal_to_the_front():
    players = squad(("S", 9), ("T", 3), ("T", 5), ("VM", 8), ("V", 2), ("V", 4), ("M", 6), ("M", 1), ("A", 7))
    assert best_seven(players) == ("T5", "VM8", "V4", "M6", "M1", "S9", "A7")


def test_a_small_squad_lends_what_it_has():
    assert best_seven(squad(("S", 1), ("M", 2))) == ("M2", "S1")
