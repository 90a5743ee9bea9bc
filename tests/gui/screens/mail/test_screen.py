from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from gui.shared.document_preview import PreviewDialog
from model.clubs.clubs import clubs
from model.inbox.actions import receive
from model.inbox.forms import order_form
from model.inbox.mail_message import Mail
from model.league.calendar import season_rounds
from model.ledger.accounts import book
from model.mail_log.settings import mail_settings, set_mail_settings
from reports.mail.passwords import store_password, stored_password
from tests.gui.cells import cell_texts
from tests.reports.mail.smtp_server import PASSWORD, USER


@pytest.fixture
def played(make_league, smtp_server):
    league = make_league(4, rounds=1)
    set_mail_settings(league, smtp_server.settings)
    return league


def opened(gui, league, *arguments):
    screen = gui.open(league, "mail", *arguments)
    gui.settle()
    return screen


def click(gui, button):
    assert button.isEnabled()
    gui.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
    gui.settle()
    gui.settle()


def typing(password, keep=False):
    def answer(dialog):
        assert dialog.password.isVisible()
        dialog.password.setText(password)
        dialog.keep.setChecked(keep)
        dialog.accept()

    return answer


def statuses(outbox):
    return [row[-1] for row in cell_texts(outbox.recipients.table)]


def test_the_preview_shows_who_gets_what_and_one_action_sends_it(gui, played, smtp_server):
    outbox = opened(gui, played).report
    assert cell_texts(outbox.recipients.table) == [
        [c.name, c.manager.email, "to send"] for c in clubs(played)
    ]
    gui.qtbot.keyClick(outbox.recipients.table, Qt.Key.Key_Down)
    shown = outbox.recipients.letter.text.toPlainText()
    gui.dialogs.expect(typing(PASSWORD))
    click(gui, outbox.send_button)
    assert smtp_server.mails[1].body == shown
    assert (statuses(outbox), gui.toasts) == (["sent"] * 4, ["4 mails sent."])
    assert not outbox.send_button.isEnabled()
    assert stored_password(smtp_server.settings) is None


def test_a_report_without_a_deadline_is_pointed_out_until_one_is_set(gui, played):
    outbox, said = opened(gui, played).report, []
    gui.dialogs.expect(lambda dialog: said.append(dialog.notice.text()))
    click(gui, outbox.send_button)
    assert "names no deadline" in said[0]
    gui.dialogs.expect()
    click(gui, outbox.deadline.button)
    assert not outbox.deadline.isVisible()
    assert "will announce it" not in outbox.recipients.letter.text.toPlainText()


def test_a_wrong_password_is_asked_for_again_and_only_the_right_one_is_kept(gui, played, smtp_server):
    outbox = opened(gui, played, None, "reminder").reminders
    said = []
    gui.dialogs.expect(typing("wrong", keep=True))
    gui.dialogs.expect(
        lambda d: (
            said.append((d.notice.text(), stored_password(smtp_server.settings))),
            typing(PASSWORD, True)(d),
        )
    )
    click(gui, outbox.send_button)
    assert "did not accept" in said[0][0]
    assert (said[0][1], stored_password(smtp_server.settings), len(smtp_server.mails)) == (None, PASSWORD, 4)


def test_a_kept_password_is_not_sent_to_another_server(gui, played, smtp_server, start_smtp_server):
    store_password(smtp_server.settings, PASSWORD)
    other = start_smtp_server()
    set_mail_settings(played, other.settings)
    outbox = opened(gui, played, None, "reminder").reminders
    gui.dialogs.expect()  # The dialog is confirmed without a password.
    click(gui, outbox.send_button)
    assert (other.passwords, other.mails) == ([], [])


def test_after_a_broken_connection_the_button_sends_what_is_missing(gui, played, smtp_server):
    store_password(smtp_server.settings, PASSWORD)
    outbox, smtp_server.hang_up_after = opened(gui, played, None, "reminder").reminders, 2
    gui.dialogs.expect()
    click(gui, outbox.send_button)
    assert statuses(outbox) == ["sent", "sent", "broken off", "to send"]
    assert "broke off" in outbox.trouble.text()
    assert outbox.send_button.text() == "Send the 2 missing mails…"
    smtp_server.hang_up_after = None
    gui.dialogs.expect()
    click(gui, outbox.send_button)
    assert smtp_server.recipients == [club.manager.email for club in clubs(played)]
    assert not outbox.trouble.isVisible()


def test_drafts_then_a_correction_and_both_editions_in_the_archive(gui, played, tmp_path):
    screen = opened(gui, played)
    outbox, club = screen.report, clubs(played)[0]
    gui.dialogs.choose_file(tmp_path)
    click(gui, outbox.drafts_button)
    assert (len(list(tmp_path.glob("*/*.eml"))), statuses(outbox)) == (4, ["as a draft"] * 4)
    assert not outbox.advice.isVisible()
    book(played, club.id, "cash", 50, "A prize")
    gui.settle()
    assert "changed since edition 1" in outbox.advice.text()
    gui.dialogs.expect(lambda dialog: (dialog.note.setPlainText("A prize was missing."), dialog.accept()))
    click(gui, outbox.correct_button)
    assert (outbox.edition.text(), statuses(outbox)) == ("Edition 2", ["to send"] * 4)
    gui.dialogs.expect()
    next(action for action in outbox.more.actions() if action.text() == "Mark all as delivered…").trigger()
    gui.settle()

    screen.tabs.setCurrentWidget(screen.archive)
    archive, seen = screen.archive, []
    assert (archive.editions.count(), statuses(archive)) == (2, ["delivered by you"] * 4)
    gui.qtbot.keyClick(archive.editions, Qt.Key.Key_Down)
    assert statuses(archive) == ["as a draft"] * 4
    gui.dialogs.expect(seen.append)
    click(gui, archive.recipients.letter.attachments.itemAt(1).widget())
    gui.qtbot.waitUntil(lambda: bool(seen))
    assert isinstance(seen[0], PreviewDialog)


def test_the_first_sending_asks_for_the_settings_and_tests_them(gui, league, smtp_server):
    outbox = opened(gui, league, None, "reminder").reminders

    def fill_in(dialog):
        assert dialog.smtp.host.text() == ""
        for field, text in ((dialog.address, USER), (dialog.smtp.host, "127.0.0.1"), (dialog.user, USER)):
            field.setText(text)
        dialog.smtp.port.setValue(smtp_server.settings.port)
        for password, words in (("wrong", "did not accept"), (PASSWORD, "Sending works")):
            dialog.password.setText(password)
            click(gui, dialog.check_button)
            assert words in dialog.notice.text()
        assert smtp_server.mails == []
        dialog.accept()

    gui.dialogs.expect(fill_in)
    gui.dialogs.expect()
    click(gui, outbox.send_button)
    assert mail_settings(league) == replace(smtp_server.settings, name="")
    assert len(smtp_server.mails) == 4
    assert PASSWORD.encode() not in league.path.read_bytes()


def test_the_inbox_leads_to_receipts_and_reminders(gui, league):
    first, *others = clubs(league)
    receive(league, [Mail("a", order_form(league, first.id), first.manager.email)])
    gui.open(league, "inbox")
    for name, expected in (("receipts_button", [first]), ("reminders_button", others)):
        click(gui, getattr(gui.go("inbox"), name))
        table = gui.window.current.tabs.currentWidget().recipients.table
        assert [row[0] for row in cell_texts(table)] == [club.name for club in expected]


def test_before_the_first_closing_the_screen_says_why_there_is_no_report(gui, league):
    outbox = opened(gui, league).report
    assert "No round has been closed" in outbox.empty.title.text()
    assert not outbox.send_button.isEnabled()


def test_the_reports_screen_hands_over_the_round_that_it_shows(gui, make_league):
    league = make_league(4, rounds=2)
    click(gui, gui.open(league, "reports", season_rounds(league)[0].id).send_button)
    assert gui.window.current.report.mailing.title == "Season 1, round 1"


def test_typing_after_edit_manager_does_not_rename_the_club(gui, played):
    screen, focused = opened(gui, played), []
    gui.dialogs.expect(lambda dialog: focused.append(dialog.focusWidget() is dialog.email))
    buttons = screen.findChildren(QPushButton)
    click(gui, next(each for each in buttons if each.text() == "Edit manager…" and each.isVisible()))
    assert focused == [True]
