"""Setting up, fetching and answering, through the window."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from gui.shared.mail.account import mail_account
from gui.shared.mail.settings_dialog import MailSettingsDialog
from model.clubs.clubs import clubs
from model.clubs.squads import squad
from model.inbox.actions import receive, set_deadline
from model.inbox.mail_message import Mail
from model.inbox.overview import order_overview
from model.inbox.todos import open_todos
from model.league.calendar import last_closed_round, open_round
from model.mail_log.settings import MailSettings, set_mail_settings
from model.orders.store import stored_order
from model.report_data.press import press_items
from model.rounds.close import play_round
from reports.mail.passwords import store_password
from tests.gui.cells import cell_texts
from tests.gui.screens.mail.test_screen import click, opened, statuses, typing
from tests.reports.mail.imap_server import mail_from, reply_to
from tests.reports.mail.smtp_server import PASSWORD
from tests.reports.mail.test_answering import misspelt
from tests.reports.mail.test_fetch import counts, notice, order

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def online(league, mailbox):
    store_password(mailbox.set_up(league), PASSWORD)
    return league


def press(gui, key):
    gui.window.activateWindow()
    gui.qtbot.waitUntil(gui.window.isActiveWindow)
    gui.qtbot.keyClick(QApplication.focusWidget() or gui.window, key)
    gui.settle()
    gui.settle()


def writing(text, subject="", to=""):
    def answer(dialog):
        dialog.subject.setText(subject or dialog.subject.text())
        dialog.to.setCurrentText(to)
        dialog.words.insertPlainText(text)
        dialog.accept()

    return answer


def test_typing_the_address_fills_in_a_known_provider_but_never_replaces_own_servers(gui, league):
    gui.open(league, "round")
    dialog = MailSettingsDialog(gui.context)
    gui.qtbot.keyClicks(dialog.address, "ute@web.de")
    typed = dialog.typed()
    assert (str(typed.smtp), str(typed.imap), typed.user) == ("smtp.web.de:465", "imap.web.de:993", "ute")
    assert "POP3/IMAP" in dialog.notice.text()
    gui.qtbot.keyClicks(dialog.address, "sign")
    assert (dialog.typed().servers, dialog.typed().user) == ([], "ute@web.design")
    dialog.smtp.host.setText("own.example.org")
    dialog.address.setText("ute@gmx.de")
    assert [server.host for server in dialog.typed().servers] == ["own.example.org"]


def test_the_remedy_for_an_untrusted_certificate_is_named_once(gui, online, monkeypatch):
    gui.open(online, "round")
    monkeypatch.delenv("SSL_CERT_FILE")
    dialog = MailSettingsDialog(gui.context)
    dialog.check_button.click()
    gui.settle()
    assert [dialog.notice.text().count(words) for words in ("cannot be trusted", "computer's date")] == [2, 1]


def test_the_test_tries_both_directions_and_lists_the_folders(gui, online, smtp_server):
    gui.open(online, "round")
    dialog = MailSettingsDialog(gui.context)
    smtp_server.answers["AUTH"] = "535 5.7.8 No"
    dialog.check_button.click()
    gui.settle()
    sending, fetching = dialog.notice.text().splitlines()
    assert (sending.startswith("Sending fails."), "app password" in sending) == (True, True)
    assert (fetching.startswith("Fetching works."), dialog.folder.findText("Gesendet") >= 0) == (True, True)


@pytest.mark.parametrize("known_in_advance", [True, False])
def test_an_account_that_takes_no_password_is_offered_drafts(
    gui, online, smtp_server, tmp_path, known_in_advance
):
    smtp_server.answers["AUTH"], said = "535 5.7.139 Authentication unsuccessful", []
    if known_in_advance:
        set_mail_settings(online, MailSettings(address="ute@outlook.com"))
    else:
        gui.dialogs.expect()
    outbox = opened(gui, online, None, "reminder").reminders
    gui.dialogs.expect(lambda dialog: (said.append(dialog.text.text()), dialog.accept()))
    gui.dialogs.choose_file(tmp_path)
    click(gui, outbox.send_button)
    assert "not even an app password" in said[0]
    assert statuses(outbox) == ["as a draft"] * 4


def test_one_key_fetches_and_the_password_is_asked_for_only_once(gui, league, mailbox):
    mailbox.set_up(league, auto_receipts=True)
    screen = gui.open(league, "round")
    gui.dialogs.expect(typing(PASSWORD))
    for club in clubs(league)[:2]:
        mailbox.deliver(order(club))
        press(gui, Qt.Key.Key_F9)
    assert gui.toasts == ["1 new order. 1 receipt sent."] * 2
    assert not screen.mail.isVisible()
    league.undo()
    assert screen.mail.waiting.text() == "1 fetched mail is not in the inbox."
    click(gui, screen.mail.take_button)
    assert (counts(league), screen.mail.isVisible()) == ([1, 1, 0, 0], False)


def test_the_timer_fetches_only_when_asked_to_and_gives_up_on_a_wrong_password(gui, online, mailbox):
    screen, account = gui.open(online, "round"), mail_account(gui.context)

    def tick():
        account.timer.timeout.emit()
        gui.settle()
        gui.settle()

    assert not account.timer.isActive()
    settings = mailbox.set_up(online, fetch_minutes=5)
    assert (account.timer.isActive(), account.timer.interval()) == (True, 300_000)
    mailbox.deliver(order(clubs(online)[0]))
    tick()
    assert (counts(online), gui.toasts) == ([1, 0, 0, 0], ["1 new order."])
    online.undo()
    tick()
    assert counts(online) == [0] * 4
    store_password(settings, "wrong")
    tick()
    assert "did not accept" in screen.mail.trouble.text()
    account.timer.timeout.emit()
    assert not account.is_fetching


def test_reminders_are_offered_when_the_deadline_nears_and_a_bounce_is_named(
    gui, online, mailbox, smtp_server
):
    first, second, *others = clubs(online)
    receive(online, [Mail("a", f"Club: {first.name}\nPress: Hello.")])
    set_deadline(online, datetime.now(UTC) + timedelta(days=5))
    screen = gui.open(online, "round")
    gui.settle()
    assert not screen.mail.remind_button.isVisible()
    set_deadline(online, datetime.now(UTC) + timedelta(days=1))
    gui.settle()
    assert screen.mail.remind_button.isVisible()
    gui.dialogs.expect()
    click(gui, screen.mail.remind_button)
    assert smtp_server.recipients == [club.manager.email for club in (second, *others)]
    assert not screen.mail.remind_button.isVisible()
    mailbox.deliver(notice(smtp_server.mails[0]))
    press(gui, Qt.Key.Key_F9)
    assert screen.mail.bounces.text() == f"Your mail did not reach: {second.name}."
    page = gui.go("club", second.id, True).mail
    assert sorted(row[-1] for row in cell_texts(page.table)) == ["bounce", "not delivered"]


def test_the_ask_key_sends_the_question_and_the_answer_settles_it(gui, online, mailbox, smtp_server):
    club = clubs(online)[0]
    player = squad(online, club.id)[5]
    mailbox.deliver(mail_from(club.manager.email, f"Train: {misspelt(player)}"))
    gui.open(online, "round")
    press(gui, Qt.Key.Key_F9)
    gui.go("inbox", club.id)
    gui.dialogs.expect()
    press(gui, Qt.Key.Key_F4)
    (question,) = smtp_server.mails
    assert (question.body.count("Hello"), misspelt(player) in question.body) == (1, True)
    assert [each.state for each in order_overview(online).clubs[0].messages] == ["asked"]
    mailbox.deliver(reply_to(question, "1"))
    gui.go("round")
    press(gui, Qt.Key.Key_F9)
    assert gui.toasts[-1] == "1 question is answered."
    assert [each.state for each in order_overview(online).clubs[0].messages] == ["read"]


def test_the_next_order_opens_once_the_question_has_left(gui, online, smtp_server):
    first, second, third = clubs(online)[:3]
    receive(online, [Mail("a", "Train: Xaver Qux", club.manager.email) for club in (first, second, third)])
    inbox = gui.open(online, "inbox", first.id)
    gui.dialogs.expect()
    press(gui, Qt.Key.Key_F4)
    assert (smtp_server.recipients, inbox.message.review.club.id) == ([first.manager.email], second.id)


def test_an_unknown_name_in_a_row_is_offered_the_free_players_of_that_row(gui, league):
    club = clubs(league)[0]
    strikers = [player for player in squad(league, club.id) if "S" in player.rows]
    named, *free = sorted(strikers, key=lambda player: -player.level)
    receive(league, [Mail("a", f"Matchday 1\nS: Bomber, {named.name}", club.manager.email)])
    bar = gui.open(league, "inbox", club.id).message.bar
    offered = {each.text()[4:]: each for each in bar.buttons}
    assert [player for player in (named, *free) if player.name in offered] == free[:4]
    click(gui, offered[free[0].name])
    lineup = stored_order(league, open_round(league).id, club.id).lineups["matchday 1"]
    assert list(lineup.in_row("S")) == [free[0].id, named.id]


def test_mail_that_is_fetched_after_the_last_round_comes_in_when_the_season_is_ended(gui, online, mailbox):
    club = clubs(online)[0]
    while open_round(online):
        play_round(online)
    mailbox.deliver(mail_from(club.manager.email, "Press: A new season!"))
    screen = gui.open(online, "round")
    press(gui, Qt.Key.Key_F9)
    assert screen.mail.waiting.text() == "1 mail waits for the next round."
    press(gui, Qt.Key.Key_F5)
    ending = gui.window.current
    for _step in range(ending.steps.count()):
        click(gui, ending.next_button)
    assert stored_order(online, open_round(online).id, club.id).press == "A new season!"
    assert not gui.go("round").mail.waiting.isVisible()


def test_the_attached_order_page_opens_in_the_browser(gui, make_league, monkeypatch):
    league, pages = make_league(4, rounds=1), []
    monkeypatch.setattr(
        "gui.screens.mail.recipients.QDesktopServices.openUrl",
        lambda url: pages.append(Path(url.toLocalFile()).read_bytes()) or True,
    )
    recipients = opened(gui, league).report.recipients
    club = clubs(league)[1]
    gui.qtbot.keyClick(recipients.table, Qt.Key.Key_Down)
    click(gui, recipients.letter.attachments.itemAt(2).widget())
    assert [f"<title>{club.name} ·".encode() in page for page in pages] == [True]


def test_after_a_click_on_the_texts_tab_the_gm_types_his_editorial(gui, make_league):
    screen = gui.open(make_league(4, rounds=1), "reports")
    bar = screen.tabs.tabBar()
    place = bar.tabRect(screen.tabs.indexOf(screen.texts)).center()
    gui.qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=place)
    gui.settle()
    gui.qtbot.keyClicks(QApplication.focusWidget(), "Hello")
    assert screen.texts.text.toPlainText() == "Hello"
    screen.texts.store()


def test_answering_a_message_ticks_it_and_shows_on_the_clubs_page(gui, online, mailbox, smtp_server):
    club = clubs(online)[0]
    mailbox.deliver(
        mail_from(club.manager.email, "Message: When is the cup final?", Message_ID="<q@home.test>")
    )
    screen = gui.open(online, "round")
    press(gui, Qt.Key.Key_F9)
    gui.dialogs.expect()  # A reply without a word of his own is not sent.
    click(gui, screen.todos.answer_button)
    gui.dialogs.expect(writing("In <b>May</b>."))
    click(gui, screen.todos.answer_button)
    (reply,) = smtp_server.mails
    assert (reply.message["In-Reply-To"], open_todos(online)) == ("<q@home.test>", [])
    page = gui.go("club", club.id, True).mail
    assert [row[1:] for row in cell_texts(page.table)] == [["Re: Zug", "sent"], ["Zug", "received"]]
    assert (page.text.toPlainText(), gui.refusals) == (reply.body, [])
    assert "In <b>May</b>." in reply.body


def test_a_circular_goes_to_one_division_and_is_kept_if_the_server_is_down(gui, make_league, smtp_server):
    league = make_league(4, 4)
    set_mail_settings(league, smtp_server.settings)
    store_password(smtp_server.settings, PASSWORD)
    outbox, lower = opened(gui, league, None, "letter").letters, clubs(league)[4:]
    gui.dialogs.expect(writing("We pause for Easter.", "Easter", f"Division: {lower[0].division}"))
    click(gui, outbox.write_button)
    assert smtp_server.recipients == [club.manager.email for club in lower]
    smtp_server.stop()
    gui.dialogs.expect(writing("A long letter.", "News"))
    click(gui, outbox.write_button)
    assert (statuses(outbox), "cannot be reached" in gui.refusals[0]) == (["to send"] * 8, True)


def test_a_personal_note_and_the_proposed_deadline_go_with_the_report(gui, make_league):
    league = make_league(4, rounds=1)
    outbox = opened(gui, league).report
    gui.dialogs.expect(lambda d: (d.findChild(QPlainTextEdit).setPlainText("Happy birthday!"), d.accept()))
    click(gui, outbox.note_button)
    click(gui, outbox.deadline.take_button)
    assert ["Happy birthday!" in letter.body for letter in outbox.mailing.letters] == [
        True,
        False,
        False,
        False,
    ]
    assert datetime.fromisoformat(open_round(league).deadline) > datetime.now(UTC) + timedelta(days=6)


def test_press_items_are_decided_with_one_key_each_or_all_at_once(gui, league):
    receive(league, [Mail("a", f"Club: {club.name}\nPress: Hello.") for club in clubs(league)])
    play_round(league)
    screen = gui.open(league, "round")
    gui.settle()

    def decide(dialog):
        gui.qtbot.waitUntil(dialog.isActiveWindow)
        for key in (Qt.Key.Key_Return, Qt.Key.Key_Delete):
            gui.qtbot.keyClick(dialog.table, key)
        gui.qtbot.keyClick(dialog.table, Qt.Key.Key_Return, CTRL)

    gui.dialogs.expect(decide)
    click(gui, screen.press_button)
    decided = [item.status for item in press_items(league, last_closed_round(league).id)]
    assert (decided, league.undo_name()) == (
        ["approved", "rejected", "approved", "approved"],
        "Approve all press items",
    )
    assert not screen.press_button.isVisible()
