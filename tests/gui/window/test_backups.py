import shutil

from PySide6.QtCore import Qt

from gui.window.backups_dialog import show_backups
from gui.window.check_file import check_file
from model.clubs.clubs import club
from model.league.backup import backups_of, set_second_folder
from model.league.calendar import open_round
from model.matches.evaluate import evaluate_round
from model.rounds.close import play_round
from model.store.backups import backup_folder, backups_in
from model.store.league_file import League
from tests.gui.cells import cell_texts
from tests.model.league.test_backup import damage
from tests.model.store.test_backup_changes import rename_and_back_up


def restore_newest(gui, seen):
    def choose(dialog):
        seen.extend([dialog.text.text(), *(row[1:] for row in cell_texts(dialog.table))])
        gui.qtbot.keyClick(dialog.table, Qt.Key.Key_Return)

    gui.dialogs.expect(choose)
    gui.dialogs.expect()
    gui.dialogs.expect()


def test_the_open_league_goes_back_to_a_backup(gui, league):
    play_round(league)
    gui.open(league, "round")
    seen = []
    restore_newest(gui, seen)
    show_backups(gui.context)
    gui.settle()
    assert seen[1:] == [["1", "1", "Before closing the round"]]
    assert open_round(gui.context.league).number == 1


def test_opening_a_damaged_file_offers_its_backup(gui, league):
    play_round(league)
    league.close()
    damage(league.path)
    seen = []
    restore_newest(gui, seen)
    gui.context.open_league(league.path)
    gui.qtbot.waitUntil(lambda: not gui.dialogs.answers and gui.context.has_league, timeout=30_000)
    assert "is damaged" in seen[0]
    assert open_round(gui.context.league).number == 1


def test_a_restore_that_fails_says_why_before_the_league_opens_again(gui, league):
    whole, _later = rename_and_back_up(league, 0), rename_and_back_up(league, 1)
    whole.unlink()
    gui.open(league, "round")
    said = []
    gui.dialogs.expect()
    gui.dialogs.expect()
    gui.dialogs.expect(lambda dialog: said.append(dialog.text.text()))
    show_backups(gui.context)
    gui.settle()
    assert "not in its folder" in said[0]
    assert gui.context.league.path == league.path


def test_the_backups_of_a_damaged_file_are_offered_again_if_one_fails(gui, league):
    rename_and_back_up(league, 0)
    rename_and_back_up(league, 1).write_bytes(b"cut short")
    league.close()
    restore_newest(gui, [])
    gui.dialogs.expect(lambda dialog: (dialog.table.select(lambda each: each.is_whole), dialog.accept()))
    gui.dialogs.expect()
    gui.dialogs.expect()
    show_backups(gui.context, league.path, "The file is damaged.")
    gui.settle()
    assert club(gui.context.league, 1).name == "Club of day 0"


def test_the_gm_can_have_every_match_replayed(gui, make_league):
    gui.open(make_league(4, rounds=1), "round")
    said = []
    gui.dialogs.expect(lambda dialog: said.append(dialog.text.text()))
    check_file(gui.context)
    gui.settle()
    assert said == ["Matches replayed: 6."]


def test_a_second_folder_gets_a_backup_at_once(gui, league, tmp_path):
    gui.open(league, "round")
    stick = tmp_path / "stick"
    stick.mkdir()

    def choose(dialog):
        gui.dialogs.choose_file(stick)
        dialog.choose.click()
        gui.settle()

    gui.dialogs.expect(choose)
    show_backups(gui.context)
    assert len(backups_in(backup_folder(league.path, stick))) == 1


def test_the_warning_of_an_unplugged_second_folder_outlasts_the_closing(gui, league, tmp_path):
    stick = tmp_path / "stick"
    stick.mkdir()
    set_second_folder(league, stick)
    stick.rmdir()
    evaluate_round(league)
    league.close()
    gui.context.open_league(league.path)
    closing = gui.go("closing")
    gui.settle()
    closing.close_button.click()
    gui.settle()
    gui.qtbot.waitUntil(gui.window.refusal.isVisible)
    assert gui.context.visit.place == "round"
    assert "out of reach" in gui.refusals[0]


def test_restoring_names_the_backup_and_the_round_that_it_replaces(gui, league):
    play_round(league)
    gui.open(league, "round")
    asked = []
    gui.dialogs.expect()
    gui.dialogs.expect(lambda dialog: (asked.append(dialog.text.text()), dialog.accept()))
    gui.dialogs.expect()
    show_backups(gui.context)
    gui.settle()
    assert "Season 1, round 1 · Before closing the round" in asked[0]
    kept = backups_of(league.path)[0]
    assert (kept.occasion, kept.season, kept.round) == ("restore", 1, 2)


def test_a_league_that_was_overwritten_while_open_is_offered_again(gui, league, tmp_path):
    league.close()
    newer = shutil.copy(league.path, tmp_path / "newer.league")
    with League.open(newer) as elsewhere:
        play_round(elsewhere)
    gui.context.open_league(league.path)
    gui.settle()
    shutil.copyfile(newer, league.path)
    said = []
    gui.dialogs.expect(lambda dialog: (said.append(dialog.text.text()), dialog.ok_button.click()))
    gui.context.go("clubs")
    gui.qtbot.waitUntil(lambda: bool(said) and gui.context.has_league)
    gui.settle()
    assert "has been replaced" in said[0]
    assert open_round(gui.context.league).number == 2


def test_opening_a_backup_of_changes_makes_a_league_file_from_it(gui, league, tmp_path):
    rename_and_back_up(league, 0)
    backup = rename_and_back_up(league, 1)
    gui.dialogs.expect()
    gui.dialogs.choose_file(tmp_path / "saved.league")
    gui.context.open_league(backup)
    gui.settle()
    assert gui.context.league.path == tmp_path / "saved.league"
    assert club(gui.context.league, 1).name == "Club of day 1"
