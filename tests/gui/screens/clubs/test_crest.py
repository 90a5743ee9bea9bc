from PIL import Image
from PySide6.QtWidgets import QLabel

from model.clubs.crests import club_crests


def test_a_file_that_is_no_picture_is_named_in_the_dialog_and_a_picture_becomes_the_crest(
    gui, league, tmp_path, monkeypatch
):
    screen, path = gui.open(league, "clubs"), tmp_path / "crest.png"
    monkeypatch.setattr(gui.context, "ask_open_path", lambda *_details: path)

    def choose(dialog):
        dialog.pattern.setCurrentIndex(dialog.pattern.findData("sash"))
        path.write_text("no picture")
        dialog.picture.choose_button.click()
        assert "crest.png is not a picture" in " ".join(each.text() for each in dialog.findChildren(QLabel))
        Image.new("RGB", (30, 30), "red").save(path)
        dialog.picture.choose_button.click()
        dialog.ok_button.click()

    gui.dialogs.expect(choose)
    screen.crest_button.click()
    gui.settle()
    crest = club_crests(league)[screen.club_id]
    assert (crest.pattern, crest.picture[1:4]) == ("sash", b"PNG")
    assert screen.crest_button.icon().pixmap(20).toImage().pixelColor(10, 10).name() == "#ff0000"
