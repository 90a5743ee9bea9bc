import pytest

from engine.players import Player
from model.orders.matching import SquadNames
from model.orders.reading.keywords import Key
from model.orders.reading.player_lists import Piece, PlayerLists
from model.orders.reading.remarks import Margin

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
    pieces = [Piece(1, 0, first), Piece(2, 0, "Ast")]
    assert PlayerLists(SQUAD, "FC", Margin()).read(pieces, Key.M) == players
