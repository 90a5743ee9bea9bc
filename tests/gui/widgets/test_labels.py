import pytest
from PySide6.QtCore import Qt

from engine.players import Player
from gui.widgets.buttons import button
from gui.widgets.labels import BadgeLabel, ElidedLabel, label
from gui.widgets.links import LinkLabel
from gui.widgets.players import player_badges


@pytest.mark.parametrize("make", [label, ElidedLabel, BadgeLabel])
def test_a_name_that_looks_like_markup_is_shown_whole(qapp, make):
    assert make("<b>Nord</b>").sizeHint().width() > make("Nord").sizeHint().width() + 25


def test_an_ampersand_on_a_button_is_no_shortcut(qapp):
    assert button("Rot &Weiß").shortcut().isEmpty()


def test_a_link_is_followed_by_mouse_and_by_keyboard_unless_it_has_no_id(gui, qtbot, monkeypatch):
    followed = []
    monkeypatch.setattr(gui.context, "go", lambda *link: followed.append(link))
    link = gui.show(LinkLabel(gui.context, "FC Nord", ("club", 7)))
    qtbot.mouseClick(link, Qt.MouseButton.LeftButton)
    qtbot.keyClick(link, Qt.Key.Key_Return)
    link.set("Long gone", ("club", None))
    qtbot.mouseClick(link, Qt.MouseButton.LeftButton)
    assert followed == [("club", 7)] * 2


def test_a_player_is_shown_with_ban_injury_and_flag():
    badges = player_badges(Player(1, "Uli", "S", 3, 8, banned=1, injured=2, hoeness=True))
    assert [badge.text for badge in badges] == ["banned 1", "injured 2", "Hoeneß"]
