import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from model.clubs.clubs import Contact, club, clubs
from model.clubs.codes import club_codes
from model.clubs.squads import FACTS, SPECIAL_FACTS, YELLOW_FACTS, player_view, squad
from model.league.settings import league_row
from model.report_data.club_articles import club_articles
from model.report_data.german_articles import ClubArticle
from tests.gui.cells import cell_texts


@pytest.fixture
def played(make_league):
    return make_league(4, rounds=1)


def test_a_link_opens_its_club_and_the_arrow_keys_the_next(gui, league, qtbot):
    every = clubs(league)
    screen = gui.open(league, "club", every[1].id)
    assert screen.title.title.text() == every[1].name
    qtbot.keyClick(screen.list, Qt.Key.Key_Down)
    assert [view.player for view in screen.squad.table.rows] == list(squad(league, every[2].id))
    gui.go("lineups")
    gui.context.back()
    assert screen.title.title.text() == every[2].name


def test_a_bad_address_is_refused_in_the_dialog_with_nothing_lost(gui, league):
    screen = gui.open(league, "clubs")

    def edit(dialog):
        dialog.name.setText("FC <Nord> & Süd")
        dialog.manager.setText("Anke Brück")
        dialog.email.setText("anke at home")
        dialog.by_post.setChecked(True)
        dialog.address.setPlainText("Weg 1\n12345 Ort")
        dialog.doctor.setChecked(True)
        dialog.masseur.setChecked(False)
        dialog.ok_button.click()
        assert "not an e-mail address" in dialog.notice.text()
        assert league.undo_name() is None
        dialog.email.setText("anke@example.org")
        dialog.ok_button.click()

    gui.dialogs.expect(edit)
    screen.edit_button.click()
    stored = club(league, screen.club_id)
    assert stored.manager == Contact("Anke Brück", "anke@example.org", "Weg 1\n12345 Ort", True)
    assert (stored.doctor, stored.masseur) == (True, False)
    assert screen.title.title.text() == "FC <Nord> & Süd"


def test_a_german_league_sets_a_clubs_article_in_the_same_undo_step(gui, league):
    def edit(dialog):
        assert dialog.form.isRowVisible(dialog.article)
        dialog.name.setText("Alm Devils")
        dialog.article.setCurrentText("Plural, as in “die Kickers siegen”")
        dialog.ok_button.click()

    with league.step("Edit league") as db:
        league_row(db).language = "de"
    screen = gui.open(league, "clubs")
    gui.dialogs.expect(edit)
    screen.edit_button.click()
    assert club_articles(league).chosen == {screen.club_id: ClubArticle.PLURAL}
    league.undo()
    assert club_articles(league).chosen == {}
    assert club(league, screen.club_id).name != "Alm Devils"


def test_a_player_is_added_moved_and_removed_by_keyboard(gui, league, qtbot):
    screen = gui.open(league, "clubs")
    table, before = screen.squad.table, squad(league, screen.club_id)
    table.setFocus()

    def add(dialog):
        dialog.fields["name"].setText("Đorđe Neu")
        dialog.fields["rows"].setCurrentText("VM")
        dialog.fields["level"].setValue(8)
        qtbot.keyClick(dialog.fields["name"], Qt.Key.Key_Return)

    gui.dialogs.expect(add)
    qtbot.keyClick(table, Qt.Key.Key_Insert)
    with qtbot.waitActive(gui.window):
        gui.window.activateWindow()
    qtbot.keyClick(table, Qt.Key.Key_Up, Qt.KeyboardModifier.ControlModifier)
    added = squad(league, screen.club_id)[-2]
    assert (added.name, added.data) == ("Đorđe Neu", "VM I 8")
    gui.dialogs.expect()
    qtbot.keyClick(table, Qt.Key.Key_Delete)
    assert squad(league, screen.club_id) == before


def test_once_play_has_begun_the_hoeness_flag_needs_a_note(gui, played):
    screen = gui.open(played, "clubs")
    screen.squad.table.setCurrentIndex(screen.squad.table.source.index(0, 0))
    player = screen.squad.table.current.player

    def flag(dialog):
        assert set(dialog.fields) == set(FACTS) - {*SPECIAL_FACTS, *YELLOW_FACTS}
        dialog.fields["hoeness"].click()
        dialog.ok_button.click()
        assert "Write a note" in dialog.notice.text()
        assert dialog.focusWidget() is dialog.note
        dialog.note.setText("Missed in the old league")
        dialog.ok_button.click()

    gui.dialogs.expect(flag)
    screen.squad.buttons["edit"].click()
    assert player_view(played, player.id).player.hoeness
    assert cell_texts(screen.squad.table)[0][0].endswith("Hoeneß")


def test_removing_the_last_keeper_needs_a_note_and_brings_a_warning(gui, played):
    screen = gui.open(played, "clubs")

    def explain(dialog):
        assert not dialog.ok_button.isEnabled()
        dialog.findChild(QLineEdit).setText("Left")
        dialog.ok_button.click()

    for keeper in [player for player in squad(played, screen.club_id) if player.rows == "T"]:
        number = [view.player.id for view in screen.squad.table.rows].index(keeper.id)
        screen.squad.table.setCurrentIndex(screen.squad.table.source.index(number, 0))
        gui.dialogs.expect(explain)
        screen.squad.buttons["trash"].click()
    assert "no keeper" in screen.squad.warning.text()


def test_the_matches_tab_says_how_each_went_for_the_club(gui, played):
    screen = gui.open(played, "clubs")
    screen.tabs.setCurrentWidget(screen.matches)
    first = screen.matches.table.rows[0]
    lead = (first.result.home_goals - first.result.away_goals) * (
        1 if first.home.id == screen.club_id else -1
    )
    assert cell_texts(screen.matches.table)[0][-1] == ("won" if lead > 0 else "lost" if lead else "drawn")


def test_the_list_narrows_to_a_division_and_a_link_widens_it_again(gui, make_league, qtbot):
    league = make_league(4, 4)
    screen, every = gui.open(league, "clubs"), clubs(league)
    qtbot.keyClick(screen.division, Qt.Key.Key_End)
    assert (screen.list.rows, screen.club_id) == (every[4:], every[4].id)
    gui.go("club", every[0].id)
    assert (screen.list.rows, screen.club_id) == (every, every[0].id)

    assert (screen.list.rows, screen.club_id) == (every, every[0].id)


def test_the_code_is_shown_and_is_renewed_only_on_purpose(gui, league, qtbot):
    screen = gui.open(league, "clubs")
    code, shown = club_codes(league)[screen.club_id], []

    def read_and_press_enter(dialog):
        shown.append(dialog.text.text())
        qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)

    gui.dialogs.expect(read_and_press_enter)
    screen.code_button.click()
    assert code in shown[0]
    assert club_codes(league)[screen.club_id] == code
    gui.dialogs.expect(lambda dialog: dialog.ok_button.click())
    screen.code_button.click()
    assert club_codes(league)[screen.club_id] != code
