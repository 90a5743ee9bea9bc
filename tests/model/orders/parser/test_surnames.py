import pytest

from model.clubs.squads import add_player
from tests.model.inbox.posting import Manager


@pytest.mark.parametrize(
    ("line", "has_condition"),
    [("Ben Falls", False), ("Ben Falls, Bo Berg", False), ("Ben Falls falls Kasse unter 0", True)],
)
def test_a_surname_that_is_also_a_word_for_if_opens_no_condition(league, line, has_condition):
    manager = Manager(league)
    falls, _berg = (add_player(league, manager.club.id, name, "S", 1, 1) for name in ("Ben Falls", "Bo Berg"))
    reading = manager.send(f"Sell: {line}").reading
    assert (reading.order.sell[0], bool(reading.order.conditions)) == (falls, has_condition)
    assert not reading.remarks
