import pytest

from engine.players import Player
from model.spreadsheets.cell_values import BadValue, split_name
from model.spreadsheets.special_players import data_facts, level_facts, training_cost


@pytest.mark.parametrize(
    "data", ["S II 10 >11 [0.5]", "F nT 8", "VMS tT 4", "T I 6 [-1]", "A III 9 [8]", "V I 3"]
)
def test_a_special_player_is_read_as_he_is_written(data):
    assert Player(1, "", **data_facts(data)).data == data
    assert split_name(f"Jan Berg ({data})") == split_name(f"Jan Berg {data}") == ("Jan Berg", data)


def test_appearances_and_other_spellings_are_read():
    assert data_facts("v II 8, 4*M [0,5] > 12") == {
        "rows": "V", "age": 2, "level": 8, "matches_m": 4, "training_cost": 1, "ceiling": 12,
    }  # fmt: skip
    assert level_facts("10 >11") == {"level": 10, "ceiling": 11}
    assert [training_cost(cell) for cell in ("½", "−1", "[8]", "1,5 WP", "0")] == [1, -2, 16, 3, 0]


@pytest.mark.parametrize(
    "cell", ["S II 10 [0.3]", "S II 10 >11 >12", "FV I 3", "S II 10 4*T", "S II 10 [100]"]
)
def test_a_mark_that_means_nothing_is_a_fault(cell):
    with pytest.raises(BadValue):
        data_facts(cell)
