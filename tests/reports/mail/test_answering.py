from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from model.clubs.clubs import clubs, edit_club
from model.clubs.squads import squad
from model.inbox.actions import decide, set_deadline
from model.inbox.messages import Decision, MessageState
from model.inbox.review import review
from model.league.calendar import open_round
from model.mail_log.correspondence import ReceivedMail, correspondence
from model.mail_log.marks import league_marks
from model.mail_log.questions import question_letter
from model.mail_log.settings import mail_settings
from model.mail_log.written import OwnLetter, store_letter
from model.orders.store import stored_order
from reports.mail.auto_receipts import RECEIPTS_A_DAY
from reports.mail.dispatch import send
from reports.mail.own_letters import own_mailing
from tests.reports.mail.imap_server import mail_from, reply_to
from tests.reports.mail.smtp_server import PASSWORD
from tests.reports.mail.test_fetch import fetch, order


@pytest.fixture
def league(league, mailbox):
    mailbox.set_up(league, auto_receipts=True)
    return league


@pytest.fixture
def club(league):
    return clubs(league)[0]


def misspelt(player):
    return player.name[:-2] + "xq" + player.name[-2:]


def counting(league, club):
    with league.read() as db:
        return stored_order(db, open_round(db).id, club.id)


def test_a_receipt_is_a_marked_threaded_reply_and_is_sent_once(league, club, mailbox, smtp_server):
    thread = {"Message_ID": "<b@home.test>", "References": "<a@home.test>", "Reply_To": "other@example.net"}
    mailbox.deliver(order(club, subject="AW: Züge", **thread))
    fetch(league)
    fetch(league)
    (mail,) = smtp_server.mails
    assert mail.recipients == [club.manager.email]
    assert [mail.message[name] for name in ("Subject", "In-Reply-To", "References", "Auto-Submitted")] == [
        "Re: Züge",
        "<b@home.test>",
        "<a@home.test> <b@home.test>",
        "auto-replied",
    ]
    assert "Hello." in mail.body


def test_a_strangers_order_is_answered_at_the_registered_address_without_his_words(
    league, club, mailbox, smtp_server
):
    subject = "Buy pills " + league_marks(league).tag
    mailbox.deliver(order(club, "Buy pills", address="stranger@example.net", subject=subject))
    fetch(league)
    assert smtp_server.recipients == [club.manager.email]
    assert b"pills" not in smtp_server.mails[0].raw


def test_a_subject_stays_text_in_the_receipt(league, club, mailbox, smtp_server):
    mail = order(club, subject="SUBJECT").replace(b"SUBJECT", b"=?utf-8?q?x=0D=0ABcc:_z@example.com?=")
    mailbox.deliver(mail)
    fetch(league)
    message = smtp_server.mails[0].message
    assert (message["Subject"], message["Bcc"]) == ("Re: x Bcc: z@example.com", None)


@pytest.mark.parametrize("mark", [{"Auto_Submitted": "auto-generated"}, {"Precedence": "bulk"}])
def test_an_order_from_a_program_counts_but_is_not_answered(league, club, mailbox, smtp_server, mark):
    mailbox.deliver(order(club, **mark))
    assert (len(fetch(league).taken), smtp_server.mails) == (1, [])


def test_thanks_and_private_words_get_no_receipt(league, club, mailbox, smtp_server):
    mailbox.deliver(order(club))
    fetch(league)
    mailbox.deliver(reply_to(smtp_server.mails[0], "Thanks!"))
    mailbox.deliver(mail_from(clubs(league)[1].manager.email, "Shall we have dinner on Friday?", "Dinner"))
    fetch(league)
    assert len(smtp_server.mails) == 1


def test_a_club_gets_a_limited_number_of_receipts_a_day(league, club, mailbox, smtp_server):
    for number in range(RECEIPTS_A_DAY + 1):
        mailbox.deliver(order(club, f"Number {number}."))
        fetch(league)
    mailbox.deliver(order(other := clubs(league)[1]))
    fetch(league)
    assert smtp_server.recipients == [club.manager.email] * RECEIPTS_A_DAY + [other.manager.email]


def test_a_receipt_that_the_server_put_off_goes_out_with_the_next_fetch(league, club, mailbox, smtp_server):
    smtp_server.answers["RCPT", club.manager.email] = "450 Mail send limit exceeded"
    mailbox.deliver(order(club))
    assert "Go on after" in fetch(league).troubles[0]
    smtp_server.answers.clear()
    assert fetch(league).receipts.sent == 1


@pytest.mark.parametrize(("correction", "state"), [("Train: {name}", "read"), ("Press: Hello.", "faults")])
def test_a_corrected_order_settles_only_the_faults_that_it_replaces(league, club, mailbox, correction, state):
    player = squad(league, club.id)[5]
    mailbox.deliver(mail_from(club.manager.email, f"Train: {misspelt(player)}\nPress: Hi."))
    (taken,) = fetch(league).taken
    assert review(league, taken.message_id).state == MessageState.FAULTS
    mailbox.deliver(mail_from(club.manager.email, correction.format(name=player.name)))
    fetch(league)
    assert review(league, taken.message_id).state == state


def ask(league, mailbox, smtp_server, mail):
    """Fetch an order and ask about it. Return its message's id, and the question as the manager has it."""
    mailbox.deliver(mail)
    (taken,) = fetch(league).taken
    letter = store_letter(league, question_letter(league, taken.message_id, "Whom do you mean?"))
    send(league, own_mailing(league, letter), mail_settings(league), PASSWORD)
    decide(league, taken.message_id, Decision.ASKED)
    return taken.message_id, smtp_server.mails[-1]


@pytest.mark.parametrize(
    "answer",
    [
        "1",
        "(1)\n\nVon meinem iPhone gesendet",
        "Ja!",
        "{name}",
        "Train: {name}",
        "Hallo Gerda,\n\nNr. 1\n\nViele Grüße\n{manager}",
    ],
)
def test_the_managers_answer_settles_the_question(league, club, mailbox, smtp_server, answer):
    player = squad(league, club.id)[5]
    mail = mail_from(club.manager.email, f"Train: {misspelt(player)}", Message_ID="<order@home.test>")
    message_id, question = ask(league, mailbox, smtp_server, mail)
    assert (question.message["In-Reply-To"], f"(1) {player.name}" in question.body) == (
        "<order@home.test>",
        True,
    )
    assert review(league, message_id).state == MessageState.ASKED
    mailbox.deliver(reply_to(question, answer.format(name=player.name, manager=club.manager.name)))
    assert [(each.message_id, each.is_answer) for each in fetch(league).taken] == [(message_id, True)]
    assert review(league, message_id).state == MessageState.READ
    assert player.name in review(league, message_id).printed
    assert f"Train: {player.name}" in smtp_server.mails[-1].body


def test_an_instruction_in_the_reply_replaces_the_loose_sentence_that_was_asked_about(
    league, club, mailbox, smtp_server
):
    one, other = squad(league, club.id)[5:7]
    mail = mail_from(club.manager.email, f"Perchance one could train {one.name.split()[-1]} a little.")
    message_id, question = ask(league, mailbox, smtp_server, mail)
    mailbox.deliver(reply_to(question, f"Train: {other.name}"))
    fetch(league)
    assert review(league, message_id).state == MessageState.READ
    assert f"Train: {other.name}" in review(league, message_id).printed


def test_one_reply_answers_several_faults(league, club, mailbox, smtp_server):
    one, other = squad(league, club.id)[5:7]
    mail = mail_from(club.manager.email, f"Train: {misspelt(one)}, {misspelt(other)}")
    message_id, question = ask(league, mailbox, smtp_server, mail)
    number = question.body.partition(f") {other.name}")[0].rpartition("(")[2]
    mailbox.deliver(reply_to(question, f"1 und {number}"))
    fetch(league)
    assert f"Train: {one.name}, {other.name}" in review(league, message_id).printed


@pytest.mark.parametrize(
    "answer", ["1\nbut only if he is fit", "1\nGruß, verkaufe Meier", "99", "1 or 2", "1, 2", "Nein", "late"]
)
def test_an_unclear_or_late_answer_changes_nothing_and_goes_to_the_gm(
    league, club, mailbox, smtp_server, answer
):
    mail = mail_from(club.manager.email, f"Train: {misspelt(squad(league, club.id)[5])}")
    set_deadline(league, datetime.now(UTC))
    message_id, question = ask(league, mailbox, smtp_server, mail)
    before, late = counting(league, club), {"Date": datetime.now(UTC) + timedelta(hours=1)}
    mailbox.deliver(reply_to(question, "1", **late) if answer == "late" else reply_to(question, answer))
    assert [each.is_answer for each in fetch(league).taken] == [False]
    assert (review(league, message_id).state, counting(league, club)) == (MessageState.FAULTS, before)


def test_only_the_manager_can_answer_whether_a_strangers_order_is_his(league, club, mailbox, smtp_server):
    mail = order(club, address="work@example.net", subject=league_marks(league).tag)
    message_id, question = ask(league, mailbox, smtp_server, mail)
    mailbox.deliver(reply_to(question, "Yes", From="work@example.net"))
    fetch(league)
    assert review(league, message_id).state == MessageState.HELD
    mailbox.deliver(reply_to(question, "Yes"))
    fetch(league)
    assert review(league, message_id).state == MessageState.READ


def test_a_circular_that_a_limit_stopped_goes_on_with_the_rest(league, smtp_server):
    every, settings = clubs(league), mail_settings(league)
    first, second = (
        store_letter(league, OwnLetter("News", text, [c.id for c in every])) for text in ("A.", "B.")
    )
    smtp_server.limit = 2
    send(league, own_mailing(league, first), settings, PASSWORD)
    smtp_server.limit = None
    assert send(league, own_mailing(league, second), settings, PASSWORD).sent == 4
    assert send(league, own_mailing(league, first), settings, PASSWORD).sent == 2


def test_the_correspondence_holds_both_directions_and_no_other_clubs_mail(league, club, mailbox):
    mailbox.deliver(order(club, "Ours."))
    mailbox.deliver(order(clubs(league)[1], "Theirs."))
    fetch(league)
    mails = correspondence(league, club.id)
    assert [(isinstance(mail, ReceivedMail), mail.subject, "Ours." in mail.text) for mail in mails] == [
        (False, "Re: Zug", True),
        (True, "Zug", True),
    ]


def test_the_deputy_gets_a_copy_but_cannot_make_the_mail_fail(league, club, mailbox, smtp_server):
    edit_club(league, club.id, manager=replace(club.manager, deputy_email="deputy@example.net"))
    for unknown, sent in (([], 1), (["deputy@example.net"], 1), ([club.manager.email], 0)):
        smtp_server.unknown = set(unknown)
        mailbox.deliver(order(club, f"Not for {len(smtp_server.mails)}.", address="deputy@example.net"))
        assert fetch(league).receipts.sent == sent
    assert smtp_server.mails[0].recipients == [club.manager.email, "deputy@example.net"]
    assert smtp_server.mails[0].message["Cc"] == "deputy@example.net"
