import pytest

from model.clubs.codes import club_codes
from model.league.calendar import require_open_round
from model.report_data.press import approve_waiting_press, press_items
from tests.model.inbox.posting import Manager


@pytest.mark.parametrize(
    ("ending", "printed"),
    [
        ("\n{code}", ""),
        (" Code: {code}", " Code: …"),
        ("\n| Mine is {bare}.", "\nMine is …."),
        ("\nMine is {bare}.", ""),  # Without a bar, the GM is asked whether a new sentence is press text.
    ],
)
def test_a_code_below_a_press_item_is_not_printed(league, ending, printed):
    manager, now = Manager(league), require_open_round(league)
    code = club_codes(league)[manager.club.id]
    manager.send("Press: We will win." + ending.format(code=code, bare=code.replace("-", "").lower()))
    approve_waiting_press(league, now.id)
    assert [item.text for item in press_items(league, now.id)] == [f"We will win.{printed}"]
