import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gui.shared.document_preview import PreviewDialog, show_document
from model.clubs.clubs import Contact, clubs, edit_club
from model.competitions.fixtures import round_fixtures
from model.league.calendar import last_closed_round
from model.matches.awards import award_result
from model.orders.order import Order
from model.orders.store import store_order
from model.report_data.edited_texts import own_texts
from model.report_data.options import report_options
from model.report_data.press import PressStatus, press_items
from model.report_data.story_phrases import bundled_occasions, phrase_overrides
from reports.documents.house_rules import house_rules_document
from reports.publish import post_bundles
from tests.reports.reading import pdf_pages


@pytest.fixture
def played(make_league):
    return make_league(4, rounds=1, cup=False)


@pytest.fixture
def screen(gui, played):
    opened = gui.open(played, "reports")
    gui.settle()
    yield opened
    gui.settle()
    assert not gui.refusals


def first_page(preview):
    return preview.pdf.getAllText(0).text()


def choose(table, wanted):
    table.setCurrentIndex(table.model().index(next(n for n, row in enumerate(table.rows) if wanted(row)), 0))


def test_the_keyboard_leads_from_the_report_to_a_private_sheet_and_saves_it(
    gui, screen, played, qtbot, tmp_path
):
    preview = screen.documents.preview
    assert "Season 1, round 1" in first_page(preview)
    assert preview.audience.text() == "Public"
    assert "names no deadline" in screen.deadline.text()
    assert "Coming up" in [preview.chapters.itemText(n) for n in range(preview.chapters.count())]
    for _step in range(3):
        qtbot.keyClick(screen.documents.table, Qt.Key.Key_Down)
    assert not preview.save_button.isEnabled(), "the report on view must not be saved as the sheet"
    gui.settle()
    assert preview.audience.text() == "One manager"
    gui.dialogs.choose_file(tmp_path / "sheet.html")
    preview.save_menu.actions()[1].trigger()
    assert f"manager of {clubs(played)[0].name}" in (tmp_path / "sheet.html").read_text(encoding="utf-8")
    preview.save_menu.actions()[3].trigger()
    assert "Line-ups as played" in QApplication.clipboard().text()


def test_the_editorial_is_stored_on_leaving_and_appears_in_the_preview(gui, screen, played, qtbot):
    screen.tabs.setCurrentWidget(screen.texts)
    qtbot.keyClicks(screen.texts.text, "Hello <b>all")
    screen.tabs.setCurrentWidget(screen.documents)
    gui.settle()
    assert "Hello <b>all" in first_page(screen.documents.preview)
    screen.tabs.setCurrentWidget(screen.texts)
    played.undo()
    assert screen.texts.text.toPlainText() == ""


def test_typing_goes_to_the_text_it_was_typed_for_and_is_flagged_when_the_result_changes(
    gui, screen, played, qtbot
):
    now, texts = last_closed_round(played).id, screen.texts
    first, second = round_fixtures(played, now)[:2]
    screen.tabs.setCurrentWidget(texts)
    gui.settle()
    choose(texts.table, lambda item: getattr(item, "key", "") == f"match/{first.id}")
    texts.text.setPlainText("A classic.")
    choose(texts.table, lambda item: getattr(item, "key", "") == f"match/{second.id}")
    assert {key: own.text for key, own in own_texts(played, now).items()} == {
        f"match/{first.id}": "A classic."
    }
    assert second.pairing in texts.card.title.text()
    award_result(played, first.id, 0, 9, "ruling")
    gui.settle()
    choose(texts.table, lambda item: getattr(item, "flagged", False))
    assert "left out" in screen.notice.text()
    qtbot.mouseClick(texts.keep_button, Qt.MouseButton.LeftButton)
    assert "left out" not in screen.notice.text()
    qtbot.mouseClick(texts.restore_button, Qt.MouseButton.LeftButton)
    assert not own_texts(played, now)
    assert texts.text.toPlainText().startswith("On the pitch")


def test_the_editorial_can_be_typed_before_the_stories_are_listed_and_storing_writes_none(gui, screen, qtbot):
    texts = screen.texts
    screen.tabs.setCurrentWidget(texts)
    assert [item.key for item in texts.table.rows] == ["editorial"]
    qtbot.keyClicks(texts.text, "Dear ")
    texts.store()
    qtbot.keyClicks(texts.text, "all")
    gui.settle()
    assert (texts.text.toPlainText(), texts.table.rows[0].own.text) == ("Dear all", "Dear")
    choose(texts.table, lambda item: item.key.startswith("match/"))
    assert (texts.table.rows[0].own.text, gui.context.idle) == ("Dear all", True)
    chosen = texts.table.current.key
    assert gui.prefer(language="de").texts.table.current.key == chosen


def test_approving_a_press_item_moves_on_to_the_next(screen, played, qtbot):
    now, texts = last_closed_round(played).id, screen.texts
    with played.step("Edit club") as db:
        for club in clubs(db):
            store_order(db, now, club.id, Order(press=f"Words from {club.name}"))
    qtbot.mouseClick(screen.review_button, Qt.MouseButton.LeftButton)
    assert texts.text.toPlainText() == f"Words from {clubs(played)[0].name}"
    texts.text.setPlainText("Shortened")
    qtbot.mouseClick(texts.approve_button, Qt.MouseButton.LeftButton)
    qtbot.mouseClick(texts.reject_button, Qt.MouseButton.LeftButton)
    items = press_items(played, now)
    assert [item.status for item in items[:3]] == [
        PressStatus.APPROVED,
        PressStatus.REJECTED,
        PressStatus.WAITING,
    ]
    assert items[0].text == "Shortened"


def test_a_phrase_is_tried_as_it_is_typed_and_then_used(screen, played, qtbot):
    phrases = screen.phrases
    screen.tabs.setCurrentWidget(phrases)
    choose(phrases.table, lambda occasion: occasion.key == "opener")
    phrases.editor.setPlainText("{{ plaier }}")
    assert "plaier" in phrases.example.text()
    phrases.editor.setPlainText("{{ player }}!")
    assert phrases.example.text() == "Brandt!"
    qtbot.mouseClick(phrases.use_button, Qt.MouseButton.LeftButton)
    assert phrase_overrides(played) == {"opener": ("{{ player }}!",)}
    qtbot.mouseClick(phrases.restore_button, Qt.MouseButton.LeftButton)
    assert phrases.editor.toPlainText().split("\n\n") == list(bundled_occasions("en")["opener"].phrases)


def test_the_settings_change_the_preview(gui, screen, played):
    def answer(dialog):
        dialog.masthead.setText("Flanke")
        dialog.paper.setCurrentText("Letter")
        dialog.web_address.setText("example.org/liga")
        dialog.judgements.setChecked(False)
        dialog.accept()

    gui.dialogs.expect(answer)
    screen.options_button.click()
    gui.settle()
    assert (report_options(played).paper, report_options(played).judgements) == ("Letter", False)
    assert report_options(played).web_address == "https://example.org/liga/"
    assert screen.documents.preview.pdf.pagePointSize(0).width() == 612
    assert "Flanke" in first_page(screen.documents.preview)


def test_saving_all_keeps_the_sheets_apart_from_the_report(gui, screen, tmp_path):
    gui.dialogs.choose_file(tmp_path)
    screen.save_button.click()
    gui.settle()
    saved = {folder.name: len(list(folder.iterdir())) for folder in (tmp_path / "Season 1 round 1").iterdir()}
    assert saved == {"public": 3, "private club sheets": 8}  # Each club has a sheet and an order page.


def test_one_job_prints_report_sheet_and_form_for_each_manager_by_post(
    gui, screen, played, tmp_path, monkeypatch
):
    with played.step("Edit club") as db:
        for number, club in enumerate(clubs(db)):
            edit_club(db, club.id, manager=Contact("M", address="Weg 1", by_post=number < 2))

    def to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "job.pdf"))
        dialog.done(1)

    gui.dialogs.expect(to_file)
    screen.post_button.click()
    gui.settle()
    bundles = [
        [pdf_pages(part) for part in bundle] for bundle in post_bundles(played, last_closed_round(played).id)
    ]
    for club, (report, sheet, form) in zip(clubs(played)[:2], bundles, strict=True):
        assert "ROUNDREPORT" in report[0]
        assert "Weg1" in sheet[0]
        assert f"Club:{club.name}".replace(" ", "") in form[0]
        assert (len(form), "Bid:" in form[0], "#Lot" in form[0]) == (1, True, False)
    counts = [sum(map(len, bundle)) for bundle in bundles]
    printed = PdfReader(tmp_path / "job.pdf").pages
    assert not any(page.images for page in printed)
    inked = [b" c\n" in page.get_contents().get_data() for page in printed]  # Letters are made of curves.
    assert inked == [page < count for count in counts for page in range(count + count % 2)]


def test_any_screen_can_show_a_document_in_one_call(gui, screen, played, qtbot):
    seen = []
    gui.dialogs.expect(lambda dialog: seen.append((type(dialog), first_page(dialog.preview))))
    show_document(gui.context, lambda: house_rules_document(played))
    qtbot.waitUntil(lambda: bool(seen), timeout=60_000)
    assert seen[0][0] is PreviewDialog
    assert "House rules" in seen[0][1]


def test_a_new_league_has_a_draft_with_its_fixtures(gui, league):
    screen = gui.open(league, "reports")
    gui.settle()
    assert "draft" in screen.notice.text()
    assert "Matchday 1" in first_page(screen.documents.preview)
