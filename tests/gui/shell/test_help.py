import pytest
from PySide6.QtCore import Qt

from gui.shell.help import topics
from gui.shell.places import PLACES
from resources.i18n import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_place_has_one_topic(language):
    assert sorted(place for topic in topics(language) for place in topic.places) == sorted(
        [*PLACES, "backups"]
    )


def test_f1_opens_the_topic_of_the_screen_in_the_windows_language(gui, league):
    gui.open(league, "lineups")
    gui.prefer(language="de")
    shown = []
    gui.dialogs.expect(lambda dialog: shown.append(dialog.page.toPlainText()))
    gui.qtbot.keyClick(gui.window, Qt.Key.Key_F1)
    assert shown[0].startswith("Aufstellungen\nTippe")
