"""Each mail program's way of keeping and writing a mail gives the same order."""

from datetime import UTC, datetime

import pytest

from model.inbox.actions import receive
from model.inbox.mail_files import unpack_files
from model.inbox.messages import Hold
from model.inbox.review import review
from tests.model.inbox.office_files import docx, msg, run
from tests.model.inbox.posting import Manager
from tests.model.inbox.test_mail_files import alternative, attached, mail, raw_mail, unpack
from tests.model.orders.nordstern import GERMAN

OUTLOOK = {
    0x0037: "Zug",
    0x0039: 134_116_992_000_000_000,
    0x0C1A: "Berg, Jo",
    0x0C1F: "/O=EXCHANGE/CN=JO",
    0x5D01: "Jo@example.org",
    0x1000: "Train: Müller\r\n",
}


def test_an_outlook_message_gives_its_sender_date_text_and_attachments(tmp_path):
    document = {0x3707: "zug.docx", 0x3701: docx(f"<w:p>{run('Sell: Han')}</w:p>")}
    (only,) = unpack(tmp_path, msg(OUTLOOK, [document]), "Zug.msg").mails
    assert only.text == "Train: Müller\n[Attachment: zug.docx]\nSell: Han\n"
    assert (only.address, only.sender, only.sent) == (
        "jo@example.org",
        "Berg, Jo",
        datetime(2026, 1, 1, tzinfo=UTC),
    )


def test_a_strike_out_that_outlook_keeps_only_in_rtf_stops_the_plain_text(tmp_path):
    # The first item takes the backslash from the window that every compressed text starts with.
    rtf = bytes(8) + b"LZFu" + bytes(4) + b"\x01\x00\x00\\strike"
    (only,) = unpack(tmp_path, msg(OUTLOOK | {0x1009: rtf})).mails
    assert ("Müller" in only.text, "struck-out" in only.text) == (False, True)


def test_a_damaged_outlook_message_is_refused(tmp_path):
    assert (
        "damaged"
        in unpack(tmp_path, bytes(msg(OUTLOOK)).replace(b"\xfe\xff\x09", b"\xfe\xff\x00")).refused[0]
    )


def test_a_mail_that_is_attached_as_a_file_keeps_its_own_sender(tmp_path):
    mails = unpack(tmp_path, bytes(attached(msg(OUTLOOK), "Zug.msg"))).mails
    assert [each.address for each in mails] == ["tom@example.org", "jo@example.org"]


def test_apple_mails_folder_gives_its_mails_and_nothing_else(tmp_path):
    data = bytes(mail("Train: Han\n"))
    files = {"Messages/1.emlx": b"%d   \n%s<?xml?><plist/>" % (len(data), data), "Info.plist": b"<plist/>"}
    for name, content in (files | {"Attachments/1/2/zug.txt": b"Sell: Han"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    assert [(each.address, each.text) for each in unpack_files([tmp_path]).mails] == [
        ("tom@example.org", "Train: Han\n")
    ]


@pytest.mark.parametrize("deleted", [b"X-Mozilla-Status: 0009", b"X-Mozilla-Status2: 00200000"])
def test_a_bare_from_line_parts_thunderbirds_mails_and_a_deleted_one_does_not_count(tmp_path, deleted):
    mails = [(b"X-Mozilla-Status: 0001", b"Train: A"), (deleted, b"Sell: B"), (b"Subject: x", b"Train: C")]
    data = b"".join(b"From \n" + raw_mail(*each) + b"\n" for each in mails).replace(b"\n", b"\r\n")
    assert [each.text for each in unpack(tmp_path, data, "Inbox").mails] == ["Train: A\n", "Train: C\n"]


@pytest.mark.parametrize(
    "plain", [GERMAN.replace("\n", ""), GERMAN.replace("\n", " "), GERMAN.replace("\nS:", "S:")]
)
def test_the_html_is_read_where_the_plain_text_has_lost_line_breaks(tmp_path, plain):
    text = unpack(tmp_path, bytes(alternative(plain))).mails[0].text
    assert text.splitlines() == [line for line in GERMAN.splitlines() if line]


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("T: Müller, Gündoğan".encode(), "T: Müller, Gündoğan"),
        ("T: Gündoğan, MÃ¼ller".encode(), "T: Gündoğan, Müller"),
        ("Press: Viel Spaß…".encode("cp1252"), "Press: Viel Spaß…"),
        ("Press: „SÃO OLÄ“".encode("cp1252"), "Press: „SÃO OLÄ“"),
    ],
)
def test_utf_8_that_is_declared_as_latin_1_is_read_rightly(tmp_path, sent, meant):
    data = raw_mail(b"Content-Type: text/plain; charset=iso-8859-1", sent)
    assert unpack(tmp_path, data).mails[0].text == meant + "\n"


@pytest.mark.parametrize(
    ("sender", "is_held"),
    [
        ("Berg, Jo <{}>", False),
        ("{} (Jo Berg)", False),
        ("Dr. Jo Berg [Aue] <{}>", False),
        ("Fremd, Franz <fremd@example.net>", True),
        ('"<{}>" <fremd@example.net>', True),
        ("fremd@example.net, {}", True),
        ("Jo Berg", True),
        ("", True),
    ],
)
def test_a_sender_that_cannot_be_parsed_is_a_stranger(league, tmp_path, sender, is_held):
    tom = Manager(league)
    data = raw_mail(
        f"From: {sender.format(tom.club.manager.email)}".encode(), tom.text("Bid: 1 100").encode()
    )
    (arrival,) = receive(league, unpack(tmp_path, data).mails)
    assert (
        Hold.SENDER in [question.hold for question in review(league, arrival.message_id).questions]
    ) == is_held


def test_a_small_picture_is_named_if_no_order_is_typed(tmp_path):
    assert "zug.png" in unpack(tmp_path, bytes(attached(b"\x89PNG", "zug.png", "image/png"))).mails[0].text
