import re

import pytest
from PySide6.QtCore import Qt

from gui.base.places import PLACES
from gui.shared.help import topics
from resources.i18n import BUNDLED_LANGUAGES
from scripts import phrases


@pytest.mark.parametrize("language", BUNDLED_LANGUAGES)
def test_every_place_has_one_topic(language):
    assert sorted(place for topic in topics(language) for place in topic.places) == sorted(
        [*PLACES, "backups", "founding"]
    )


def test_f1_opens_the_topic_of_the_screen_in_the_windows_language(gui, league):
    gui.open(league, "lineups")
    gui.prefer(language="de")
    shown = []
    gui.dialogs.expect(lambda dialog: shown.append(dialog.page.toPlainText()))
    gui.qtbot.keyClick(gui.window, Qt.Key.Key_F1)
    assert shown[0].startswith("Aufstellungen\nTippe")


@pytest.mark.parametrize("language", BUNDLED_LANGUAGES)
def test_the_bold_words_are_words_of_the_window(language):
    texts = [each.string if language == "de" else each.id for each in phrases.read(phrases.FOLDER / "de.po")]
    known = {text.rstrip("…").casefold() for text in texts if isinstance(text, str)}
    bold = {word for topic in topics(language) for word in re.findall(r"\*\*([^*.]+?):?\*\*", topic.markdown)}
    assert len(bold) > 20
    assert [word for word in bold if word.casefold() not in known] == []
