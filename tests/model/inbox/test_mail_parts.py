"""An order may hide in any part of a mail, and a reply may only seem to give one."""

import pytest

from model.inbox.actions import decide, receive
from model.inbox.mail_files import unpack_files
from model.inbox.mail_message import Mail
from model.inbox.messages import Decision, MessageState
from model.inbox.review import review
from model.orders.order import Bid
from tests.model.inbox.posting import Manager, day
from tests.model.inbox.test_mail_files import attached, mail
from tests.model.orders.nordstern import CLEAN, GERMAN, printed, quoted, read


@pytest.fixture
def delivered(tmp_path):
    def deliver(message):
        (tmp_path / "order.eml").write_bytes(bytes(message))
        return unpack_files([tmp_path / "order.eml"])

    return deliver


@pytest.mark.parametrize(
    "struck", ["<s>{}</s>", '<span style="text-decoration:line-through"><span>{}</span></span>']
)
def test_what_is_struck_out_is_asked_about_even_if_the_plain_part_hides_it(delivered, struck):
    message = mail(GERMAN.replace("S: Sturm", "S: Heim, Sturm") + "Verkauf: Han\n")
    page = GERMAN.replace("S: Sturm", f"S: {struck.format('Heim,')} Sturm") + struck.format("Verkauf: Han")
    message.add_alternative(page.replace("\n", "<br>"), subtype="html")
    reading = read(delivered(message).mails[0].text)
    assert (printed(reading), [fault.line for fault in reading.faults]) == (CLEAN, [9, 14])
    assert not any(choice.is_guess for choice in reading.faults[1].choices)


@pytest.mark.parametrize(
    ("subject", "faults"),
    [
        ("Gebot: 3 500", 1),
        ("Bitte Heim verkaufen", 1),
        ("Re: Gebot: 3 500", 0),
        ("Sturm Aue", 0),
        ("Training: Runde 1", 0),
    ],
)
def test_an_instruction_in_the_subject_is_not_lost(delivered, subject, faults):
    message = mail()
    message.replace_header("Subject", subject)
    reading = read(delivered(message).mails[0].text)
    assert (printed(reading), len(reading.faults)) == (CLEAN, faults)


def test_a_text_attachment_needs_no_usual_ending(delivered):
    assert printed(read(delivered(attached(GERMAN.encode(), "runde1.zug")).mails[0].text)) == CLEAN


@pytest.mark.parametrize(("size", "is_named"), [(5_000, False), (100_000, True)])
def test_a_photo_may_be_the_order_and_a_logo_is_not(delivered, size, is_named):
    message = mail()
    message.add_attachment(bytes(size), "image", "jpeg", filename="a.jpg")
    reading = read(delivered(message).mails[0].text)
    assert (reading.faults, any("a.jpg" in note.text for note in reading.remarks)) == ((), is_named)


def test_a_flood_of_lines_is_refused_without_being_parsed(delivered, monkeypatch):
    monkeypatch.delattr("email.message_from_bytes")
    (reason,) = delivered(b"From: a@example.org\nTo: b@example.org\n\n" + b"a\n" * 700_000).refused
    assert "50,000 short lines" in reason


def test_a_reply_that_only_quotes_the_first_order_does_not_undo_the_second(league):
    tom = Manager(league)
    reply = tom.text("Thanks, all fine!\n\n" + quoted("Bid: 1 100"))
    texts = {3: reply, 1: tom.text("Bid: 1 100"), 2: tom.text("Bid: 1 300")}
    arrivals = receive(league, [Mail("test", text, sent=day(number)) for number, text in texts.items()])
    assert (review(league, arrivals[0].message_id).state, tom.order.bids) == (
        MessageState.READ,
        (Bid(1, 300),),
    )
    decide(league, arrivals[0].message_id, Decision.READ_QUOTES)
    assert tom.order.bids == (Bid(1, 100),)


def test_a_quoted_order_that_overrules_nothing_counts_at_once(league):
    tom = Manager(league)
    tom.send("Bid: 1 100", 1)
    assert tom.send(quoted("Bid: 1 100\nPress: Hello"), 2).state == MessageState.READ
    assert tom.order.press == "Hello"
