import pytest

from engine.players import Player
from model.orders.keywords import Key
from model.orders.name_matching import SquadNames
from model.orders.parser.notes import ParseNotes
from model.orders.parser.player_lists import LinePart, PlayerLists

NAMES = ["Jan Möller", "Jan Moller", "Paul Werner", "Werner Ast", "Ivo Dmarko", "Uwe Kranz", "Uwe Kranz"]
SQUAD = SquadNames(
    [Player(id_, name, "M", 1, 5) for id_, name in enumerate(NAMES)], {"werner": 0, "motor": 2}
)


@pytest.mark.parametrize(
    ("typed", "player"),
    [
        ("Jan Möller", 0),
        ("jan moller", 1),
        ("Moeller", 0),
        ("Möller", None),
        ("Werner", 2),
        ("Motor", 2),
        ("D. Marko", None),
        ("Uwe Kranz", None),
        ("Uwe Kranz #6", 6),
    ],
)
def test_a_name_matches_only_if_it_fits_exactly_one_player(typed, player):
    assert SQUAD.match(typed) == SQUAD.players.get(player)


@pytest.mark.parametrize(("first", "players"), [("Dmarko, Werner", [4, 3]), ("Dmarko, Werner,", [4, 2, 3])])
def test_a_wrapped_name_is_one_player_even_if_each_half_is_a_surname(first, players):
    pieces = [LinePart(1, 0, first), LinePart(2, 0, "Ast")]
    assert PlayerLists(SQUAD, "FC", ParseNotes()).read(pieces, Key.M) == players
