from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from gui.screens.inbox.dialogs import pick_player
from tests.model.inbox.posting import Manager


def test_typing_a_surname_picks_that_player_and_an_unknown_name_picks_nobody(gui, league, qtbot):
    tom = Manager(league)
    wanted = tom.players[-1]

    def pick(dialog):
        search = dialog.findChild(QLineEdit)
        qtbot.keyClicks(search, "qqq")
        assert not dialog.ok_button.isEnabled()
        search.setText(" ".join(reversed(wanted.name.upper().split())))
        qtbot.keyClick(search, Qt.Key.Key_Return)

    review = tom.send("Train: Xyzzy")
    gui.open(league, "inbox")
    gui.dialogs.expect(pick)
    pick_player(gui.context, review, review.reading.faults[0].name_at)
    assert tom.order.train == (wanted.id,)
